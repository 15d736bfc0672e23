package aoa.choosers;

import java.util.List;
import java.util.ArrayList;
import java.util.TreeMap;
import aoa.utils.FileUtils;

public class EvilChooser implements Chooser {
    private String pattern = "";
    private List<String> wordPool = new ArrayList<>();
    private int n;

    public EvilChooser(int wordLength, String dictionaryFile) {
        n = wordLength;
        if (n < 1) { throw new IllegalArgumentException(); }
        for (String s : FileUtils.readWords(dictionaryFile)) {
            if (s.length() == n) { wordPool.add(s); }
        }
        if (wordPool.size() < 1) { throw new IllegalStateException(); }
        while (pattern.length() < n) { pattern = pattern.concat("-"); }
    }

    @Override
    public int makeGuess(char letter) {
        TreeMap<String, ArrayList<String>> fams = new TreeMap<>();
        for (int j = 0; j < wordPool.size(); j++) {
            String s = wordPool.get(j);
            String temp = pattern;
            for (int i = 0; i < n; i++) {
                if (s.charAt(i) == letter) {
                    temp = temp.substring(0, i) + letter + temp.substring(i + 1);
                }
            }
            if (fams.get(temp) == null) {
                ArrayList<String> lst = new ArrayList<>();
                lst.add(s);
                fams.put(temp, lst);
            } else {
                fams.get(temp).add(s);
            }
        }
        // System.out.println(fams);
        String bestKey = fams.firstKey();
        for (String k : fams.keySet()) {
            if (fams.get(k).size() > fams.get(bestKey).size()) {
                bestKey = k;
            }
        }
        if (bestKey.equals(pattern)) {
            // wrong guess
            return 0;
        }
        pattern = bestKey;
        wordPool = fams.get(bestKey);
        int cnt = 0;
        for (int i = 0; i < n; i++) {
            if (pattern.charAt(i) == letter) { cnt++; }
        }
        return cnt;
    }

    @Override
    public String getPattern() { return pattern; }

    @Override
    public String getWord() { return wordPool.get(0); }
}
