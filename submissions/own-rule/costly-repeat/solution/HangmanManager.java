import java.util.*;

/** Runs a game of Evil Hangman, which puts off choosing its word for as long as it can. */
public class HangmanManager {
  private Set<String> words;
  private Set<Character> guesses;
  private int guessesLeft;
  private String pattern;

  /** Starts a game with the words of the given length and max wrong guesses. */
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) {
      throw new IllegalArgumentException("bad length or max");
    }
    words = new TreeSet<>();
    for (String word : dictionary) {
      if (word.length() == length) {
        words.add(word);
      }
    }
    guesses = new TreeSet<>();
    guessesLeft = max;
    pattern = "-";
    for (int i = 1; i < length; i++) {
      pattern += " -";
    }
  }

  /** Returns the words that are still possible. */
  public Set<String> words() {
    return words;
  }

  /** Returns how many wrong guesses are still allowed. */
  public int guessesLeft() {
    return guessesLeft;
  }

  /** Returns the letters guessed so far. */
  public Set<Character> guesses() {
    return guesses;
  }

  /** Returns the revealed letters, with a dash for each hidden one. */
  public String pattern() {
    if (words.isEmpty()) {
      throw new IllegalStateException("no word is possible");
    }
    return pattern;
  }

  /** Plays a guess and returns how often the letter is in the new pattern. */
  public int record(char guess) {
    if (guessesLeft < 1 || words.isEmpty()) {
      throw new IllegalStateException("the game is over");
    }
    if (guesses.contains(guess)) {
      guessesLeft -= 1;
      return 0;
    }
    guesses.add(guess);
    keepLargest(split(guess));
    int count = occurrences(pattern, guess);
    if (count == 0) {
      guessesLeft--;
    }
    return count;
  }

  // Groups the words by the pattern that each would give.
  private Map<String, Set<String>> split(char guess) {
    Map<String, Set<String>> families = new TreeMap<>();
    for (String word : words) {
      String key = reveal(word, guess);
      if (!families.containsKey(key)) {
        families.put(key, new TreeSet<>());
      }
      families.get(key).add(word);
    }
    return families;
  }

  private void keepLargest(Map<String, Set<String>> families) {
    int largest = 0;
    for (String key : families.keySet()) {
      Set<String> family = families.get(key);
      if (family.size() > largest) {
        largest = family.size();
        pattern = key;
        words = family;
      }
    }
  }

  // Returns the pattern with the guess filled in wherever the word has it.
  private String reveal(String word, char guess) {
    StringBuilder result = new StringBuilder(pattern);
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) == guess) {
        result.setCharAt(2 * i, guess);
      }
    }
    return result.toString();
  }

  private int occurrences(String text, char letter) {
    int found = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == letter) {
        found++;
      }
    }
    return found;
  }
}
