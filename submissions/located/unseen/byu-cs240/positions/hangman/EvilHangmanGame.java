package hangman;

import java.io.File;
import java.io.IOException;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
  private Set<String> dict = new TreeSet<>();
  private SortedSet<Character> used = new TreeSet<>();

  public void startGame(File dictionary, int wordLength)
      throws IOException, EmptyDictionaryException {
    dict = new TreeSet<>();
    used = new TreeSet<>();
    try (Scanner in = new Scanner(dictionary)) {
      while (in.hasNext()) {
        String next = in.next();
        if (next.length() == wordLength) {
          dict.add(next.toLowerCase());
        }
      }
    }
    if (dict.isEmpty()) {
      throw new EmptyDictionaryException();
    }
  }

  public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
    guess = Character.toLowerCase(guess);
    if (used.contains(guess)) {
      throw new GuessAlreadyMadeException();
    }
    used.add(guess);
    Map<List<Integer>, Set<String>> groups = new HashMap<>();
    for (String word : dict) {
      List<Integer> spots = spotsOf(word, guess);
      if (groups.get(spots) == null) {
        groups.put(spots, new TreeSet<>());
      }
      groups.get(spots).add(word);
    }
    List<Integer> winner = null;
    for (List<Integer> spots : groups.keySet()) {
      if (winner == null || groups.get(spots).size() > groups.get(winner).size()) {
        winner = spots;
      } else if (groups.get(spots).size() == groups.get(winner).size()) {
        winner = breakTie(winner, spots);
      }
    }
    dict = groups.get(winner);
    return dict;
  }

  // from right to left
  private List<Integer> spotsOf(String word, char guess) {
    List<Integer> spots = new ArrayList<>();
    for (int i = word.length() - 1; i >= 0; i--) {
      if (word.charAt(i) == guess) {
        spots.add(i);
      }
    }
    return spots;
  }

  private List<Integer> breakTie(List<Integer> a, List<Integer> b) {
    if (a.size() < b.size()) {
      return a;
    }
    if (b.size() < a.size()) {
      return b;
    }
    for (int i = 0; i < a.size(); i++) {
      if (a.get(i) > b.get(i)) {
        return a;
      } else if (a.get(i) < b.get(i)) {
        return b;
      }
    }
    return a;
  }

  public SortedSet<Character> getGuessedLetters() {
    return used;
  }
}
