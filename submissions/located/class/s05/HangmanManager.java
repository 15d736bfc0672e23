import java.util.*;

public class HangmanManager {
  private final Set<String> candidates = new TreeSet<>();
  private final Set<Character> history = new TreeSet<>();
  private String[] slots;
  private int budget;

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException("bad setup");
    dictionary.stream().filter(w -> w.length() == length).forEach(candidates::add);
    slots = new String[length];
    Arrays.fill(slots, "-");
    budget = max;
  }
  public Set<String> words() {
    return new TreeSet<>(candidates);
  }
  public Set<Character> guesses() {
    return new TreeSet<>(history);
  }
  public int guessesLeft() { return budget; }
  public String pattern() {
    if (candidates.isEmpty()) throw new IllegalStateException("no words");
    return String.join(" ", slots);
  }
  public int record(char guess) {
    if (budget <= 0 || candidates.isEmpty()) throw new IllegalStateException("over");
    if (history.contains(guess)) throw new IllegalArgumentException("again");
    history.add(guess);
    Map<String, Integer> tally = new TreeMap<>();
    for (String w : candidates) tally.merge(shape(w, guess), 1, Integer::sum);
    String top = Collections.max(tally.entrySet(), Map.Entry.comparingByValue()).getKey();
    candidates.removeIf(w -> !shape(w, guess).equals(top));
    int hits = 0;
    for (int i = 0; i < slots.length; i++) {
      if (top.charAt(i) == guess) {
        slots[i] = String.valueOf(guess);
        hits++;
      }
    }
    budget -= hits == 0 ? 1 : 0;
    return hits;
  }
  private String shape(String w, char c) {
    char[] a = w.toCharArray();
    for (int i = 0; i < a.length; i++) if (a[i] != c) a[i] = '-';
    return new String(a);
  }
}
