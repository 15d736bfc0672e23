package aoa.choosers;

import edu.princeton.cs.algs4.In;
import java.util.*;

public class EvilChooser implements Chooser {
  private final List<String> pool = new ArrayList<>();
  private final Set<Character> guessed = new HashSet<>();

  public EvilChooser(int wordLength, String dictionaryFile) {
    if (wordLength <= 0) throw new IllegalArgumentException("Length must be positive.");
    In in = new In(dictionaryFile);
    while (!in.isEmpty()) {
      String word = in.readString();
      if (word.length() == wordLength) pool.add(word);
    }
    if (pool.size() == 0) throw new IllegalStateException("No words of that length.");
  }

  public int makeGuess(char letter) {
    guessed.add(letter);
    Map<String, Integer> counts = new HashMap<>();
    pool.forEach(word -> counts.merge(hide(word), 1, Integer::sum));
    String best = Collections.min(counts.keySet(),
        Comparator.comparing((String key) -> -counts.get(key)).thenComparing(key -> key));
    pool.removeIf(word -> !hide(word).equals(best));
    return (int) best.chars().filter(c -> c == letter).count();
  }

  public String getPattern() {
    return hide(getWord());
  }

  public String getWord() {
    return pool.get(0);
  }

  private String hide(String word) {
    StringBuilder sb = new StringBuilder();
    for (char c : word.toCharArray()) sb.append(guessed.contains(c) ? c : '-');
    return sb.toString();
  }
}
