import java.util.*;

public class HangmanManager {
  private Set<String> list = new TreeSet<>();
  private Set<Character> done = new TreeSet<>();
  private int max;
  private int used;
  private int length;
  private String answer;

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length <= 1 || max < 0) throw new IllegalArgumentException();
    this.length = length;
    this.max = max;
    for (String s : dictionary) if (s.length() == length) list.add(s);
    answer = build("");
  }

  public Set<String> words() { return list; }

  public int guessesLeft() {
    return max - used;
  }

  public Set<Character> guesses() { return done; }

  public String pattern() {
    if (list.isEmpty()) throw new IllegalStateException();
    return build(list.iterator().next());
  }

  public int record(char guess) {
    if (guessesLeft() < 1 || list.isEmpty()) throw new IllegalStateException();
    if (done.contains(guess)) throw new IllegalArgumentException();
    done.add(guess);
    TreeMap<String, Integer> votes = new TreeMap<>();
    for (String s : list) {
      String k = build(s);
      votes.put(k, votes.getOrDefault(k, 0) + 1);
    }
    int top = Collections.max(votes.values());
    for (String k : votes.keySet()) {
      if (votes.get(k) == top) {
        answer = k;
        break;
      }
    }
    Set<String> next = new TreeSet<>();
    for (String s : list) {
      if (build(s).equals(answer)) next.add(s);
    }
    list = next;
    int times = 0;
    for (int i = 0; i < answer.length(); i++) {
      if (answer.charAt(i) == guess) times++;
    }
    if (times == 0) used++;
    return times;
  }

  private String build(String s) {
    String r = "";
    for (int i = 0; i < length; i++) {
      if (i > 0) r += " ";
      if (i < s.length() && done.contains(s.charAt(i))) r += s.charAt(i);
      else r += "-";
    }
    return r;
  }
}
