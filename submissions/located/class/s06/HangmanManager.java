import java.util.*;
public class HangmanManager {
  private int max, wrong;
  private Set<String> dict;
  private Set<Character> tried;
  private String cur;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) { throw new IllegalArgumentException(); }
    this.max = max;
    dict = new TreeSet<>();
    tried = new TreeSet<>();
    for (String w : dictionary) {
      if (length == w.length()) { dict.add(w); }
    }
    cur = "- ".repeat(length).trim();
  }
  public Set<String> words() { return dict; }
  public int guessesLeft() { return max - wrong; }
  public Set<Character> guesses() { return tried; }
  public String pattern() {
    if (dict.isEmpty()) { throw new IllegalStateException(); }
    return cur;
  }
  public int record(char guess) {
    if (max < 1 || dict.isEmpty()) {
      throw new IllegalStateException();
    }
    if (tried.contains(guess)) { throw new IllegalArgumentException(); }
    tried.add(guess);
    Map<String, Set<String>> all = new TreeMap<>();
    for (String w : dict) {
      String key = "";
      for (int i = 0; i < cur.length(); i++) {
        key += (i % 2 == 0 && w.charAt(i / 2) == guess) ? guess : cur.charAt(i);
      }
      Set<String> s = all.getOrDefault(key, new TreeSet<>());
      s.add(w);
      all.put(key, s);
    }
    dict = new TreeSet<>();
    for (String key : all.keySet()) {
      if (dict.size() < all.get(key).size()) { dict = all.get(key); cur = key; }
    }
    int num = 0;
    for (int i = cur.indexOf(guess); i >= 0; i = cur.indexOf(guess, i + 1)) { num++; }
    if (num == 0) { wrong++; }
    return num;
  }
}
