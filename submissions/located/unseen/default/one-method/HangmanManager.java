import java.util.*;

public class HangmanManager {
  Set<String> myWords = new TreeSet<String>();
  Set<Character> myGuesses = new TreeSet<Character>();
  int numLeft;
  int size;
  String answer = "";

  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1) {
      throw new IllegalArgumentException();
    }
    if (max < 0) {
      throw new IllegalArgumentException();
    }
    size = length;
    numLeft = max;
    for (String str : dictionary) {
      if (str.length() == size) {
        myWords.add(str);
      }
    }
    for (int x = 0; x < size; x++) {
      answer = answer + "- ";
    }
    answer = answer.trim();
  }

  public Set<String> words() {
    return myWords;
  }

  public int guessesLeft() {
    return numLeft;
  }

  public Set<Character> guesses() {
    return myGuesses;
  }

  public String pattern() {
    if (myWords.size() == 0) {
      throw new IllegalStateException();
    }
    return answer;
  }

  public int record(char guess) {
    if (numLeft == 0 || myWords.size() == 0) {
      throw new IllegalStateException();
    }
    if (myGuesses.contains(guess) == true) {
      throw new IllegalArgumentException();
    }
    myGuesses.add(guess);
    TreeMap<String, Set<String>> map = new TreeMap<String, Set<String>>();
    for (String str : myWords) {
      String code = "";
      for (int x = 0; x < size; x++) {
        if (str.charAt(x) == guess) {
          code = code + guess + " ";
        } else {
          code = code + answer.charAt(x * 2) + " ";
        }
      }
      code = code.trim();
      Set<String> temp = new TreeSet<String>();
      if (map.containsKey(code)) {
        temp = map.get(code);
      }
      temp.add(str);
      map.put(code, temp);
    }
    int high = 0;
    for (String code : map.keySet()) {
      if (high < map.get(code).size()) {
        high = map.get(code).size();
        answer = code;
      }
    }
    myWords = map.get(answer);
    int num = 0;
    for (int x = 0; x < answer.length(); x++) {
      if (answer.charAt(x) == guess) {
        num = num + 1;
      }
    }
    if (num == 0) {
      numLeft = numLeft - 1;
    }
    return num;
  }
}
