package games;

import java.io.IOException;

/** Classic Hangman on the console. */
public class ChristmasHangman {
  /**
   * Reads the dictionary, a UTF-8 file with one word or phrase on each line.
   *
   * @throws IOException if the file cannot be read
   */
  public ChristmasHangman(String dictionaryPath, int rounds) throws IOException {
    // TODO
  }

  /** Plays all the rounds on standard input and output. */
  public void startGame() {
    // TODO
  }
}
