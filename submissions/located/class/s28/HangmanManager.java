import java.util.*;
public class HangmanManager {
  private Set<String> goodWords = new TreeSet<>();
  private Set<Character> guessList = new TreeSet<>();
  private String print = "";
  private int attempts;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    attempts = max;
    for (String next : dictionary) {
      if (next.length() == length) {
        goodWords.add(next);
        for (int i = 0; i < length; i++) {
          print += "- ";
        }
      }
    }
    print = print.trim();
  }
  public Set<String> words() { return goodWords; }
  public int guessesLeft() { return attempts; }
  public Set<Character> guesses() { return guessList; }
  public String pattern() {
    if (goodWords == null) throw new IllegalStateException();
    return print;
  }
  public int record(char guess) {
    if (attempts < 1 || goodWords.isEmpty()) throw new IllegalStateException();
    if (!guessList.add(guess)) throw new IllegalArgumentException();
    Map<String, Set<String>> choices = new TreeMap<>();
    for (String next : goodWords) {
      String build = "";
      for (char ch : next.toCharArray()) build += guessList.contains(ch) ? ch + " " : "- ";
      if (choices.get(build) == null) choices.put(build, new TreeSet<>());
      choices.get(build).add(next);
    }
    String pick = "";
    for (String build : choices.keySet())
      if (pick.equals("") || choices.get(build).size() > choices.get(pick).size()) pick = build;
    goodWords = choices.get(pick);
    print = pick.trim();
    if (print.indexOf(guess) < 0) attempts--;
    int correct = 0;
    for (char ch : print.toCharArray()) {
      if (Character.isLetter(ch)) correct++;
    }
    return correct;
  }
}
