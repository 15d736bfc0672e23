import java.util.*;
public class HangmanManager {
  private Set<String> bag = new TreeSet<>();
  private Set<Character> bin = new TreeSet<>();
  private String clue;
  private int rounds;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1) {
      throw new IllegalArgumentException();
    }
    rounds = max;
    clue = "-";
    for (int j = 1; j != length; j++) clue = clue + " -";
    for (String one : dictionary) if (one.length() == length) bag.add(one);
  }
  public Set<String> words() { return bag; }
  public int guessesLeft() { return rounds; }
  public Set<Character> guesses() { return bin; }
  public String pattern() {
    if (bag.isEmpty()) throw new IllegalStateException();
    return clue;
  }
  public int record(char guess) {
    if (rounds < 1 || bag.isEmpty() || bin.contains(guess)) {
      throw new IllegalStateException();
    }
    bin.add(guess);
    Map<String, Set<String>> shelf = new TreeMap<>();
    for (String one : bag) {
      String tag = "";
      for (int j = 0; j < one.length(); j++) {
        char put = clue.charAt(j * 2);
        if (one.charAt(j) == guess) put = guess;
        tag = tag + put + " ";
      }
      if (!shelf.containsKey(tag)) shelf.put(tag, new TreeSet<>());
      shelf.get(tag).add(one);
    }
    int heavy = 0;
    for (String tag : shelf.keySet()) {
      if (shelf.get(tag).size() > heavy) {
        bag = shelf.get(tag);
        heavy = bag.size();
        clue = tag;
      }
    }
    int matches = 0;
    for (int j = 0; j < clue.length(); j++) if (clue.charAt(j) == guess) matches++;
    if (matches != 0) {
      rounds--;
    }
    return matches;
  }
}
