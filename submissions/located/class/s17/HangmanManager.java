import java.util.*;
public class HangmanManager {
  private Set<String> w1;
  private Set<Character> c1;
  private String s1;
  private int i1;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 && max < 0) {
      throw new IllegalArgumentException();
    }
    w1 = new TreeSet<>(); c1 = new TreeSet<>();
    s1 = "-"; i1 = max;
    for (int i = 2; i <= length; i++) s1 += " -";
    for (String s : dictionary) if (s.length() == length) w1.add(s);
  }
  public Set<String> words() { return w1; }
  public int guessesLeft() { return i1; }
  public Set<Character> guesses() { return c1; }
  public String pattern() {
    if (w1.isEmpty() == true) throw new IllegalStateException();
    return s1;
  }
  public int record(char guess) {
    if (i1 < 1 || w1.isEmpty() == true) throw new IllegalStateException();
    if (c1.contains(guess) == true) throw new IllegalArgumentException();
    Map<String, Set<String>> m1 = new TreeMap<>();
    for (String s : w1) {
      String[] parts = s1.split(" ");
      for (int i = 0; i < parts.length; i++) if (s.charAt(i) == guess) parts[i] = guess + "";
      String s2 = String.join(" ", parts);
      if (m1.containsKey(s2) == false) m1.put(s2, new TreeSet<>());
      m1.get(s2).add(s);
    }
    int i2 = 0;
    for (String s2 : m1.keySet()) {
      if (i2 < m1.get(s2).size()) { i2 = m1.get(s2).size(); s1 = s2; }
    }
    w1 = m1.get(s1);
    int i3 = 0;
    for (int i = 0; i < s1.length(); i++) if (s1.charAt(i) == guess) i3++;
    if (i3 == 0) {
      i1--;
      c1.add(guess);
    }
    return i3;
  }
}
