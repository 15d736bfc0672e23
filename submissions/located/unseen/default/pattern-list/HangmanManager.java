// Evil hangman. I list the patterns and then look for the most popular one.
import java.util.*;

public class HangmanManager {
    private SortedSet<String> possible;
    private SortedSet<Character> letters;
    private int chances;
    private String view;

    public HangmanManager(Collection<String> dictionary, int length, int max) {
        if (max < 0 || length < 1)
            throw new IllegalArgumentException("Invalid input");
        possible = new TreeSet<>();
        letters = new TreeSet<>();
        chances = max;
        for (String entry : dictionary)
            if (entry.length() == length)
                possible.add(entry);
        view = hide("?".repeat(length));
    }

    public Set<String> words() { return possible; }

    public int guessesLeft() { return chances; }

    public Set<Character> guesses() { return letters; }

    public String pattern() {
        checkWords();
        return view;
    }

    public int record(char guess) {
        checkWords();
        if (chances <= 0)
            throw new IllegalStateException("No chances");
        if (!letters.add(guess))
            throw new IllegalArgumentException("Guessed before");
        Map<String, Integer> sizes = new HashMap<>();
        List<String> patterns = allPatterns(sizes);
        int bestIndex = 0;
        for (int i = 1; i < patterns.size(); i++) {
            if (sizes.get(patterns.get(i)) > sizes.get(patterns.get(bestIndex)))
                bestIndex = i;
        }
        view = patterns.get(bestIndex);
        possible = matching(view);
        int hits = howMany(view, guess);
        if (hits < 1)
            chances -= 1;
        return hits;
    }

    private void checkWords() {
        if (possible.isEmpty())
            throw new IllegalStateException("No words");
    }

    private List<String> allPatterns(Map<String, Integer> sizes) {
        List<String> list = new ArrayList<>();
        for (String entry : possible) {
            String hidden = hide(entry);
            if (!sizes.containsKey(hidden))
                list.add(hidden);
            sizes.put(hidden, sizes.getOrDefault(hidden, 0) + 1);
        }
        Collections.sort(list);
        return list;
    }

    private SortedSet<String> matching(String wanted) {
        SortedSet<String> result = new TreeSet<>();
        for (String entry : possible)
            if (hide(entry).equals(wanted))
                result.add(entry);
        return result;
    }

    private String hide(String entry) {
        String[] parts = new String[entry.length()];
        for (int i = 0; i < parts.length; i++)
            parts[i] = letters.contains(entry.charAt(i)) ? "" + entry.charAt(i) : "-";
        return String.join(" ", parts);
    }

    private int howMany(String text, char letter) {
        int n = 0;
        int at = text.indexOf(letter);
        while (at >= 0) {
            n++;
            at = text.indexOf(letter, at + 1);
        }
        return n;
    }
}
