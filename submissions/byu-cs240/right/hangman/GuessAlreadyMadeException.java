package hangman;

public class GuessAlreadyMadeException extends Exception {
  public GuessAlreadyMadeException(char letter) {
    super("You already guessed " + letter);
  }
}
