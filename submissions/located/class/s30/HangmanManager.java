import java.util.*;
public class HangmanManager {
  private Set<String> remain = new TreeSet<>();
  private Set<Character> chars = new TreeSet<>();
  private String form = "-";
  private int chancesLeft;
  private boolean gotOne;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 0 || max < 0)
      throw new IllegalArgumentException();
    chancesLeft = max;
    for (int k = 1; k < length; k++) form += " -";
    for (String wrd : dictionary) if (wrd.length() == length) remain.add(wrd);
  }
  public Set<String> words() { return remain; }
  public int guessesLeft() { return chancesLeft; }
  public Set<Character> guesses() { return chars; }
  public String pattern() {
    if (remain.size() == 0) throw new IllegalStateException();
    return form;
  }
  public int record(char guess) {
    if (remain.size() == 0 || chancesLeft == 0) throw new IllegalStateException();
    if (chars.contains(guess)) throw new IllegalArgumentException();
    chars.add(guess);
    Map<String, Set<String>> forms = new TreeMap<>();
    for (String wrd : remain) {
      String f = "" + show(wrd.charAt(0));
      for (int k = 1; k < wrd.length(); k++) f += " " + show(wrd.charAt(k));
      if (!forms.containsKey(f)) forms.put(f, new TreeSet<>());
      forms.get(f).add(wrd);
    }
    int sz = 0;
    for (String f : forms.keySet()) if (forms.get(f).size() > sz) sz = forms.get(form = f).size();
    remain = forms.get(form);
    int cnt = 0;
    for (int k = 0; k < form.length(); k++) {
      if (form.charAt(k) == guess) {
        cnt++;
        gotOne = true;
      }
    }
    if (!gotOne) chancesLeft--;
    return cnt;
  }
  private char show(char c) {
    return chars.contains(c) ? c : '-';
  }
}
