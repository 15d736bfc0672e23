package aoa.choosers;

import aoa.utils.FileUtils;
import edu.princeton.cs.algs4.StdRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class EvilChooser implements Chooser {
    private String pattern;
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength < 1) {
            throw new IllegalArgumentException();
        }
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (wordPool.isEmpty()) {
            throw new IllegalStateException();
        }
        pattern = "-".repeat(wordLength);
    }

    @Override
    public int makeGuess(char letter) {
        Map<String, List<String>> families = new TreeMap<>();
        for (String word : wordPool) {
            String key = patternFor(word, letter);
            families.putIfAbsent(key, new ArrayList<>());
            families.get(key).add(word);
        }
        int most = 0;
        for (Map.Entry<String, List<String>> family : families.entrySet()) {
            if (family.getValue().size() > most) {
                most = family.getValue().size();
                pattern = family.getKey();
            }
        }
        wordPool = families.get(pattern);
        int occurrences = 0;
        for (char c : pattern.toCharArray()) {
            if (c == letter) {
                occurrences++;
            }
        }
        return occurrences;
    }

    @Override
    public String getPattern() {
        return pattern;
    }

    @Override
    public String getWord() {
        return wordPool.get(StdRandom.uniform(wordPool.size()));
    }

    private String patternFor(String word, char letter) {
        char[] chars = pattern.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (word.charAt(i) == letter) {
                chars[i] = letter;
            }
        }
        return new String(chars);
    }
}
