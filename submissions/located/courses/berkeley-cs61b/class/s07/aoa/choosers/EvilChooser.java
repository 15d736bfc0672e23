package aoa.choosers;

import edu.princeton.cs.algs4.StdRandom;
import aoa.utils.FileUtils;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

public class EvilChooser implements Chooser {
    private String chosenWord;
    private String pattern;
    private List<String> wordPool;

    // mostly the same as RandomChooser
    public EvilChooser(int wordLength, String dictionaryFile) {
        if (wordLength < 1) {
            throw new IllegalArgumentException("wordLength is less than one");
        }
        this.wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
        int numWords = wordPool.size();
        if (numWords == 0) {
            throw new IllegalStateException("no words found of wordLength");
        }
        int randomlyChosenWordNumber = StdRandom.uniform(numWords);
        this.chosenWord = wordPool.get(randomlyChosenWordNumber);
        this.pattern = chosenWord.replaceAll(".", "-");
    }

    @Override
    public int makeGuess(char letter) {
        Map<String, List<String>> groups = wordPool.stream()
                .collect(Collectors.groupingBy(w -> reveal(w, letter), TreeMap::new, Collectors.toList()));

        Map.Entry<String, List<String>> evilest = null;
        for (var group : groups.entrySet()) {
            if (evilest == null || group.getValue().size() > evilest.getValue().size()) {
                evilest = group;
            }
        }
        this.pattern = evilest.getKey();
        this.wordPool = evilest.getValue();
        return (int) pattern.chars().filter(ch -> ch == letter).count();
    }

    private String reveal(String word, char letter) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < word.length(); i++) {
            out.append(word.charAt(i) == letter ? letter : pattern.charAt(i));
        }
        return out.toString();
    }

    @Override
    public String getPattern() {
        return this.pattern;
    }

    @Override
    public String getWord() {
        return this.chosenWord;
    }
}
