import java.util.*;
public class HangmanManager {
  private Set<String> d;
  private Set<Character> g = new TreeSet<>();
  private String p;
  private int m;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    dictionary.removeIf(x -> x.length() != length);
    d = new TreeSet<>(dictionary);
    m = max;
    p = "-";
    for (; length > 1; ) { if (p.length() == 2 * length - 1) break; p += " -"; }
  }
  public Set<String> words() {
    Set<String> copy = new TreeSet<>();
    for (String x : d) copy.add(x);
    return copy;
  }
  public int guessesLeft() { return m; }
  public Set<Character> guesses() { return g; }
  public String pattern() {
    if (d.isEmpty()) throw new IllegalStateException();
    return p;
  }
  public int record(char c) {
    if (m < 1 || d.isEmpty()) throw new IllegalStateException();
    if (!g.add(c)) throw new IllegalArgumentException();
    TreeMap<String, Set<String>> t = new TreeMap<>();
    for (String x : d) {
      char[] y = p.toCharArray();
      for (int i = 0; i < y.length; i += 2) if (x.charAt(i / 2) == c) y[i] = c;
      t.computeIfAbsent(new String(y), z -> new TreeSet<>()).add(x);
    }
    Map.Entry<String, Set<String>> b = t.pollFirstEntry();
    while (!t.isEmpty()) {
      Map.Entry<String, Set<String>> e = t.pollFirstEntry();
      if (e.getValue().size() > b.getValue().size()) b = e;
    }
    p = b.getKey();
    d = b.getValue();
    int r = p.length() - p.replace(c + "", "").length();
    if (r == 0) m--;
    return r;
  }
}
