import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Evil Hangman as stream pipelines. Its sets are read-only views, made once a guess. */
public final class HangmanManager {
  private static final Comparator<Map.Entry<String, TreeSet<String>>> BEST_FIRST =
      Comparator.<Map.Entry<String, TreeSet<String>>>comparingInt(e -> - e.getValue().size())
          .thenComparing(Map.Entry::getKey);

  private final SortedSet<Character> letters = new TreeSet<>();
  private final SortedSet<Character> lettersView = Collections.unmodifiableSortedSet(letters);
  private SortedSet<String> remaining;
  private String shown;
  private int lives;

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (Math.min(length - 1L, max) < 0) {
      throw new IllegalArgumentException();
    }
    TreeSet<String> fitting = dictionary.stream()
                                  .filter(word -> word.length() == length)
                                  .collect(Collectors.toCollection(TreeSet::new));
    remaining = Collections.unmodifiableSortedSet(fitting);
    shown = String.join(" ", Collections.nCopies(length, "-"));
    lives = max;
  }

  public SortedSet<String> words() {
    return remaining;
  }

  public int guessesLeft() {
    return lives;
  }

  public SortedSet<Character> guesses() {
    return lettersView;
  }

  public String pattern() {
    if (remaining.isEmpty()) {
      throw new IllegalStateException();
    }
    return shown;
  }

  public int record(char guess) {
    if (lives == 0 || remaining.isEmpty()) {
      throw new IllegalStateException();
    }
    if (!letters.add(guess)) {
      throw new IllegalArgumentException();
    }
    var families = remaining.stream().collect(
        Collectors.groupingBy(this::mask, TreeMap::new, Collectors.toCollection(TreeSet::new)));
    var best = Collections.min(families.entrySet(), BEST_FIRST);
    remaining = Collections.unmodifiableSortedSet(best.getValue());
    shown = String.join(" ", best.getKey().split(""));
    int hits = (int) shown.chars().filter(c -> c == guess).count();
    lives -= hits == 0 ? 1 : 0;
    return hits;
  }

  private String mask(String word) {
    return word.chars()
        .map(c -> letters.contains((char) c) ? c : '-')
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }
}
