import java.util.*;

// Runs a game of Evil Hangman. Words and guesses are lowercase letters. Fill in each method.
public class HangmanManager {
  // Starts with the distinct words of the given length, and allows max wrong guesses.
  // Throws IllegalArgumentException if length < 1 or max < 0.
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    // Your code here.
  }

  // Returns the words that are still possible, sorted: your own field, not a copy.
  public Set<String> words() {
    return null;
  }

  // Returns how many wrong guesses are still allowed.
  public int guessesLeft() {
    return 0;
  }

  // Returns the letters guessed so far, sorted: your own field, not a copy.
  public Set<Character> guesses() {
    return null;
  }

  // Returns the revealed letters, with a dash for each hidden one, exactly like "@PATTERN@".
  // Store it; do not rebuild it at each call.
  // Throws IllegalStateException if no word is possible.
  public String pattern() {
    return null;
  }

  // Splits the words into families by where the guess stands, and keeps the largest.
  // @TIE_RULE@
  // Returns how often the letter is in the new pattern. Only a miss costs a guess.
  // Throws IllegalStateException if no guess is left or no word is possible; failing that,
  // IllegalArgumentException if the letter was guessed before.
  public int record(char guess) {
    return 0;
  }
}
