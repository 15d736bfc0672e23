package aoa.choosers;

import aoa.utils.FileUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;

public class EvilChooser implements Chooser {

  private static class WordFamily implements Comparable<WordFamily> {
    String shape;
    List<String> words = new ArrayList<>();

    WordFamily(String shape) {
      this.shape = shape;
    }

    int size() {
      return words.size();
    }

    public int compareTo(WordFamily other) {
      if (size() == other.size()) {
        return shape.compareTo(other.shape);
      }
      return other.size() - size();
    }
  }

  private WordFamily current;

  public EvilChooser(int wordLength, String dictionaryFile) {
    if (wordLength < 1) throw new IllegalArgumentException();
    List<String> all = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
    if (all.isEmpty()) throw new IllegalStateException();
    current = new WordFamily(String.join("", Collections.nCopies(wordLength, "-")));
    current.words.addAll(all);
  }

  @Override
  public int makeGuess(char letter) {
    HashMap<String, WordFamily> byShape = new HashMap<>();
    for (String word : current.words) {
      StringBuilder shape = new StringBuilder(current.shape);
      int at = word.indexOf(letter);
      while (at >= 0) {
        shape.setCharAt(at, letter);
        at = word.indexOf(letter, at + 1);
      }
      byShape.computeIfAbsent(shape.toString(), WordFamily::new).words.add(word);
    }
    current = Collections.min(byShape.values());

    int revealed = 0;
    for (char c : current.shape.toCharArray()) {
      if (c != '-') {
        revealed++;
      }
    }
    return revealed;
  }

  @Override
  public String getPattern() {
    return current.shape;
  }

  @Override
  public String getWord() {
    return current.words.get(0);
  }
}
