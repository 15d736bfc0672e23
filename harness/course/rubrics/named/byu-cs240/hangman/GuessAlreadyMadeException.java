package hangman;

/** The letter was guessed before. */
public class GuessAlreadyMadeException extends Exception {
  private static final long serialVersionUID = 1L;

  public GuessAlreadyMadeException() {}

  public GuessAlreadyMadeException(String message) {
    super(message);
  }
}
