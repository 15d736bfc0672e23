import java.util.*;
public class HangmanManager {
  private class Family {
    String look;
    Set<String> members = new TreeSet<>();
    Family(String l) { look = l; }
  }
  private Family now;
  private Set<Character> made = new TreeSet<>();
  private int rope;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    now = new Family("- ".repeat(length - 1) + "-");
    for (String w : dictionary) if (w.length() == length) now.members.add(w);
    rope = max;
  }
  public Set<String> words() { return now.members; }
  public int guessesLeft() { return rope; }
  public Set<Character> guesses() { return made; }
  public String pattern() {
    if (now.members.isEmpty()) throw new IllegalStateException();
    return now.look;
  }
  public int record(char guess) {
    boolean fresh = made.add(guess);
    if (rope < 1 || now.members.isEmpty()) throw new IllegalStateException();
    if (!fresh) throw new IllegalArgumentException();
    Map<String, Family> kids = new TreeMap<>();
    for (String w : now.members) {
      StringBuilder l = new StringBuilder(now.look);
      for (int i = w.length() - 1; i >= 0; i--) if (w.charAt(i) == guess) l.setCharAt(i * 2, guess);
      if (!kids.containsKey("" + l)) kids.put("" + l, new Family("" + l));
      kids.get("" + l).members.add(w);
    }
    now = new Family("");
    for (Family f : kids.values()) if (f.members.size() > now.members.size()) now = f;
    int n = 0;
    for (char c : now.look.toCharArray()) if (c == guess) n++;
    if (n == 0) rope--;
    return n;
  }
}
