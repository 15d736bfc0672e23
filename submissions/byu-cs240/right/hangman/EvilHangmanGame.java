package hangman;

import java.io.File;
import java.io.IOException;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
  private Set<String> words = new HashSet<>();
  private SortedSet<Character> guessed = new TreeSet<>();

  @Override
  public void startGame(File dictionary, int wordLength)
      throws IOException, EmptyDictionaryException {
    words = new HashSet<>();
    guessed.clear();
    try (Scanner scanner = new Scanner(dictionary)) {
      while (scanner.hasNext()) {
        String word = scanner.next().toLowerCase();
        if (word.length() == wordLength) {
          words.add(word);
        }
      }
    }
    if (words.isEmpty()) {
      throw new EmptyDictionaryException("No word has " + wordLength + " letters");
    }
  }

  @Override
  public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
    guess = Character.toLowerCase(guess);
    if (guessed.contains(guess)) {
      throw new GuessAlreadyMadeException(guess);
    }
    guessed.add(guess);

    Map<String, Set<String>> groups = new TreeMap<>();
    for (String word : words) {
      String key = makeKey(word, guess);
      if (!groups.containsKey(key)) {
        groups.put(key, new HashSet<>());
      }
      groups.get(key).add(word);
    }

    String best = null;
    for (String key : groups.keySet()) {
      if (best == null || groups.get(key).size() > groups.get(best).size()) {
        best = key;
      } else if (groups.get(key).size() == groups.get(best).size() && winsTie(key, best, guess)) {
        best = key;
      }
    }
    words = groups.get(best);
    return words;
  }

  @Override
  public SortedSet<Character> getGuessedLetters() {
    return guessed;
  }

  private String makeKey(String word, char guess) {
    StringBuilder key = new StringBuilder();
    for (char c : word.toCharArray()) {
      key.append(c == guess ? c : '-');
    }
    return key.toString();
  }

  private boolean winsTie(String key, String best, char guess) {
    if (count(key, guess) != count(best, guess)) {
      return count(key, guess) < count(best, guess);
    }
    for (int i = key.length() - 1; i >= 0; i--) {
      if (key.charAt(i) != best.charAt(i)) {
        return key.charAt(i) == guess;
      }
    }
    return false;
  }

  private int count(String key, char guess) {
    int count = 0;
    for (char c : key.toCharArray()) {
      if (c == guess) {
        count++;
      }
    }
    return count;
  }
}
