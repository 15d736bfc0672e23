import java.util.*;
public class HangmanManager {
  private Map<String, Set<String>> families = new TreeMap<>();
  private Set<String> active = new TreeSet<>();
  private Set<Character> past = new TreeSet<>();
  private String key;
  private int spare;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    for (String w : dictionary) if (w.length() == length) active.add(w);
    key = "-".concat(" -".repeat(length - 1));
    spare = max;
  }
  public Set<String> words() { return active; }
  public int guessesLeft() { return spare; }
  public Set<Character> guesses() { return past; }
  public String pattern() {
    if (active.isEmpty()) throw new IllegalStateException();
    return key;
  }
  public int record(char guess) {
    if (spare < 1 || active.isEmpty()) throw new IllegalStateException();
    if (past.contains(guess)) throw new IllegalArgumentException();
    past.add(guess);
    for (String w : active) {
      file(w);
    }
    int most = 0;
    for (String k : families.keySet()) {
      if (families.get(k).size() > most) { key = k; most = families.get(k).size(); }
    }
    active = new TreeSet<>(families.get(key));
    int n = 0;
    for (int i = 0; i < key.length(); i++) if (key.charAt(i) == guess) n++;
    if (n == 0) spare--;
    return n;
  }
  private void file(String w) {
    List<String> bits = new ArrayList<>();
    for (char c : w.toCharArray()) bits.add(past.contains(c) ? Character.toString(c) : "-");
    String k = String.join(" ", bits);
    if (!families.containsKey(k)) families.put(k, new TreeSet<>());
    families.get(k).add(w);
  }
}
