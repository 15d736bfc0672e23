import java.util.*;
public class HangmanManager {
  private Set<String> current;
  private Set<Character> old;
  private int g;
  private String patt = "";
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    current = new TreeSet<>();
    old = new TreeSet<>();
    g = max;
    for (String a : dictionary) if (a.length() == length) current.add(a);
    for (int i = length; i > 0; i--) patt = "- " + patt;
  }
  public Set<String> words() { return current; }
  public int guessesLeft() { return g; }
  public Set<Character> guesses() { return old; }
  public String pattern() {
    if (current.isEmpty()) throw new IllegalStateException();
    return patt;
  }
  public int record(char guess) {
    if (g < 1 || current.isEmpty()) throw new IllegalStateException();
    if (old.contains(guess)) throw new IllegalArgumentException();
    old.add(guess);
    Map<String, Set<String>> m = new TreeMap<>();
    for (String a : current) addTo(m, getPat(a), a);
    int best = -1;
    for (String k : m.keySet()) {
      if (m.get(k).size() > best) { best = m.get(k).size(); patt = k; }
    }
    current = m.get(patt);
    int z = 0;
    for (int i = 0; i < patt.length(); i += 2) if (patt.charAt(i) == guess) z++;
    if (z == 0) g--;
    return z;
  }
  private void addTo(Map<String, Set<String>> m, String k, String a) {
    if (m.containsKey(k)) {
      m.get(k).add(a);
    } else {
      m.put(k, new TreeSet<String>());
    }
  }
  private String getPat(String a) {
    String r = "";
    for (int i = 0; i < a.length(); i++) {
      r += old.contains(a.charAt(i)) ? a.charAt(i) : '-';
      r += " ";
    }
    return r;
  }
}
