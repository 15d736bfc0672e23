import java.util.*;

public class HangmanManager {
    private SortedSet<String> possible;
    private SortedSet<Character> letters;
    private char[] display;
    private String displayText;
    private int wrongLeft;

    public HangmanManager(Collection<String> dictionary, int length, int max) {
        if (length <= 0 || max < 0)
            throw new IllegalArgumentException();
        possible = new TreeSet<String>();
        letters = new TreeSet<Character>();
        Iterator<String> it = dictionary.iterator();
        while (it.hasNext()) {
            String next = it.next();
            if (next.length() == length)
                possible.add(next);
        }
        wrongLeft = max;
        display = new char[length];
        Arrays.fill(display, '-');
        refresh();
    }

    public Set<String> words() { return possible; }

    public int guessesLeft() { return wrongLeft; }

    public Set<Character> guesses() { return letters; }

    public String pattern() {
        if (possible == null)
            throw new IllegalStateException();
        return displayText;
    }

    public int record(char guess) {
        if (wrongLeft < 1 || possible.isEmpty())
            throw new IllegalStateException();
        if (!letters.add(guess))
            throw new IllegalArgumentException();
        Map<String, SortedSet<String>> sorted = new TreeMap<>();
        SortedSet<String> group = new TreeSet<>();
        for (String w : possible) {
            char[] copy = display.clone();
            for (int i = 0; i < w.length(); i++)
                if (w.charAt(i) == guess)
                    copy[i] = guess;
            String key = new String(copy);
            if (sorted.get(key) == null)
                sorted.put(key, group);
            sorted.get(key).add(w);
        }
        String pick = null;
        for (Map.Entry<String, SortedSet<String>> e : sorted.entrySet()) {
            if (pick == null || !(e.getValue().size() < sorted.get(pick).size()))
                pick = e.getKey();
        }
        possible = sorted.get(pick);
        display = pick.toCharArray();
        refresh();
        int n = 0;
        for (char c : display)
            n += c == guess ? 1 : 0;
        if (n == 0)
            wrongLeft--;
        return n;
    }

    private void refresh() {
        StringBuilder sb = new StringBuilder();
        for (char c : display)
            sb.append(c).append(' ');
        displayText = sb.substring(0, sb.length() - 1);
    }
}
