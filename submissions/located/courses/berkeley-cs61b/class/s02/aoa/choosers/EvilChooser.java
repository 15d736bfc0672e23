package aoa.choosers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

import edu.princeton.cs.algs4.StdRandom;
import aoa.utils.FileUtils;

public class EvilChooser implements Chooser {
    private String pattern;
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength < 1) {
            throw new IllegalArgumentException("Word length must be at least 1.");
        }
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (wordPool.isEmpty()) {
            throw new IllegalStateException("No words of that length.");
        }
        pattern = "-".repeat(wordLength);
    }

    @Override
    public int makeGuess(char letter) {
        Map<String, List<String>> families = getFamilies(letter);
        pattern = largestFamily(families);
        wordPool = families.get(pattern);
        return occurrences(letter);
    }

    /** Maps each possible next pattern to the words that match it. */
    private Map<String, List<String>> getFamilies(char letter) {
        Map<String, List<String>> families = new HashMap<>();
        for (String word : wordPool) {
            char[] next = pattern.toCharArray();
            for (int i = 0; i < next.length; i++) {
                if (word.charAt(i) == letter) {
                    next[i] = letter;
                }
            }
            families.computeIfAbsent(new String(next), k -> new ArrayList<>()).add(word);
        }
        return families;
    }

    /** Returns the pattern with the most words. */
    private String largestFamily(Map<String, List<String>> families) {
        String largest = null;
        int max = 0;
        for (String key : families.keySet()) {
            if (families.get(key).size() > max) {
                max = families.get(key).size();
                largest = key;
            }
        }
        return largest;
    }

    private int occurrences(char letter) {
        int count = 0;
        for (char c : pattern.toCharArray()) {
            if (c == letter) {
                count += 1;
            }
        }
        return count;
    }

    @Override
    public String getPattern() {
        return pattern;
    }

    @Override
    public String getWord() {
        return wordPool.get(StdRandom.uniform(wordPool.size()));
    }
}
