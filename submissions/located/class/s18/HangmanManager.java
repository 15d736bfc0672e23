import java.util.*;
public class HangmanManager {
  private Set<String> live = new TreeSet<>();
  private Set<Character> asked = new TreeSet<>();
  private int errorsLeft;
  private String code;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    errorsLeft = max;
    for (String w : dictionary) if (w.length() == length) live.add(w);
    code = encode("?".repeat(length));
  }
  public Set<String> words() { return live; }
  public int guessesLeft() { return errorsLeft; }
  public Set<Character> guesses() { return asked; }
  public String pattern() {
    if (live.isEmpty()) throw new IllegalStateException();
    return code;
  }
  public int record(char guess) {
    if (live.isEmpty() || errorsLeft < 1) throw new IllegalStateException();
    if (!asked.add(guess)) throw new IllegalArgumentException();
    TreeMap<String, Set<String>> kin = new TreeMap<>();
    for (String w : live) kin.computeIfAbsent(encode(w), e -> new TreeSet<>()).add(w);
    List<String> order = new ArrayList<>(kin.keySet());
    order.sort((x, y) -> kin.get(y).size() - kin.get(x).size());
    code = order.get(0);
    live = kin.get(code);
    return score(guess);
  }
  private String encode(String w) {
    StringBuilder b = new StringBuilder();
    for (int i = 0; i < w.length(); i++) {
      b.append(asked.contains(w.charAt(i)) ? w.charAt(i) : '-');
      b.append(' ');
    }
    return b.toString();
  }
  private int score(char guess) {
    int s = 0;
    for (int i = 0; i < code.length(); i++) if (code.charAt(i) == guess) s++;
    if (s == 0) errorsLeft--;
    return s;
  }
}
