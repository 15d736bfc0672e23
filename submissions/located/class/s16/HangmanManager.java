import java.util.*;
public class HangmanManager {
  private Set<String> viable = new TreeSet<>();
  private Set<Character> seen = new TreeSet<>();
  private int allowance;
  private String view;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    allowance = max;
    view = "-" + " -".repeat(length - 1);
    dictionary.forEach(w -> { if (w.length() == length) viable.add(w); });
  }
  public Set<String> words() {
    return Collections.unmodifiableSet(viable);
  }
  public int guessesLeft() { return allowance; }
  public Set<Character> guesses() { return seen; }
  public String pattern() {
    if (viable.isEmpty()) throw new IllegalStateException();
    return view;
  }
  public int record(char guess) {
    if (allowance < 1 || viable.isEmpty())
      throw new IllegalArgumentException("Cannot guess now");
    if (seen.contains(guess))
      throw new IllegalArgumentException("Seen it");
    seen.add(guess);
    Map<String, Set<String>> tree = new TreeMap<>();
    int record = 0;
    for (String w : viable) {
      String id = "";
      for (char c : w.toCharArray()) id += seen.contains(c) ? " " + c : " -";
      id = id.substring(1);
      if (!tree.containsKey(id)) tree.put(id, new TreeSet<>());
      tree.get(id).add(w);
      if (tree.get(id).size() > record) {
        record = tree.get(id).size();
        view = id;
      }
    }
    viable = tree.get(view);
    int k = 0;
    for (char c : view.toCharArray()) k += c == guess ? 1 : 0;
    if (k == 0) allowance--;
    return k;
  }
}
