import java.util.*;
public class HangmanManager {
  private static Set<Character> GUESSED;
  private Set<String> bank;
  private String line;
  private int count;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    GUESSED = new TreeSet<>();
    bank = new TreeSet<>();
    for (String w : dictionary) if (w.length() == length) bank.add(w);
    count = max;
    line = "";
    for (int i = 0; i < length; i++) line += i == 0 ? "-" : " -";
  }
  public Set<String> words() { return bank; }
  public int guessesLeft() { return count; }
  public Set<Character> guesses() { return GUESSED; }
  public String pattern() {
    if (bank.size() > 0) return line;
    throw new IllegalStateException();
  }
  public int record(char guess) {
    if (count < 1 || bank.size() < 1) throw new IllegalStateException();
    if (GUESSED.contains(guess)) throw new IllegalArgumentException();
    GUESSED.add(guess);
    Map<String, Integer> sizes = new TreeMap<>();
    for (String w : bank) {
      String f = fill(line, w, guess);
      sizes.put(f, sizes.getOrDefault(f, 0) + 1);
    }
    int top = Collections.max(sizes.values());
    String before = line;
    for (String f : sizes.keySet()) {
      if (sizes.get(f) == top) { line = f; break; }
    }
    for (Iterator<String> i = bank.iterator(); i.hasNext();)
      if (!fill(before, i.next(), guess).equals(line)) i.remove();
    int diff = 0;
    for (int i = 0; i < line.length(); i++) if (line.charAt(i) != before.charAt(i)) diff++;
    if (diff == 0) count--;
    return diff;
  }
  private static String fill(String base, String w, char c) {
    char[] r = base.toCharArray();
    for (int i = 0; i < w.length(); i++) if (w.charAt(i) == c) r[i + i] = c;
    return String.valueOf(r);
  }
}
