import java.util.*;

public class HangmanManager {
    private Set<String> allWords;
    private List<String> active;
    private TreeSet<Character> made = new TreeSet<>();
    private String shown;
    private int strikes;
    private int turn;
    private HangmanDifficulty level;

    public HangmanManager(Set<String> words, boolean debugOn) {
        allWords = new TreeSet<>(words);
    }

    public HangmanManager(Set<String> words) {
        this(words, false);
    }

    public int numWords(int length) {
        int total = 0;
        for (String w : allWords) {
            if (w.length() == length) {
                total++;
            }
        }
        return total;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        active = new ArrayList<>();
        for (String w : allWords) {
            if (w.length() == wordLen) {
                active.add(w);
            }
        }
        made.clear();
        turn = 0;
        strikes = numGuesses;
        level = diff;
        shown = "-".repeat(wordLen);
    }

    public int numWordsCurrent() {
        return active.size();
    }

    public int getGuessesLeft() {
        return strikes;
    }

    public String getGuessesMade() {
        return made.toString();
    }

    public boolean alreadyGuessed(char guess) {
        return made.contains(guess);
    }

    public String getPattern() {
        return shown;
    }

    public TreeMap<String, Integer> makeGuess(char guess) {
        made.add(guess);
        turn++;
        TreeMap<String, Integer> counts = new TreeMap<>();
        for (String w : active) {
            String p = patternOf(w);
            counts.put(p, counts.getOrDefault(p, 0) + 1);
        }
        TreeMap<String, Integer> choices = new TreeMap<>(counts);
        String choice = hardest(choices);
        boolean mercy = level == HangmanDifficulty.EASY && turn % 2 == 0
                || level == HangmanDifficulty.MEDIUM && turn % 4 == 0;
        if (mercy && choices.size() > 1) {
            choices.remove(choice);
            choice = hardest(choices);
        }
        for (int i = active.size() - 1; i >= 0; i--) {
            if (!patternOf(active.get(i)).equals(choice)) {
                active.remove(i);
            }
        }
        if (choice.indexOf(guess) == -1) {
            strikes--;
        }
        shown = choice;
        return counts;
    }

    private String patternOf(String w) {
        String p = "";
        for (char c : w.toCharArray()) {
            p += made.contains(c) ? c : '-';
        }
        return p;
    }

    private String hardest(TreeMap<String, Integer> choices) {
        String best = choices.firstKey();
        for (String p : choices.keySet()) {
            int gap = choices.get(p) - choices.get(best);
            if (gap > 0 || gap == 0 && blanks(p) > blanks(best)) {
                best = p;
            }
        }
        return best;
    }

    private int blanks(String p) {
        return p.length() - p.replace("-", "").length();
    }

    public String getSecretWord() {
        return active.get(0);
    }
}
