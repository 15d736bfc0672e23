package aoa.choosers;

import aoa.utils.FileUtils;
import java.util.*;

public class EvilChooser implements Chooser {
    private String pattern;
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength < 1) {
            throw new IllegalArgumentException("Length must be positive.");
        }
        this.wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (this.wordPool.size() == 0) {
            throw new IllegalStateException("No words of that length.");
        }
        this.pattern = "-".repeat(wordLength);
    }

    @Override
    public int makeGuess(char letter) {
        Map<String, List<String>> families = getFamilies(letter);
        String best = getBest(families);
        this.pattern = best;
        this.wordPool = families.get(best);
        return occurrences(letter);
    }

    private Map<String, List<String>> getFamilies(char letter) {
        Map<String, List<String>> families = new TreeMap<>();
        for (String word : wordPool) {
            char[] chars = pattern.toCharArray();
            for (int i = 0; i < chars.length; i++) {
                if (word.charAt(i) == letter) {
                    chars[i] = letter;
                }
            }
            String key = String.valueOf(chars);
            if (families.containsKey(key)) {
                families.get(key).add(word);
            } else {
                List<String> family = new ArrayList<>();
                family.add(word);
                families.put(key, family);
            }
        }
        return families;
    }

    private String getBest(Map<String, List<String>> families) {
        String best = "";
        int bestSize = 0;
        for (String key : families.keySet()) {
            if (families.get(key).size() > bestSize) {
                best = key;
                bestSize = families.get(key).size();
            }
        }
        return best;
    }

    private int occurrences(char letter) {
        int total = 0;
        for (char c : pattern.toCharArray()) {
            if (c == letter) {
                total += 1;
            }
        }
        return total;
    }

    @Override
    public String getPattern() {
        return pattern;
    }

    @Override
    public String getWord() {
        return wordPool.get(0);
    }
}
