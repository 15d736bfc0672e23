import java.util.*;
public class HangmanManager {
  TreeSet<String> stuff = new TreeSet<String>();
  TreeSet<Character> stuff2 = new TreeSet<Character>();
  int hp;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    hp = max;
    for (String thing : dictionary) {
      if (thing.length() == length) stuff.add(thing);
    }
  }
  public Set<String> words() { return stuff; }
  public int guessesLeft() { return hp; }
  public Set<Character> guesses() { return stuff2; }
  public String pattern() {
    String secret = stuff.first();
    String res = "";
    for (int i = 0; i < secret.length(); i++) {
      if (stuff2.contains(secret.charAt(i))) res += secret.charAt(i);
      else res += "-";
    }
    return res;
  }
  public int record(char guess) {
    if (hp <= 0 || stuff.isEmpty()) throw new IllegalStateException();
    if (stuff2.contains(guess)) throw new IllegalArgumentException();
    stuff2.add(guess);
    TreeSet<String> yes = new TreeSet<String>();
    TreeSet<String> no = new TreeSet<String>();
    for (String thing : stuff) {
      if (thing.contains(guess + "")) yes.add(thing);
      else no.add(thing);
    }
    if (no.size() >= yes.size()) {
      stuff = no;
      hp--;
      return 0;
    }
    stuff = yes;
    int amt = 0;
    for (char c : stuff.first().toCharArray()) if (c == guess) amt++;
    return amt;
  }
}
