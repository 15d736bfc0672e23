package aoa.choosers;

import aoa.utils.FileUtils;
import java.util.*;

public class EvilChooser implements Chooser {
    private String pattern = "";
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength < 1) {
            throw new IllegalArgumentException();
        }
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (wordPool.isEmpty()) {
            throw new IllegalStateException();
        }
        while (pattern.length() < wordLength) {
            pattern += "-";
        }
    }

    public int makeGuess(char letter) {
        Map<String, List<String>> map = new TreeMap<>();
        for (String word : wordPool) {
            String key = "";
            for (int i = 0; i < word.length(); i++) {
                key += word.charAt(i) == letter ? letter : '-';
            }
            List<String> family = map.getOrDefault(key, new ArrayList<>());
            family.add(word);
            map.put(key, family);
        }
        int max = 0;
        List<String> kept = null;
        for (String key : map.keySet()) {
            if (map.get(key).size() >= max) {
                max = map.get(key).size();
                kept = map.get(key);
                pattern = key;
            }
        }
        wordPool = kept;
        int count = 0;
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.charAt(i) == letter) {
                count++;
            }
        }
        return count;
    }

    public String getPattern() {
        return pattern;
    }

    public String getWord() {
        return wordPool.get(0);
    }
}
