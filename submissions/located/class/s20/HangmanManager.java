import java.util.*;
public class HangmanManager {
  private Set<String> theWords = new TreeSet<>();
  private Set<Character> theGuesses = new TreeSet<>();
  private String thePattern = "";
  private int theMax;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    theMax = max;
    for (int i = 0; i < length; i++) thePattern += "-";
    for (String word : dictionary) if (word.length() == length) theWords.add(word);
  }
  public Set<String> words() { return theWords; }
  public int guessesLeft() { return theMax; }
  public Set<Character> guesses() { return theGuesses; }
  public String pattern() {
    if (theWords.isEmpty()) throw new IllegalStateException();
    return thePattern;
  }
  public int record(char guess) {
    if (theWords.isEmpty() || guessesLeft() < 0) {
      throw new IllegalStateException();
    }
    if (guesses().contains(guess)) throw new IllegalArgumentException();
    guesses().add(guess);
    int occurences = 0;
    Map<String, Set<String>> theMap = new TreeMap<>();
    for (String word : words()) {
      String newPattern = "";
      for (char letter : word.toCharArray()) {
        if (letter == guess) occurences++;
        if (theGuesses.contains(letter)) newPattern += letter;
        else newPattern += '-';
      }
      if (!theMap.keySet().contains(newPattern)) theMap.put(newPattern, new TreeSet<>());
      theMap.get(newPattern).add(word);
    }
    int longest = 0;
    for (String key : theMap.keySet()) {
      if (theMap.get(key).size() > longest) {
        longest = theMap.get(key).size();
        thePattern = key;
      }
    }
    theWords = theMap.get(thePattern);
    if (!thePattern.contains("" + guess)) theMax--;
    return occurences;
  }
}
