import java.util.*;
public class HangmanManager {
  private Set<String> maybe;
  private Set<Character> said;
  private String state;
  private int oops;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    maybe = new TreeSet<>();
    said = new LinkedHashSet<>();
    oops = max;
    state = "- ".repeat(length).stripTrailing();
    for (String w : dictionary) if (w.length() == length) maybe.add(w);
  }
  public Set<String> words() { return maybe; }
  public int guessesLeft() { return oops; }
  public Set<Character> guesses() { return said; }
  public String pattern() {
    if (maybe.isEmpty()) throw new IllegalStateException();
    return state;
  }
  public int record(char guess) {
    if (oops < 1 && maybe.isEmpty()) throw new IllegalStateException();
    if (said.contains(guess)) throw new IllegalArgumentException();
    said.add(guess);
    TreeMap<String, Set<String>> clans = new TreeMap<>();
    for (String w : maybe) {
      String c = "";
      for (int i = 0; i < w.length(); i++) c += said.contains(w.charAt(i)) ? w.charAt(i) + " " : "- ";
      clans.computeIfAbsent(c.stripTrailing(), x -> new TreeSet<>()).add(w);
    }
    String evil = clans.firstKey();
    for (String c : clans.keySet()) {
      int a = clans.get(c).size(), b = clans.get(evil).size();
      if (a > b) {
        evil = c;
      } else if (a == b && num(c, guess) < num(evil, guess)) {
        evil = c; // meaner this way
      }
    }
    state = evil;
    maybe = clans.get(evil);
    if (num(evil, guess) == 0) oops--;
    return num(evil, guess);
  }
  private int num(String s, char c) {
    return s.isEmpty() ? 0 : (s.charAt(0) == c ? 1 : 0) + num(s.substring(1), c);
  }
}
