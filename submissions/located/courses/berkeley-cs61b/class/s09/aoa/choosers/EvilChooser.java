package aoa.choosers;

import edu.princeton.cs.algs4.In;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;

public class EvilChooser implements Chooser {
    /** Each row is {word, what the guesser would see if it were the word}. */
    private final LinkedList<String[]> rows = new LinkedList<>();
    private boolean debug = false;

    public EvilChooser(int wordLength, String dictionaryFile) {
        In in = new In(dictionaryFile);
        while (!in.isEmpty()) {
            String w = in.readString();
            if (w.length() == wordLength) {
                rows.add(new String[] {w, "-".repeat(w.length())});
            }
        }
        if (rows.isEmpty()) {
            throw wordLength < 1 ? new IllegalArgumentException() : new IllegalStateException();
        }
    }

    @Override
    public int makeGuess(char letter) {
        Map<String, Integer> votes = new HashMap<>();
        String leader = null;
        int lead = 0;
        for (String[] row : rows) {
            char[] view = row[1].toCharArray();
            for (int i = view.length - 1; i >= 0; i--) {
                if (row[0].charAt(i) == letter) {
                    view[i] = letter;
                }
            }
            row[1] = String.valueOf(view);
            int v = votes.getOrDefault(row[1], 0) + 1;
            votes.put(row[1], v);
            if (v > lead || v == lead && row[1].compareTo(leader) < 0) {
                lead = v;
                leader = row[1];
            }
        }
        if (debug) {
            System.out.println(votes + " => " + leader);
        }
        String winner = leader;
        rows.removeIf(row -> !row[1].equals(winner));
        return winner.split(java.util.regex.Pattern.quote("" + letter), -1).length - 1;
    }

    @Override
    public String getPattern() {
        return rows.getFirst()[1];
    }

    @Override
    public String getWord() {
        return rows.getLast()[0];
    }
}
