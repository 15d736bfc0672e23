import java.util.*;
public class HangmanManager {
  private Set<String> answers = new TreeSet<>();
  private Set<Character> inputs = new HashSet<>();
  private String dashes;
  private int size, limit;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    size = length;
    limit = max;
    for (String a : dictionary) if (a.length() == size) answers.add(a);
  }
  public Set<String> words() { return answers; }
  public int guessesLeft() { return limit; }
  public Set<Character> guesses() { return inputs; }
  public String pattern() {
    if (answers.isEmpty()) throw new IllegalStateException();
    if (dashes == null) {
      dashes = "-";
      for (int i = 1; i < size; i++) dashes += " -";
    }
    return dashes;
  }
  public int record(char guess) {
    if (limit < 1 || answers.isEmpty()) throw new IllegalStateException();
    if (inputs.contains(guess)) throw new IllegalArgumentException();
    inputs.add(guess);
    Map<String, Set<String>> table = new TreeMap<>();
    for (String a : answers) {
      char[] next = dashes.toCharArray();
      for (int at = a.indexOf(guess); at != -1; at = a.indexOf(guess, at + 1)) next[at * 2] = guess;
      table.putIfAbsent(new String(next), new TreeSet<>());
      table.get(new String(next)).add(a);
    }
    answers = Collections.emptySet();
    for (var row : table.entrySet()) {
      if (row.getValue().size() <= answers.size()) continue;
      answers = row.getValue();
      dashes = row.getKey();
    }
    int right = 0;
    for (char c : dashes.toCharArray()) if (c == guess) right++;
    if (right == 0) limit--;
    return right;
  }
}
