import java.util.*;
public class HangmanManager {
  private Set<String> left = new TreeSet<>();
  private Set<Character> done = new TreeSet<>();
  private String mask = "-";
  private int shots;
  public HangmanManager(Collection<String> dict, int n, int max) {
    if (n < 1 || max < 0) throw new IllegalArgumentException();
    for (String s : dict) if (s.length() == n) left.add(s);
    while (mask.length() < 2 * n - 1) mask += " -";
    shots = max;
  }
  public Set<String> words() { return left; }
  public int guessesLeft() { return shots; }
  public Set<Character> guesses() { return done; }
  public String pattern() {
    if (left.isEmpty()) throw new IllegalStateException();
    return mask;
  }
  private int howMany(char c) {
    int k = mask.replaceAll("[^" + c + "]", "").length();
    if (k == 0) shots--;
    return k;
  }
  public int record(char c) {
    if (shots <= 0 || left.isEmpty()) throw new IllegalStateException();
    if (done.contains(c)) throw new IllegalArgumentException();
    done.add(c);
    Map<String, Set<String>> sets = new TreeMap<>();
    for (String s : left) {
      String m = "";
      for (char x : s.toCharArray()) {
        if (!m.isEmpty()) m += " ";
        m += done.contains(x) ? x : '-';
      }
      sets.computeIfAbsent(m, u -> new TreeSet<>()).add(s);
    }
    String was = mask;
    left = new TreeSet<>();
    for (String m : sets.keySet())
      if (sets.get(m).size() > left.size()) { mask = m; left = sets.get(m); }
    if (was.equals(mask)) {
      shots -= 1;
    }
    return howMany(c);
  }
}
