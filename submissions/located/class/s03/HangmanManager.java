import java.util.*;

// Manages a game of evil hangman
public class HangmanManager {
  private SortedSet<String> possible = new TreeSet<>();
  private SortedSet<Character> letters = new TreeSet<>();
  private String display = "-";
  private int remaining;

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (max < 0 || length <= 0)
      throw new IllegalArgumentException();
    remaining = max;
    for (int i = 1; i < length; i++)
      display += " -";
    for (String word : dictionary)
      if (word.length() == length)
        possible.add(word);
  }
  public SortedSet<String> words() { return possible; }
  public SortedSet<Character> guesses() { return letters; }
  public int guessesLeft() { return remaining; }
  public String pattern() {
    if (possible.isEmpty()) throw new IllegalStateException();
    return display;
  }
  public int record(char guess) {
    if (possible.isEmpty() || remaining < 1) throw new IllegalStateException();
    if (!letters.add(guess)) throw new IllegalArgumentException();
    Map<String, SortedSet<String>> groups = new TreeMap<>();
    for (String word : possible) {
      StringBuilder sb = new StringBuilder(display);
      for (int i = 0; i < word.length(); i++)
        if (word.charAt(i) == guess) sb.setCharAt(2 * i, guess);
      groups.computeIfAbsent(sb.toString(), k -> new TreeSet<>()).add(word);
    }
    pickBest(groups);
    int found = display.length() - display.replace("" + guess, "").length();
    if (found == 0) remaining--;
    return found;
  }
  private void pickBest(Map<String, SortedSet<String>> groups) {
    int most = 0;
    for (Map.Entry<String, SortedSet<String>> e : groups.entrySet()) {
      if (e.getValue().size() >= most) {
        most = e.getValue().size();
        display = e.getKey();
        possible = e.getValue();
      }
    }
  }
}
