package aoa.choosers;

import java.util.*;

import edu.princeton.cs.algs4.StdRandom;
import aoa.utils.FileUtils;

public class EvilChooser implements Chooser {
    private char[] pattern;
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength < 1) {
            throw new IllegalArgumentException("too short");
        }
        pattern = new char[wordLength];
        Arrays.fill(pattern, '-');
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (wordPool.isEmpty()) {
            throw new IllegalStateException("no words");
        }
    }

    @Override
    public int makeGuess(char letter) {
        // first pass counts, second pass filters
        Map<String, Integer> freq = new TreeMap<>();
        for (String word : wordPool) {
            freq.merge(toPattern(word, letter), 1, Integer::sum);
        }
        int top = Collections.max(freq.values());
        String chosen = "";
        for (Map.Entry<String, Integer> entry : freq.entrySet()) {
            if (entry.getValue() == top) {
                chosen = entry.getKey();
                break;
            }
        }
        List<String> survivors = new ArrayList<>();
        for (String word : wordPool) {
            if (toPattern(word, letter).equals(chosen)) {
                survivors.add(word);
            }
        }
        wordPool = survivors;
        pattern = chosen.toCharArray();
        return chosen.length() - chosen.replace("" + letter, "").length();
    }

    private String toPattern(String word, char letter) {
        String result = "";
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) == letter) {
                result = result + letter;
            } else {
                result = result + "-";
            }
        }
        return result;
    }

    @Override
    public String getPattern() {
        return new String(pattern);
    }

    @Override
    public String getWord() {
        int r = StdRandom.uniform(wordPool.size());
        return wordPool.get(r);
    }
}
