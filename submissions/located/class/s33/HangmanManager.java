import java.util.*;
public class HangmanManager {
  private StringBuilder sb = new StringBuilder();
  private Set<String> setOfWords = new TreeSet<>();
  private Set<Character> setOfLetters = new TreeSet<>();
  private int numLeft;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    for (int i = 0; i < length; i++)
      sb.append("- ");
    for (String o : dictionary) if (o.length() == length) setOfWords.add(o);
    numLeft = max;
  }
  public Set<String> words() { return setOfWords; }
  public int guessesLeft() { return numLeft; }
  public Set<Character> guesses() { return setOfLetters; }
  public String pattern() {
    if (setOfWords.isEmpty()) throw new IllegalStateException();
    return sb.toString();
  }
  public int record(char guess) {
    if (numLeft < 1 || setOfWords.isEmpty()) throw new IllegalStateException();
    if (setOfLetters.contains(guess)) throw new IllegalArgumentException();
    setOfLetters.add(guess);
    Map<String, Set<String>> mapOfSets = new TreeMap<>();
    for (String o : setOfWords) {
      StringBuilder t = new StringBuilder(sb);
      for (int i = 0; i < o.length(); i++) if (o.charAt(i) == guess) t.setCharAt(2 * i, guess);
      mapOfSets.computeIfAbsent(t.toString(), q -> new TreeSet<>()).add(o);
    }
    int maxSize = 0;
    for (String t : mapOfSets.keySet()) {
      if (mapOfSets.get(t).size() > maxSize) {
        setOfWords = mapOfSets.get(t);
        maxSize = setOfWords.size();
        sb = new StringBuilder(t);
      }
    }
    if (sb.indexOf("" + guess) == -1) numLeft--;
    return countIt(guess);
  }
  private int countIt(char guess) {
    int c = 0;
    for (int i = 1; i < sb.length(); i++) {
      if (sb.charAt(i) == guess) c++;
    }
    return c;
  }
}
