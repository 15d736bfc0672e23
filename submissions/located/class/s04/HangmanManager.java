import java.util.*;
public class HangmanManager {
  private int numGuess;
  private String answer = "";
  private Set<String> myWords = new TreeSet<String>();
  private Set<Character> myChars = new TreeSet<Character>();
  public HangmanManager(List<String> dictionary, int length, int max) {
    numGuess = max;
    for (int i = 0; i < dictionary.size(); i++) {
      if (dictionary.get(i).length() == length) {
        myWords.add(dictionary.get(i));
      }
    }
    while (answer.length() < length) answer = answer + "-";
  }
  public Set<String> words() { return myWords; }
  public int guessesLeft() { return numGuess; }
  public Set<Character> guesses() { return myChars; }
  public String pattern() {
    if (myWords.size() < 1) throw new IllegalStateException("empty");
    return answer;
  }
  public int record(char guess) {
    if (numGuess < 1 || myWords.size() < 1) {
      throw new IllegalStateException();
    } else if (myChars.contains(guess)) {
      throw new IllegalArgumentException();
    }
    myChars.add(guess);
    numGuess--;
    TreeMap<String, Set<String>> map = new TreeMap<>();
    for (String s : myWords) {
      String temp = "";
      for (int j = 0; j < s.length(); j++) {
        if (s.charAt(j) == guess) temp += guess;
        else temp += answer.charAt(j);
      }
      if (map.get(temp) == null) map.put(temp, new TreeSet<String>());
      map.get(temp).add(s);
    }
    answer = map.firstKey();
    for (String k : map.keySet()) {
      if (map.get(k).size() > map.get(answer).size()) answer = k;
    }
    myWords = map.get(answer);
    int c = 0;
    for (int j = 0; j < answer.length(); j++) if (answer.charAt(j) == guess) c++;
    return c;
  }
}
