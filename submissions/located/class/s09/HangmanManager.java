import java.util.*;
public class HangmanManager {
  private Set<String> wordsLeft;
  private Set<Character> lettersGuessed;
  private int turns;
  private String hint;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    turns = max;
    lettersGuessed = new TreeSet<>();
    wordsLeft = new TreeSet<>();
    for (String w : dictionary) {
      if (w.length() != length) continue;
      wordsLeft.add(w);
      if (hint == null) hint = toHint(w);
    }
  }
  public Set<String> words() { return wordsLeft; }
  public int guessesLeft() { return turns; }
  public Set<Character> guesses() { return lettersGuessed; }
  public String pattern() {
    if (hint == null) throw new IllegalStateException();
    return hint;
  }
  public int record(char guess) {
    if (turns == 0 || hint == null) throw new IllegalStateException();
    if (lettersGuessed.contains(guess)) throw new IllegalArgumentException();
    lettersGuessed.add(guess);
    evilChoice();
    if (hint.indexOf(guess) == -1) turns--;
    return (int) hint.chars().filter(c -> c == guess).count();
  }
  private void evilChoice() {
    Map<String, Set<String>> options = new TreeMap<>();
    for (String w : wordsLeft) {
      String h = toHint(w);
      options.putIfAbsent(h, new TreeSet<>());
      options.get(h).add(w);
    }
    int largest = 0;
    for (String h : options.keySet()) {
      if (options.get(h).size() > largest) {
        hint = h;
        wordsLeft = options.get(h);
      }
    }
  }
  private String toHint(String w) {
    StringJoiner j = new StringJoiner(" ");
    for (char c : w.toCharArray()) j.add(lettersGuessed.contains(c) ? "" + c : "-");
    return j.toString();
  }
}
