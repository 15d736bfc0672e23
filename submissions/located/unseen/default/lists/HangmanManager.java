import java.util.*;

public class HangmanManager {
    private Set<String> candidates;
    private Set<Character> history;
    private char[] slots;
    private String display;
    private int lives;

    public HangmanManager(Collection<String> dictionary, int length, int max) {
        checkArguments(length, max);
        candidates = new TreeSet<>(dictionary);
        candidates.removeIf(word -> word.length() != length);
        history = new TreeSet<>();
        slots = new char[length];
        Arrays.fill(slots, '-');
        lives = max;
        redraw();
    }

    private void checkArguments(int length, int max) {
        if (length < 1 || max < 0) {
            throw new IllegalArgumentException();
        }
    }

    private void redraw() {
        display = "" + slots[0];
        for (int i = 1; i < slots.length; i++) {
            display = display + " " + slots[i];
        }
    }

    public Set<String> words() {
        return candidates;
    }

    public int guessesLeft() {
        return lives;
    }

    public Set<Character> guesses() {
        return history;
    }

    public String pattern() {
        if (candidates.isEmpty()) {
            throw new IllegalStateException();
        }
        return display;
    }

    public int record(char guess) {
        if (candidates.isEmpty() || lives == 0) {
            throw new IllegalStateException();
        } else if (history.contains(guess)) {
            throw new IllegalArgumentException();
        }
        history.add(guess);
        String winner = mostCommonMask(guess);
        List<String> losers = new ArrayList<>();
        for (String word : candidates) {
            if (!mask(word, guess).equals(winner)) {
                losers.add(word);
            }
        }
        for (String word : losers) {
            candidates.remove(word);
        }
        int found = 0;
        for (int i = 0; i < winner.length(); i++) {
            if (winner.charAt(i) == guess) {
                slots[i] = guess;
                found++;
            }
        }
        redraw();
        lives -= found > 0 ? 0 : 1;
        return found;
    }

    private String mostCommonMask(char guess) {
        Map<String, Integer> counts = new TreeMap<>();
        for (String word : candidates) {
            String mask = mask(word, guess);
            if (counts.containsKey(mask)) {
                counts.put(mask, counts.get(mask) + 1);
            } else {
                counts.put(mask, 1);
            }
        }
        String winner = null;
        for (String mask : counts.keySet()) {
            if (winner == null || counts.get(mask) > counts.get(winner)) {
                winner = mask;
            }
        }
        return winner;
    }

    private String mask(String word, char guess) {
        String mask = "";
        for (int i = 0; i < word.length(); i++) {
            mask += word.charAt(i) == guess ? guess : '-';
        }
        return mask;
    }
}
