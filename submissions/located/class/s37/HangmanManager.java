import java.util.*;
public class HangmanManager {
  private Set<String> survivors = new TreeSet<>();
  private Set<Character> log = new TreeSet<>();
  private String face;
  private int margin;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    margin = max;
    for (String s : dictionary) if (s.length() == length) survivors.add(s);
    face = faceOf("*".repeat(length));
  }
  public Set<String> words() { return survivors; }
  public int guessesLeft() { return margin; }
  public Set<Character> guesses() { return log; }
  public String pattern() {
    if (survivors.isEmpty()) throw new IllegalStateException();
    return face;
  }
  public int record(char guess) {
    if (margin < 1 || survivors.isEmpty()) throw new IllegalStateException();
    if (log.contains(guess)) throw new IllegalArgumentException();
    log.add(guess);
    Map<String, Integer> votes = new HashMap<>();
    int lead = 0;
    for (String s : survivors) {
      String f = faceOf(s);
      int v = votes.merge(f, 1, Integer::sum);
      if (v > lead || v == lead && f.compareTo(face) < 0) { lead = v; face = f; }
    }
    keepOnly();
    int c = 0;
    for (int i = 0; i < face.length(); i += 2) if (face.charAt(i) == guess) c++;
    if (c == 0) margin--;
    return c;
  }
  private void keepOnly() {
    Set<String> next = new HashSet<>();
    for (String s : survivors) if (faceOf(s).equals(face)) next.add(s);
    survivors = next;
  }
  private String faceOf(String s) {
    String f = "";
    for (int i = 0; i < s.length(); i++)
      f += (i > 0 ? " " : "") + (log.contains(s.charAt(i)) ? s.charAt(i) : '-');
    return f;
  }
}
