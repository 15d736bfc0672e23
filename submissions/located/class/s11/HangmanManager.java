import java.util.*;
public class HangmanManager {
  private Set<String> pool = new TreeSet<>();
  private Set<Character> picks = new TreeSet<>();
  private int strikes;
  private String shown;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 1) {
      throw new IllegalArgumentException("must be positive");
    }
    strikes = max;
    shown = String.join(" ", Collections.nCopies(length, "-"));
    pool.addAll(dictionary);
    pool.removeIf(s -> s.length() != length);
  }
  public Set<String> words() { return this.pool; }
  public int guessesLeft() { return this.strikes; }
  public Set<Character> guesses() { return this.picks; }
  public String pattern() {
    if (pool.isEmpty()) throw new IllegalStateException();
    return this.shown;
  }
  public int record(char guess) {
    if (picks.contains(guess)) {
      throw new IllegalArgumentException("already picked");
    }
    if (strikes < 1 || pool.isEmpty()) {
      throw new IllegalStateException("game over");
    }
    picks.add(guess);
    Map<String, List<String>> piles = new TreeMap<>();
    for (String s : pool) {
      String label = shown;
      for (int i = 0; i < s.length(); i++)
        if (s.charAt(i) == guess)
          label = label.substring(0, i * 2) + guess + label.substring(i * 2 + 1);
      if (!piles.containsKey(label)) piles.put(label, new ArrayList<>());
      piles.get(label).add(s);
    }
    String keep = null;
    for (String label : piles.keySet())
      if (keep == null || piles.get(label).size() > piles.get(keep).size()) keep = label;
    shown = keep;
    pool = new TreeSet<>(piles.get(keep));
    int total = Collections.frequency(Arrays.asList(shown.split(" ")), "" + guess);
    if (total == 0) strikes--;
    return total;
  }
}
