package hangman;

/** There is no word to play with. */
public class EmptyDictionaryException extends Exception {
  private static final long serialVersionUID = 1L;

  public EmptyDictionaryException() {}

  public EmptyDictionaryException(String message) {
    super(message);
  }
}
