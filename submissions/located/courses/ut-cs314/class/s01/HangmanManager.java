import java.util.*;

/**
 * Manages the details of EvilHangman. This class keeps
 * track of the possible words from a dictionary during
 * rounds of hangman, based on guesses so far.
 */
public class HangmanManager {
    private static final int EASY_CYCLE = 2;
    private static final int MEDIUM_CYCLE = 4;

    private final Set<String> dictionary;
    private final boolean debugOn;
    private List<String> active;
    private TreeSet<Character> guessed;
    private HangmanDifficulty difficulty;
    private String pattern;
    private int guessesLeft;

    // pre: words != null, words.size() > 0
    public HangmanManager(Set<String> words, boolean debugOn) {
        if (words == null || words.isEmpty()) {
            throw new IllegalArgumentException("Violation of precondition: HangmanManager");
        }
        dictionary = new HashSet<>(words);
        this.debugOn = debugOn;
    }

    public HangmanManager(Set<String> words) {
        this(words, false);
    }

    public int numWords(int length) {
        return wordsOfLength(length).size();
    }

    private List<String> wordsOfLength(int length) {
        List<String> result = new ArrayList<>();
        for (String word : dictionary) {
            if (word.length() == length) {
                result.add(word);
            }
        }
        return result;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        active = wordsOfLength(wordLen);
        guessed = new TreeSet<>();
        difficulty = diff;
        guessesLeft = numGuesses;
        pattern = "-".repeat(wordLen);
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

    // pre: !alreadyGuessed(guess)
    public TreeMap<String, Integer> makeGuess(char guess) {
        if (!guessed.add(guess)) {
            throw new IllegalStateException("Already guessed " + guess);
        }
        Map<String, Family> families = new HashMap<>();
        for (String word : active) {
            families.computeIfAbsent(patternFor(word), Family::new).words.add(word);
        }
        List<Family> ranked = new ArrayList<>(families.values());
        Collections.sort(ranked);
        Family chosen = ranked.get(ranked.size() > 1 && goEasy() ? 1 : 0);
        if (debugOn) {
            System.out.println("DEBUGGING: New pattern is: " + chosen.key);
        }
        if (chosen.key.equals(pattern)) {
            guessesLeft--;
        }
        pattern = chosen.key;
        active = chosen.words;

        TreeMap<String, Integer> sizes = new TreeMap<>();
        for (Family family : ranked) {
            sizes.put(family.key, family.words.size());
        }
        return sizes;
    }

    private boolean goEasy() {
        return difficulty == HangmanDifficulty.EASY && guessed.size() % EASY_CYCLE == 0
                || difficulty == HangmanDifficulty.MEDIUM && guessed.size() % MEDIUM_CYCLE == 0;
    }

    private String patternFor(String word) {
        StringBuilder sb = new StringBuilder();
        for (char c : word.toCharArray()) {
            sb.append(guessed.contains(c) ? c : '-');
        }
        return sb.toString();
    }

    public String getSecretWord() {
        return active.get(new Random().nextInt(active.size()));
    }

    private static class Family implements Comparable<Family> {
        private final String key;
        private final List<String> words = new ArrayList<>();

        private Family(String key) {
            this.key = key;
        }

        // harder families come first
        public int compareTo(Family other) {
            if (words.size() != other.words.size()) {
                return other.words.size() - words.size();
            }
            return key.compareTo(other.key);
        }
    }
}
