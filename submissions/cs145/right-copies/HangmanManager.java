import java.util.*;
import java.util.stream.Collectors;

public class HangmanManager {
    private final List<Character> tried = new ArrayList<>();
    private final int allowed;
    private List<String> pool;
    private char[] shown;
    private int wrong;

    public HangmanManager(List<String> dictionary, int length, int max) {
        if (dictionary.isEmpty() || length <= 0 || max < 0)
            throw new IllegalArgumentException("Bad game.");
        pool = dictionary.stream().filter(w -> w.length() == length).distinct().toList();
        allowed = max;
        shown = new char[length];
        Arrays.fill(shown, '-');
    }

    public Set<String> words() { return new TreeSet<>(pool); }

    public int guessesLeft() { return allowed - wrong; }

    public Set<Character> guesses() { return new TreeSet<>(tried); }

    public String pattern() {
        if (pool.isEmpty()) throw new IllegalStateException("No words.");
        return String.join(" ", new String(shown).split(""));
    }

    public int record(char guess) {
        if (tried.contains(guess)) throw new IllegalArgumentException("Already guessed.");
        if (pool.isEmpty() || wrong == allowed) throw new IllegalStateException("Game over.");
        tried.add(guess);
        TreeMap<String, List<String>> groups = pool.stream().collect(
            Collectors.groupingBy(w -> with(w, guess), TreeMap::new, Collectors.toList()));
        String best = groups.firstKey();
        for (String key : groups.keySet())
            if (groups.get(key).size() > groups.get(best).size()) best = key;
        pool = groups.get(best);
        shown = best.toCharArray();
        int hits = (int) best.chars().filter(c -> c == guess).count();
        if (hits == 0) wrong++;
        return hits;
    }

    private String with(String word, char guess) {
        char[] next = shown.clone();
        for (int i = word.indexOf(guess); i != -1; i = word.indexOf(guess, i + 1)) next[i] = guess;
        return new String(next);
    }
}
