import java.util.*;
public class HangmanManager {
  private Set<String> ws = new TreeSet<>();
  private Set<Character> gs = new TreeSet<>();
  private String p = "";
  private int n;

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (!(length >= 1 && max >= 0)) throw new IllegalArgumentException();
    Iterator<String> it = dictionary.iterator();
    while (it.hasNext()) {
      String s = it.next();
      if (s.length() == length) ws.add(s);
    }
    for (int i = 0; i < length; i++) p += "- ";
    p = p.substring(0, p.length() - 1);
    n = max;
  }
  public Set<String> words() { return ws; }
  public int guessesLeft() { return n; }
  public Set<Character> guesses() { return gs; }
  public String pattern() {
    if (ws.isEmpty()) throw new IllegalStateException();
    return p;
  }
  public int record(char guess) {
    if (n < 1) throw new IllegalStateException();
    if (gs.contains(guess)) throw new IllegalArgumentException();
    gs.add(guess);
    TreeMap<String, Set<String>> t = new TreeMap<>();
    for (String s : ws) {
      String q = "";
      for (int i = 0; i < s.length(); i++) {
        if (s.charAt(i) == guess) {
          q += s.charAt(i) + " ";
        } else {
          q += "- ";
        }
      }
      q = q.trim();
      if (!t.containsKey(q)) t.put(q, new TreeSet<>());
      t.get(q).add(s);
    }
    String b = t.firstKey();
    for (String q : t.keySet()) if (t.get(q).size() > t.get(b).size()) b = q;
    ws = t.get(b);
    p = b;
    int r = 0;
    for (String x : b.split(" ")) if (x.charAt(0) == guess) r++;
    if (r == 0) n--;
    return r;
  }
}
