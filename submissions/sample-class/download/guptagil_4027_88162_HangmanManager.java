import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** Evil Hangman that splits the words one position at a time, with no map of patterns. */
public class HangmanManager {
  private final TreeSet<String> candidates = new TreeSet<String>();
  private final TreeSet<Character> tried = new TreeSet<Character>();
  private final int allowed;
  private int misses;
  private String display;

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length <= 0) {
      throw new IllegalArgumentException("length: " + length);
    } else if (max < 0) {
      throw new IllegalArgumentException("max: " + max);
    }
    allowed = max;
    for (String entry : dictionary) {
      if (entry.length() == length) {
        candidates.add(entry);
      }
    }
    display = spell("?".repeat(length));
  }

  public Set<String> words() {
    return candidates;
  }

  public int guessesLeft() {
    return allowed - misses;
  }

  public Set<Character> guesses() {
    return tried;
  }

  public String pattern() {
    requireWords();
    return display;
  }

  public int record(char guess) {
    requireWords();
    if (misses == allowed) {
      throw new IllegalStateException("no guesses left");
    } else if (!tried.add(guess)) {
      throw new IllegalArgumentException("repeated: " + guess);
    }
    Family kept = Family.largest(candidates, guess);
    kept.replace(candidates);
    display = spell(candidates.first());
    int hits = kept.hits();
    if (hits == 0) {
      misses++;
    }
    return hits;
  }

  private void requireWords() {
    if (candidates.size() == 0) {
      throw new IllegalStateException("no words");
    }
  }

  private String spell(String word) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      char letter = word.charAt(i);
      text.append(tried.contains(letter) ? letter : '-').append(' ');
    }
    return text.toString().trim();
  }
}
