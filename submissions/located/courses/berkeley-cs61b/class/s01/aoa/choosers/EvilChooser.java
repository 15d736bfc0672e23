package aoa.choosers;

import aoa.utils.FileUtils;
import java.util.*;

public class EvilChooser implements Chooser {
    private List<String> wordPool;
    private final Set<Character> seen = new HashSet<>();

    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength <= 0) {
            throw new IllegalArgumentException("length " + wordLength);
        }
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        wordPool.stream().findAny().orElseThrow(IllegalStateException::new);
    }

    @Override
    public int makeGuess(char letter) {
        seen.add(letter);
        wordPool = split(wordPool, letter, 0);
        return (int) getWord().chars().filter(c -> c == letter).count();
    }

    /** Returns the best family in WORDS, which all agree about LETTER before index I. */
    private List<String> split(List<String> words, char letter, int i) {
        if (words.isEmpty() || i == words.get(0).length()) {
            return words;
        }
        List<String> without = new ArrayList<>();
        List<String> with = new ArrayList<>();
        for (String w : words) {
            (w.charAt(i) == letter ? with : without).add(w);
        }
        List<String> left = split(without, letter, i + 1);
        List<String> right = split(with, letter, i + 1);
        return left.size() >= right.size() ? left : right;
    }

    @Override
    public String getPattern() {
        StringBuilder sb = new StringBuilder();
        for (char c : getWord().toCharArray()) {
            sb.append(seen.contains(c) ? c : '-');
        }
        return sb.toString();
    }

    @Override
    public String getWord() {
        return wordPool.get(wordPool.size() / 2);
    }
}
