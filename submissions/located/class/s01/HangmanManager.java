import java.util.*;

public class HangmanManager {
  private Set<String> words;
  private Set<Character> guessed;
  private int left;
  private String pat;

  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) {
      throw new IllegalArgumentException();
    }
    words = new TreeSet<String>();
    guessed = new TreeSet<Character>();
    left = max;
    pat = "";
    for (String s : dictionary) {
      if (s.length() == length) words.add(s);
    }
    for (int i = 0; i < length; i++) {
      pat += "- ";
    }
  }
  public Set<String> words() { return words; }
  public int guessesLeft() { return left; }
  public Set<Character> guesses() { return guessed; }
  public String pattern() {
    return pat;
  }
  public int record(char guess) {
    if (left < 1 || words.isEmpty()) throw new IllegalStateException();
    if (guessed.contains(guess)) throw new IllegalArgumentException();
    guessed.add(guess);
    Map<String, Set<String>> m = new TreeMap<>();
    for (String w : words) {
      String p = "";
      for (int i = 0; i < w.length(); i++) {
        if (guessed.contains(w.charAt(i))) p += w.charAt(i) + " ";
        else p += "- ";
      }
      if (!m.containsKey(p)) m.put(p, new TreeSet<String>());
      m.get(p).add(w);
    }
    int big = 0;
    for (String p : m.keySet()) {
      if (m.get(p).size() > big) {
        big = m.get(p).size();
        pat = p;
        words = m.get(p);
      }
    }
    int n = 0;
    for (char c : pat.toCharArray()) if (c == guess) n++;
    if (n == 0) left--;
    return n;
  }
}
