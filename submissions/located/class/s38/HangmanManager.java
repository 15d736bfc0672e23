import java.util.*;
public class HangmanManager {
  private Set<String> wrds;
  private Set<Character> ltrs;
  private String ptrn;
  private int gl;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    this.wrds = new TreeSet<>();
    this.ltrs = new TreeSet<>();
    this.gl = length;
    this.ptrn = "-".repeat(length);
    for (String w : dictionary) if (w.length() == length) this.wrds.add(w);
  }
  public Set<String> words() { return this.wrds; }
  public int guessesLeft() { return this.gl; }
  public Set<Character> guesses() {
    return Collections.unmodifiableSet(this.ltrs);
  }
  public String pattern() {
    if (this.wrds.isEmpty()) throw new IllegalStateException();
    return this.ptrn.replace("", " ");
  }
  public int record(char guess) {
    if (this.gl < 1 || this.wrds.isEmpty()) throw new IllegalStateException();
    if (!this.ltrs.add(guess)) throw new IllegalArgumentException();
    SortedMap<String, Set<String>> mp = new TreeMap<>();
    for (String w : this.wrds) {
      char[] cs = w.toCharArray();
      for (int i = 0; i < cs.length; i++) if (cs[i] != guess) cs[i] = this.ptrn.charAt(i);
      String k = String.valueOf(cs);
      if (!mp.containsKey(k)) mp.put(k, new TreeSet<>());
      mp.get(k).add(w);
    }
    int mx = 0;
    for (Set<String> v : mp.values()) mx = Math.max(mx, v.size());
    while (mp.get(mp.firstKey()).size() < mx) mp.remove(mp.firstKey());
    this.ptrn = mp.firstKey();
    this.wrds = mp.get(this.ptrn);
    int ct = 0;
    for (char c : this.ptrn.toCharArray()) if (c == guess) ct++;
    if (ct == 0) this.gl--;
    return ct;
  }
}
