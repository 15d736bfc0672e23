package hangman;

import hangman.model.Family;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
  private final Deque<Set<String>> history = new ArrayDeque<>();
  private final boolean[] used = new boolean[Character.MAX_VALUE + 1];

  public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
    history.clear();
    Arrays.fill(used, false);
    String text = new String(Files.readAllBytes(dictionary.toPath()));
    Set<String> start = new TreeSet<>();
    StringTokenizer tokens = new StringTokenizer(text);
    while (tokens.hasMoreTokens()) {
      start.add(tokens.nextToken().toLowerCase());
    }
    start.removeIf(w -> w.length() != wordLength);
    if (start.size() == 0) throw new EmptyDictionaryException("nothing of length " + wordLength);
    history.push(start);
  }

  public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
    char letter = Character.toLowerCase(guess);
    if (used[letter]) throw new GuessAlreadyMadeException("already tried " + letter);
    used[letter] = true;

    Map<List<Integer>, Family> families = new HashMap<>();
    for (String w : history.peek()) {
      List<Integer> spots = new ArrayList<>();
      for (int i = w.lastIndexOf(letter); i != -1; i = w.lastIndexOf(letter, i - 1)) spots.add(i);
      families.computeIfAbsent(spots, Family::new).members.add(w);
    }
    // kept as a stack in case I add undo later
    history.push(new PriorityQueue<>(families.values()).poll().members);
    return new TreeSet<>(history.peek());
  }

  public SortedSet<Character> getGuessedLetters() {
    SortedSet<Character> out = new TreeSet<>();
    for (char c = 'a'; c <= 'z'; c++) {
      if (used[c]) out.add(c);
    }
    return out;
  }
}
