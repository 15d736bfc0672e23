import java.util.*;
public class HangmanManager {
  private TreeSet<String> options = new TreeSet<>();
  private TreeSet<Character> attempts = new TreeSet<>();
  private String raw;
  private int missesAllowed;
  /** Sets up the game. */
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    raw = "-".repeat(length);
    missesAllowed = max;
    for (String entry : dictionary) if (entry.length() == length) options.add(entry);
  }
  public Set<String> words() { return options; }
  public int guessesLeft() { return missesAllowed; }
  public Set<Character> guesses() { return attempts; }
  /** Adds the spaces for the player. */
  public String pattern() {
    needWords();
    String spaced = raw.substring(0, 1);
    for (int i = 1; i < raw.length(); i++) {
      spaced += " " + raw.charAt(i);
    }
    return spaced;
  }
  private void needWords() {
    if (options.isEmpty()) throw new IllegalStateException();
  }
  public int record(char guess) {
    needWords();
    if (missesAllowed == 0) throw new IllegalStateException();
    if (!attempts.add(guess)) throw new IllegalArgumentException();
    Map<String, TreeSet<String>> split = new TreeMap<>();
    for (String entry : options) {
      String masked = entry;
      for (char c : entry.toCharArray()) if (!attempts.contains(c)) masked = masked.replace(c, '-');
      split.computeIfAbsent(masked, x -> new TreeSet<>()).add(entry);
    }
    options = null;
    for (String masked : split.keySet()) {
      if (options == null || split.get(masked).size() > options.size()) {
        options = split.get(masked);
        raw = masked;
      }
    }
    int shown = raw.split("" + guess, -1).length - 1;
    if (shown == 0) missesAllowed--;
    return shown;
  }
}
