package hangman;

import java.io.File;
import java.io.IOException;
import java.util.Set;
import java.util.SortedSet;

/** A game of Evil Hangman. */
public interface IEvilHangmanGame {
  /** Starts afresh, with the file's words of that length. */
  void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException;

  /** Plays a letter, and returns the words that remain. */
  Set<String> makeGuess(char guess) throws GuessAlreadyMadeException;

  /** Returns the letters that were guessed in this game. */
  SortedSet<Character> getGuessedLetters();
}
