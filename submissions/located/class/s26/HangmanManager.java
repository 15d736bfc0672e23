import java.util.*;
public class HangmanManager {
  private Set<String> subDict;
  private Set<Character> alpha;
  private String blank;
  private int maxWrong;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    subDict = new TreeSet<>();
    for (String e : dictionary) if (e.length() == length) subDict.add(e);
    if (subDict.size() == 0) {
      throw new IllegalArgumentException("no words that long");
    }
    alpha = new TreeSet<>();
    blank = "- ".repeat(length);
    maxWrong = max;
  }
  public Set<String> words() { return subDict; }
  public int guessesLeft() { return maxWrong; }
  public Set<Character> guesses() { return alpha; }
  public String pattern() {
    if (subDict.size() == 0) throw new IllegalStateException();
    return blank.trim();
  }
  public int record(char guess) {
    if (maxWrong < 1 || subDict.size() == 0) throw new IllegalStateException();
    for (char a : alpha) if (a == guess) throw new IllegalArgumentException();
    alpha.add(guess);
    TreeMap<String, Set<String>> f = new TreeMap<>();
    for (String e : subDict) {
      String b = "";
      int i = 0;
      while (i < e.length()) {
        b += e.charAt(i) == guess ? guess + " " : blank.substring(2 * i, 2 * i + 2);
        i++;
      }
      f.putIfAbsent(b, new TreeSet<>());
      f.get(b).add(e);
    }
    blank = f.lastKey();
    for (String b : f.descendingKeySet()) if (f.get(b).size() >= f.get(blank).size()) blank = b;
    subDict = f.get(blank);
    int m = 0;
    for (char c : blank.toCharArray()) if (c == guess) m++;
    maxWrong = m > 0 ? maxWrong : maxWrong - 1;
    return m;
  }
}
