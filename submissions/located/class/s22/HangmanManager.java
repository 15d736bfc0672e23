import java.util.*;
// TODO exceptions
public class HangmanManager {
  Set<String> w = new TreeSet<>();
  Set<Character> l = new TreeSet<>();
  String output;
  int guessNum;
  public HangmanManager(List<String> dictionary, int length, int max) {
    output = "";
    for (int a = 0; a < length; a++) {
      output += "-";
      if (a != length - 1) output += " ";
    }
    for (String b : dictionary) if (b.length() == length) w.add(b);
    guessNum = max;
  }
  public Set<String> words() { return w; }
  public int guessesLeft() { return guessNum; }
  public Set<Character> guesses() { return l; }
  public String pattern() {
    return output;
  }
  public int record(char guess) {
    l.add(guess);
    Map<String, Set<String>> big = new TreeMap<>();
    for (String b : w) {
      String small = "";
      for (int a = 0; a < b.length(); a++) {
        small += l.contains(b.charAt(a)) ? b.substring(a, a + 1) : "-";
        if (a != b.length() - 1) small += " ";
      }
      if (big.containsKey(small)) big.get(small).add(b);
      else big.put(small, new TreeSet<>(Arrays.asList(b)));
    }
    int high = 0;
    for (String small : big.keySet()) {
      if (big.get(small).size() > high) {
        w = big.get(small);
        high = w.size();
        output = small;
      }
    }
    int ret = 0;
    for (int a = 0; a < output.length(); a++) if (output.charAt(a) == guess) ret++;
    if (ret == 0) guessNum--;
    return ret;
  }
}
