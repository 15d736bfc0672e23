import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Evil Hangman by recursion. The word set and the pattern are built when first asked for. */
public class HangmanManager {
  public static final char HIDDEN = '-';

  private final int length;
  private final Set<Character> guessed = new TreeSet<>();
  private List<String> pool;
  private int remaining;
  private Set<String> cachedWords;
  private String cachedPattern;

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    check(length >= 1 && max >= 0, "length or max is too small");
    this.length = length;
    this.remaining = max;
    Set<String> seen = new TreeSet<>();
    pool = new ArrayList<>();
    for (String word : dictionary) {
      if (word.length() == length && seen.add(word)) {
        pool.add(word);
      }
    }
  }

  public Set<String> words() {
    if (cachedWords == null) {
      cachedWords = new TreeSet<>(pool);
    }
    return cachedWords;
  }

  public int guessesLeft() {
    return remaining;
  }

  public Set<Character> guesses() {
    return guessed;
  }

  public String pattern() {
    if (pool.isEmpty())
      throw new IllegalStateException("there is no word");
    if (cachedPattern == null) {
      cachedPattern = render(pool.get(0), 0);
    }
    return cachedPattern;
  }

  public int record(char guess) {
    if (remaining <= 0 || pool.isEmpty())
      throw new IllegalStateException("cannot guess");
    check(!guessed.contains(guess), "guessed before");
    guessed.add(guess);
    pool = best(pool, guess, 0);
    cachedWords = null;
    cachedPattern = null;
    int count = count(pool.get(0), guess, 0);
    if (count < 1)
      remaining--;
    return count;
  }

  // The largest family among words that agree on the guess before the index.
  private List<String> best(List<String> group, char guess, int index) {
    if (index == length || group.size() < 2)
      return group;
    List<String> hidden = new ArrayList<>();
    List<String> shown = new ArrayList<>();
    for (String word : group) {
      if (word.charAt(index) == guess) {
        shown.add(word);
      } else {
        hidden.add(word);
      }
    }
    List<String> first = best(hidden, guess, index + 1);
    List<String> second = best(shown, guess, index + 1);
    return second.size() > first.size() ? second : first;
  }

  private String render(String word, int index) {
    char letter = word.charAt(index);
    String head = String.valueOf(guessed.contains(letter) ? letter : HIDDEN);
    return index == length - 1 ? head : head + " " + render(word, index + 1);
  }

  private static int count(String word, char letter, int from) {
    int index = word.indexOf(letter, from);
    return index < 0 ? 0 : 1 + count(word, letter, index + 1);
  }

  private static void check(boolean fine, String problem) {
    if (!fine)
      throw new IllegalArgumentException(problem);
  }
}
