package aoa.choosers;

/** The side of a game of Hangman that has the secret word. */
public interface Chooser {
  /** Plays a letter, and returns how often it occurs. */
  int makeGuess(char letter);

  /** Returns what is revealed so far, such as "-oo-". */
  String getPattern();

  /** Returns a word that fits all the answers so far. */
  String getWord();
}
