package aoa.choosers;

import java.util.*;
import edu.princeton.cs.algs4.StdRandom;
import aoa.utils.FileUtils;

public class EvilChooser implements Chooser {
    private String pattern;
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        // TODO: Fill in this constructor.
        if (wordLength < 0) {
            throw new IllegalArgumentException();
        }
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (wordPool.size() == 0) {
            throw new IllegalStateException();
        }
        pattern = "";
        for (int i = 0; i < wordLength; i++) {
            pattern += "-";
        }
    }

    @Override
    public int makeGuess(char letter) {
        // TODO: Fill in this method.
        TreeMap<String, List<String>> map = new TreeMap<>();
        for (String w : wordPool) {
            String p = "";
            for (int i = 0; i < w.length(); i++) {
                if (w.charAt(i) == letter) {
                    p += letter;
                } else {
                    p += pattern.charAt(i);
                }
            }
            if (!map.containsKey(p)) {
                map.put(p, new ArrayList<>());
            }
            map.get(p).add(w);
        }
        int most = 0;
        for (String p : map.keySet()) {
            if (map.get(p).size() >= most) {
                most = map.get(p).size();
                pattern = p;
            }
        }
        wordPool = map.get(pattern);
        int times = 0;
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.charAt(i) == letter) {
                times++;
            }
        }
        return times;
    }

    @Override
    public String getPattern() {
        // TODO: Fill in this method.
        return pattern;
    }

    @Override
    public String getWord() {
        // TODO: Fill in this method.
        return wordPool.get(0);
    }
}
