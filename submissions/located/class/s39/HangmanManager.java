import java.util.*;
public class HangmanManager {
  private Set<String> inPlay = new TreeSet<>();
  private Set<Character> usedUp = new TreeSet<>();
  private String onScreen = "-";
  private int bodyParts;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1) throw new IllegalArgumentException("too short");
    else if (max < 0) throw new IllegalArgumentException("negative");
    else {
      bodyParts = max;
      for (int i = 1; i < length; i++) onScreen += " -";
      for (String w : dictionary) if (w.length() == length) inPlay.add(w);
    }
  }
  public Set<String> words() { return inPlay; }
  public int guessesLeft() { return bodyParts; }
  public Set<Character> guesses() { return usedUp; }
  public String pattern() {
    if (inPlay.isEmpty()) throw new IllegalStateException();
    else return onScreen;
  }
  public int record(char guess) {
    if (inPlay.isEmpty()) throw new IllegalStateException();
    else if (usedUp.contains(guess)) throw new IllegalArgumentException();
    usedUp.add(guess);
    Map<String, Set<String>> sorter = new TreeMap<>();
    for (String w : inPlay) {
      String t = "";
      for (int i = 0; i < onScreen.length(); i++) {
        if (i % 2 == 1) t += " ";
        else if (usedUp.contains(w.charAt(i / 2))) t += w.charAt(i / 2);
        else t += "-";
      }
      sorter.putIfAbsent(t, new TreeSet<>());
      sorter.get(t).add(w);
    }
    return update(sorter, guess);
  }
  private int update(Map<String, Set<String>> sorter, char guess) {
    inPlay = new TreeSet<>();
    for (String t : sorter.keySet())
      if (sorter.get(t).size() > inPlay.size()) { onScreen = t; inPlay = sorter.get(t); }
    if (onScreen.contains(guess + "")) {
      return 1;
    }
    bodyParts--;
    return 0;
  }
}
