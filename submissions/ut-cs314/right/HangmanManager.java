import java.util.*;

public class HangmanManager {
    private final Set<String> dictionary;
    private final boolean debug;
    private ArrayList<String> active;
    private TreeSet<Character> guessed = new TreeSet<>();
    private HangmanDifficulty difficulty;
    private String pattern;
    private int guessesLeft;
    private int turn;

    public HangmanManager(Set<String> words, boolean debugOn) {
        if (words == null || words.size() == 0) {
            throw new IllegalArgumentException("words may not be empty");
        }
        dictionary = new HashSet<>(words);
        debug = debugOn;
    }

    public HangmanManager(Set<String> words) {
        this(words, false);
    }

    public int numWords(int length) {
        int count = 0;
        for (String word : dictionary) {
            if (word.length() == length) {
                count++;
            }
        }
        return count;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        if (numWords(wordLen) == 0 || numGuesses < 1) {
            throw new IllegalArgumentException("no such round");
        }
        active = new ArrayList<>();
        for (String word : dictionary) {
            if (word.length() == wordLen) {
                active.add(word);
            }
        }
        guessed.clear();
        difficulty = diff;
        pattern = "-".repeat(wordLen);
        guessesLeft = numGuesses;
        turn = 0;
    }

    public int numWordsCurrent() {
        return active.size();
    }

    public int getGuessesLeft() {
        return guessesLeft;
    }

    public String getGuessesMade() {
        return guessed.toString();
    }

    public boolean alreadyGuessed(char guess) {
        return guessed.contains(guess);
    }

    public String getPattern() {
        return pattern;
    }

    public TreeMap<String, Integer> makeGuess(char guess) {
        if (guessed.contains(guess)) {
            throw new IllegalStateException("already guessed " + guess);
        }
        guessed.add(guess);
        turn++;
        Map<String, Family> families = new HashMap<>();
        for (String word : active) {
            families.computeIfAbsent(reveal(word, guess), Family::new).words.add(word);
        }
        ArrayList<Family> ranked = new ArrayList<>(families.values());
        Collections.sort(ranked);
        Family kept = ranked.get(isEasyTurn() && ranked.size() > 1 ? 1 : 0);
        if (kept.pattern.equals(pattern)) {
            guessesLeft--;
        }
        pattern = kept.pattern;
        active = kept.words;
        if (debug) {
            System.out.println("DEBUGGING: New pattern is: " + pattern);
        }
        TreeMap<String, Integer> sizes = new TreeMap<>();
        for (Family family : ranked) {
            sizes.put(family.pattern, family.words.size());
        }
        return sizes;
    }

    public String getSecretWord() {
        return active.get(new Random().nextInt(active.size()));
    }

    private boolean isEasyTurn() {
        return difficulty == HangmanDifficulty.EASY && turn % 2 == 0
                || difficulty == HangmanDifficulty.MEDIUM && turn % 4 == 0;
    }

    private String reveal(String word, char guess) {
        StringBuilder next = new StringBuilder(pattern);
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) == guess) {
                next.setCharAt(i, guess);
            }
        }
        return next.toString();
    }

    private static class Family implements Comparable<Family> {
        private final String pattern;
        private final ArrayList<String> words = new ArrayList<>();

        private Family(String pattern) {
            this.pattern = pattern;
        }

        private int dashes() {
            return pattern.length() - pattern.replace("-", "").length();
        }

        public int compareTo(Family other) {
            if (words.size() != other.words.size()) {
                return other.words.size() - words.size();
            }
            if (dashes() != other.dashes()) {
                return other.dashes() - dashes();
            }
            return pattern.compareTo(other.pattern);
        }
    }
}
