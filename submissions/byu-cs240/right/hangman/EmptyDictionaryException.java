package hangman;

public class EmptyDictionaryException extends Exception {
  public EmptyDictionaryException(String reason) {
    super(reason);
  }
}
