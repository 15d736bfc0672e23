import java.util.*;
public class HangmanManager {
  private Set<String> considered = new TreeSet<>();
  private Set<Character> previous = new TreeSet<>();
  private int wrongLeft;
  private String status;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    wrongLeft = max;
    status = " -".repeat(length).strip();
    for (String item : dictionary) if (item.length() == length) considered.add(item);
  }
  public Set<String> words() { return considered; }
  public int guessesLeft() { return wrongLeft; }
  public Set<Character> guesses() { return previous; }
  public String pattern() {
    if (considered.isEmpty()) throw new IllegalStateException();
    return status;
  }
  public int record(char guess) {
    check(guess);
    previous.add(guess);
    narrow(group(guess));
    int tally = 0;
    for (char c : considered.iterator().next().toCharArray()) if (c == guess) tally++;
    if (tally == 0) wrongLeft--;
    return tally;
  }
  private void check(char guess) {
    if (wrongLeft < 1 || considered.isEmpty()) {
      throw new IllegalStateException();
    } else if (wrongLeft > 1 && previous.contains(guess)) {
      throw new IllegalArgumentException();
    }
  }
  private Map<String, Set<String>> group(char guess) {
    Map<String, Set<String>> result = new TreeMap<>();
    for (String item : considered) {
      String k = "";
      for (int i = 0; i < item.length(); i++)
        k += (item.charAt(i) == guess ? guess : status.charAt(2 * i)) + " ";
      result.computeIfAbsent(k.strip(), z -> new TreeSet<>()).add(item);
    }
    return result;
  }
  private void narrow(Map<String, Set<String>> result) {
    considered = new TreeSet<>();
    result.forEach((k, v) -> {
      if (v.size() > considered.size()) { considered = v; status = k; }
    });
  }
}
