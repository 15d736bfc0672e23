import java.util.*;

/*
 * The possible words always sit at the front of one array (first `size` slots),
 * like the array based list from lecture.
 */
public class HangmanManager {
    private final String[] con;
    private final boolean trace;
    private final LinkedList<Character> sortedGuesses = new LinkedList<>();
    private int size;
    private int remaining;
    private String schedule; // H = hardest, S = second hardest, repeats
    private String shown;

    public HangmanManager(Set<String> words) {
        this(words, false);
    }

    public HangmanManager(Set<String> words, boolean debugOn) {
        con = words.toArray(new String[0]);
        trace = debugOn;
    }

    public int numWords(int length) {
        int n = 0;
        for (String s : con) {
            n += s.length() == length ? 1 : 0;
        }
        return n;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        size = 0;
        for (int i = 0; i < con.length; i++) {
            if (con[i].length() == wordLen) {
                keep(i);
            }
        }
        schedule = new String[] {"HS", "HHHS", "H"}[diff.ordinal()];
        shown = new String(new char[wordLen]).replace('\0', '-');
        remaining = numGuesses;
        sortedGuesses.clear();
    }

    private void keep(int i) {
        String temp = con[size];
        con[size++] = con[i];
        con[i] = temp;
    }

    public TreeMap<String, Integer> makeGuess(char guess) {
        int spot = Collections.binarySearch(sortedGuesses, guess);
        if (spot >= 0) {
            throw new IllegalStateException(guess + " was already used");
        }
        char plan = schedule.charAt(sortedGuesses.size() % schedule.length());
        sortedGuesses.add(-spot - 1, guess);

        String[] keys = new String[size];
        TreeMap<String, Integer> freq = new TreeMap<>();
        for (int i = 0; i < size; i++) {
            keys[i] = overlay(con[i], guess, 0);
            freq.compute(keys[i], (k, v) -> v == null ? 1 : v + 1);
        }
        // zero padded so that plain String order is hardest first
        TreeMap<String, String> rank = new TreeMap<>();
        for (String k : freq.keySet()) {
            rank.put(String.format("%09d%04d%s", size - freq.get(k), k.replace("-", "").length(), k), k);
        }
        if (plan == 'S' && rank.size() != 1) {
            rank.pollFirstEntry();
        }
        shown = rank.firstEntry().getValue();
        size = 0;
        for (int i = 0; i < keys.length; i++) {
            if (keys[i].equals(shown)) {
                keep(i);
            }
        }
        remaining -= shown.indexOf(guess) == -1 ? 1 : 0;
        if (trace) {
            System.out.println("DEBUGGING: " + shown + " has " + size + " words");
        }
        return freq;
    }

    private String overlay(String word, char guess, int i) {
        if (i == word.length()) {
            return "";
        }
        return (word.charAt(i) == guess ? guess : shown.charAt(i)) + overlay(word, guess, i + 1);
    }

    public int numWordsCurrent() { return size; }
    public int getGuessesLeft() { return remaining; }
    public String getGuessesMade() { return sortedGuesses.toString(); }
    public boolean alreadyGuessed(char guess) { return sortedGuesses.contains(guess); }
    public String getPattern() { return shown; }
    public String getSecretWord() { return con[size - 1]; }
}
