package aoa.choosers;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

import edu.princeton.cs.algs4.StdRandom;
import aoa.utils.FileUtils;

public class EvilChooser implements Chooser {
    private String pattern;
    private List<String> wordPool;

    public EvilChooser(int wordLength, String dictionaryFile) {
        wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        if (wordLength < 1 || wordPool.size() == 0) {
            throw new IllegalArgumentException("Invalid word length");
        }
        StringBuilder dashes = new StringBuilder();
        for (int x = 0; x < wordLength; x++) {
            dashes.append('-');
        }
        pattern = dashes.toString();
    }

    @Override
    public int makeGuess(char letter) {
        Map<String, Integer> counts = new TreeMap<>();
        for (String word : wordPool) {
            String p = patternOf(word, letter);
            if (counts.containsKey(p)) {
                counts.put(p, counts.get(p) + 1);
            } else {
                counts.put(p, 1);
            }
        }

        String newPattern = pattern;
        int highest = -1;
        for (String p : counts.keySet()) {
            if (counts.get(p) > highest) {
                highest = counts.get(p);
                newPattern = p;
            }
        }
        prune(newPattern, letter);
        pattern = newPattern;

        int answer = 0;
        for (int x = 0; x < pattern.length(); x++) {
            answer += pattern.charAt(x) == letter ? 1 : 0;
        }
        return answer;
    }

    /* get rid of words from the other families */
    public void prune(String keep, char letter) {
        for (int x = 0; x < wordPool.size(); x++) {
            if (!patternOf(wordPool.get(x), letter).equals(keep)) {
                wordPool.remove(x);
            }
        }
    }

    /* ex: good, o gives -oo- */
    public String patternOf(String word, char letter) {
        char[] chars = pattern.toCharArray();
        for (int x = 0; x < chars.length; x++) {
            if (word.charAt(x) == letter) {
                chars[x] = letter;
            }
        }
        return new String(chars);
    }

    @Override
    public String getPattern() {
        return pattern;
    }

    @Override
    public String getWord() {
        if (wordPool.size() == 1) {
            return wordPool.get(0);
        }
        return wordPool.get(StdRandom.uniform(wordPool.size()));
    }
}
