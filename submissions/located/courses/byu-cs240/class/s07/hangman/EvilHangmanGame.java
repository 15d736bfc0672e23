package hangman;

import java.io.File;
import java.io.IOException;
import java.util.*;

/*
 * No map in this one. I sort the words so every group sits together, with the
 * groups in tie-breaker order, and then take the first longest run.
 */
public class EvilHangmanGame implements IEvilHangmanGame {
    private String[] pool = new String[0];
    private String tried = "";

    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        tried = "";
        try (Scanner file = new Scanner(dictionary)) {
            pool = file.tokens().filter(t -> t.length() == wordLength)
                    .map(String::toLowerCase).distinct().toArray(String[]::new);
        }
        if (pool.length == 0) {
            throw new EmptyDictionaryException();
        }
    }

    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        final char c = Character.toLowerCase(guess);
        if (tried.indexOf(c) >= 0) {
            throw new GuessAlreadyMadeException();
        }
        tried += c;

        Arrays.sort(pool, (x, y) -> order(x, y, c));
        int from = 0, to = 0, runStart = 0;
        for (int i = 1; i <= pool.length; i++) {
            if (i == pool.length || order(pool[runStart], pool[i], c) != 0) {
                if (i - runStart > to - from) {
                    from = runStart;
                    to = i;
                }
                runStart = i;
            }
        }
        pool = Arrays.copyOfRange(pool, from, to);
        return new LinkedHashSet<>(Arrays.asList(pool));
    }

    private static int order(String x, String y, char c) {
        int extra = 0;
        int side = 0;
        for (int i = 0; i < x.length(); i++) {
            int d = (x.charAt(i) == c ? 1 : 0) - (y.charAt(i) == c ? 1 : 0);
            extra += d;
            if (d != 0) {
                side = -d; // last difference is the one that counts
            }
        }
        return extra != 0 ? extra : side;
    }

    public SortedSet<Character> getGuessedLetters() {
        TreeSet<Character> set = new TreeSet<>();
        for (char c : tried.toCharArray()) {
            set.add(c);
        }
        return set;
    }
}
