import java.util.*;
import java.util.stream.*;

// Each round is its own object, so nothing can leak between rounds.
public class HangmanManager {
  private static final Map<HangmanDifficulty, Integer> PERIOD = Map.of(
      HangmanDifficulty.EASY, 2, HangmanDifficulty.MEDIUM, 4, HangmanDifficulty.HARD, Integer.MAX_VALUE);

  private class Round {
    List<String> words;
    final BitSet tried = new BitSet();
    int allowed;
    int period;

    String mask(String w) {
      return w.chars().mapToObj(c -> tried.get(c) ? "" + (char) c : "-").collect(Collectors.joining());
    }
  }

  private final Map<Integer, List<String>> byLength;
  private final boolean verbose;
  private Round round;

  public HangmanManager(Set<String> words) { this(words, false); }

  public HangmanManager(Set<String> words, boolean debugOn) {
    byLength = words.stream().collect(Collectors.groupingBy(String::length));
    verbose = debugOn;
  }

  public int numWords(int length) { return byLength.getOrDefault(length, List.of()).size(); }

  public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
    if (numWords(wordLen) == 0 || numGuesses < 1) throw new IllegalArgumentException("bad round");
    round = new Round();
    round.words = byLength.get(wordLen);
    round.allowed = numGuesses;
    round.period = PERIOD.get(diff);
  }

  public int numWordsCurrent() { return round.words.size(); }

  // a miss is any tried letter that isn't in the remaining words
  public int getGuessesLeft() {
    return round.allowed - (int) round.tried.stream().filter(c -> getSecretWord().indexOf(c) < 0).count();
  }

  public String getGuessesMade() {
    return round.tried.stream().mapToObj(c -> "" + (char) c).collect(Collectors.joining(", ", "[", "]"));
  }

  public boolean alreadyGuessed(char guess) { return round.tried.get(guess); }

  public String getPattern() { return round.mask(getSecretWord()); }

  public TreeMap<String, Integer> makeGuess(char guess) {
    if (alreadyGuessed(guess)) throw new IllegalArgumentException("repeat: " + guess);
    round.tried.set(guess);
    Map<String, List<String>> groups = round.words.stream().collect(Collectors.groupingBy(round::mask));
    TreeMap<String, Integer> report = new TreeMap<>();
    groups.forEach((p, ws) -> report.put(p, ws.size()));

    PriorityQueue<String> queue = new PriorityQueue<>(
        Comparator.<String>comparingInt(p -> -report.get(p))
            .thenComparingLong(p -> p.chars().filter(c -> c == guess).count())
            .thenComparing(Comparator.naturalOrder()));
    queue.addAll(report.keySet());
    if (round.tried.cardinality() % round.period == 0 && queue.size() > 1) queue.remove();
    round.words = groups.get(queue.peek());
    if (verbose) System.out.println("DEBUGGING: kept " + queue.peek() + " out of " + report);
    return report;
  }

  public String getSecretWord() { return round.words.get(0); }
}
