package hangjury.adapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the words of a dictionary. The large dictionary comes more than once, and reading
 * it costs as much as a game on it, so the last one is remembered.
 */
final class WordReader {
  private byte[] lastFields;
  private List<String> lastWords;
  private int letters;

  /** The words on the rest of the line, in a list that is the caller's own. */
  List<String> read(Channel channel) {
    byte[] fields = channel.peekRest();
    if (!Arrays.equals(fields, lastFields)) {
      // Should memory run out below, the part that was read must not pass for the whole.
      lastFields = null;
      lastWords = new ArrayList<>();
      letters = 0;
      while (channel.hasField()) {
        String word = channel.field();
        lastWords.add(word);
        letters += word.length();
      }
      lastFields = fields;
    }
    return new ArrayList<>(lastWords);
  }

  /** How many letters those words have together. */
  int letters() {
    return letters;
  }
}
