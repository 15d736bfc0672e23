package hangman;

import java.io.File;
import java.io.IOException;
import java.util.Set;
import java.util.SortedSet;

public interface IEvilHangmanGame {
  void startGame(File file, int length) throws IOException, EmptyDictionaryException;

  Set<String> makeGuess(char letter) throws GuessAlreadyMadeException;

  SortedSet<Character> getGuessedLetters();
}
