import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
public class HangmanManager {
  private Set<String> wordSet;
  private Set<Character> charSet;
  private int chances;
  private String board;
  private Map<String, Set<String>> buckets = new TreeMap<>();
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    wordSet = new HashSet<>();
    charSet = new HashSet<>();
    chances = max;
    for (String w : dictionary) if (w.length() == length) wordSet.add(w);
    board = "-";
    for (int i = 0; i < length - 1; i++) board += " -";
  }
  public Set<String> words() { return wordSet; }
  public int guessesLeft() { return chances; }
  public Set<Character> guesses() { return charSet; }
  public String pattern() {
    if (wordSet.isEmpty())
      throw new IllegalArgumentException("There are no words");
    return board;
  }
  public int record(char guess) {
    if (chances < 1 || wordSet.isEmpty()) throw new IllegalStateException();
    if (charSet.contains(guess)) throw new IllegalArgumentException();
    charSet.add(guess);
    sortWords();
    int size = -1;
    for (String k : buckets.keySet())
      if (buckets.get(k).size() > size) {
        size = buckets.get(k).size();
        board = k;
      }
    wordSet = buckets.get(board);
    int occ = 0;
    for (char ch : board.toCharArray()) if (ch == guess) occ++;
    if (occ < 1) chances--;
    return occ;
  }
  private void sortWords() {
    buckets.clear();
    for (String w : wordSet) {
      String k = makeKey(w);
      if (!buckets.containsKey(k)) buckets.put(k, new HashSet<>());
      buckets.get(k).add(w);
    }
  }
  private String makeKey(String w) {
    String k = "";
    for (char ch : w.toCharArray()) {
      if (charSet.contains(ch)) k += " " + ch;
      else k += " -";
    }
    return k;
  }
}
