import java.util.*;

public class HangmanManager {
  private static final int[] MERCY_EVERY = {2, 4, Integer.MAX_VALUE};

  private final Map<Integer, List<String>> byLength = new HashMap<>();
  private List<String> live;
  private String letters;
  private int wrongLeft;
  private int mercyEvery;

  public HangmanManager(Set<String> words) {
    for (String w : words) {
      byLength.putIfAbsent(w.length(), new ArrayList<>());
      byLength.get(w.length()).add(w);
    }
  }

  public HangmanManager(Set<String> words, boolean debugOn) {
    this(words);
  }

  public int numWords(int length) {
    return byLength.containsKey(length) ? byLength.get(length).size() : 0;
  }

  public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
    live = byLength.get(wordLen);
    letters = "";
    wrongLeft = numGuesses;
    mercyEvery = MERCY_EVERY[diff.ordinal()];
  }

  public int numWordsCurrent() {
    return live.size();
  }

  public int getGuessesLeft() {
    return wrongLeft;
  }

  public String getGuessesMade() {
    char[] sorted = letters.toCharArray();
    Arrays.sort(sorted);
    return Arrays.toString(sorted);
  }

  public boolean alreadyGuessed(char guess) {
    return letters.indexOf(guess) != -1;
  }

  public String getPattern() {
    return mask(live.get(0));
  }

  public TreeMap<String, Integer> makeGuess(char guess) {
    if (alreadyGuessed(guess)) throw new IllegalArgumentException("Repeated guess.");
    letters += guess;
    TreeMap<String, Integer> counts = new TreeMap<>();
    for (String w : live) counts.merge(mask(w), 1, Integer::sum);

    String choice = hardest(counts, null, guess);
    if (letters.length() % mercyEvery == 0 && counts.size() > 1) {
      choice = hardest(counts, choice, guess);
    }
    List<String> next = new ArrayList<>();
    for (String w : live) {
      if (mask(w).equals(choice)) next.add(w);
    }
    live = next;
    if (choice.indexOf(guess) == -1 && wrongLeft > 0) wrongLeft--;
    return counts;
  }

  public String getSecretWord() {
    return live.get(live.size() - 1);
  }

  private String hardest(TreeMap<String, Integer> counts, String except, char guess) {
    String best = null;
    for (String p : counts.keySet()) {
      if (p.equals(except)) continue;
      int lead = best == null ? 1 : counts.get(p) - counts.get(best);
      if (lead > 0 || lead == 0 && shown(p, guess) < shown(best, guess)) best = p;
    }
    return best;
  }

  private long shown(String p, char guess) {
    return p.chars().filter(c -> c == guess).count();
  }

  private String mask(String w) {
    char[] cs = w.toCharArray();
    for (int i = 0; i < cs.length; i++) {
      if (!alreadyGuessed(cs[i])) cs[i] = '-';
    }
    return new String(cs);
  }
}
