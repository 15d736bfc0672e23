package aoa.choosers;

import aoa.utils.FileUtils;
import java.util.*;

public class EvilChooser implements Chooser {
    private String pattern = "";
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength <= 0) throw new IllegalArgumentException();
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (wordPool.isEmpty()) throw new IllegalStateException();
        while (pattern.length() < wordLength) {
            pattern += "-";
        }
    }

    @Override
    public int makeGuess(char letter) {
        TreeMap<String, Integer> freq = new TreeMap<>();
        for (String w : wordPool) {
            String p = apply(w, letter);
            if (freq.containsKey(p)) {
                freq.put(p, freq.get(p) + 1);
            } else {
                freq.put(p, 1);
            }
        }
        int most = Collections.max(freq.values());
        String chosen = null;
        for (String p : freq.keySet()) {
            if (freq.get(p) == most) {
                chosen = p;
                break;
            }
        }
        List<String> keep = new ArrayList<>();
        for (String w : wordPool) {
            if (apply(w, letter).equals(chosen)) {
                keep.add(w);
            }
        }
        wordPool = keep;
        pattern = chosen;
        int times = 0;
        for (int i = 0; i < chosen.length(); i++) {
            if (chosen.charAt(i) == letter) times++;
        }
        return times;
    }

    private String apply(String w, char letter) {
        String out = "";
        for (int i = 0; i < w.length(); i++) {
            if (w.charAt(i) == letter) {
                out += letter;
            } else {
                out += pattern.charAt(i);
            }
        }
        return out;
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
