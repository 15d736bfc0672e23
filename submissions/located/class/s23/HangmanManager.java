import java.util.*;
public class HangmanManager {
  private TreeSet<String> valid = new TreeSet<>();
  private ArrayList<Character> typed = new ArrayList<>();
  private ArrayList<String> cells = new ArrayList<>();
  private int life;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    for (int i = 0; i < length; i++) cells.add("-");
    for (String v : dictionary) if (v.length() == length) valid.add(v);
    life = max;
  }
  public Set<String> words() { return valid; }
  public int guessesLeft() { return life; }
  public Set<Character> guesses() {
    Set<Character> s = new TreeSet<>();
    s.addAll(typed);
    return s;
  }
  public String pattern() {
    if (valid.isEmpty()) throw new IllegalStateException();
    String t = cells.toString();
    return t.substring(1, t.length() - 1).replace(",", "");
  }
  public int record(char guess) {
    if (life < 1 || valid.isEmpty()) throw new IllegalStateException();
    if (typed.contains(guess)) throw new IllegalArgumentException();
    typed.add(guess);
    ArrayList<List<Integer>> spots = new ArrayList<>();
    ArrayList<TreeSet<String>> fams = new ArrayList<>();
    for (String v : valid) {
      List<Integer> where = new ArrayList<>();
      for (int i = 0; i < v.length(); i++) if (v.charAt(i) == guess) where.add(i);
      if (!spots.contains(where)) {
        spots.add(where);
        fams.add(new TreeSet<>());
      }
      fams.get(spots.indexOf(where)).add(v);
    }
    int idx = 0;
    for (int i = 1; i < fams.size(); i++)
      if (fams.get(i).size() > fams.get(idx).size()) idx = i;
    valid = fams.get(idx);
    for (int i : spots.get(idx)) cells.set(i, "" + guess);
    if (spots.get(idx).isEmpty()) life--;
    return spots.get(idx).size();
  }
}
