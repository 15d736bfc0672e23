import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class HangmanManager {
    private final List<String> originalWords;
    private List<String> activeWords;
    private final Set<Character> guessesMade = new TreeSet<>();
    private final Random rand = new Random();
    private StringBuilder secretPattern;
    private HangmanDifficulty roundDifficulty;
    private int maxWrong;
    private int numWrong;
    private boolean debugMode;

    /** Create a new HangmanManager from the provided set of words and phrases. */
    public HangmanManager(Set<String> words, boolean debugOn) {
        this(words);
        debugMode = debugOn;
    }

    /** Debugging is off. */
    public HangmanManager(Set<String> words) {
        originalWords = new ArrayList<>(words);
        activeWords = new ArrayList<>(words);
    }

    /** Get the number of words in this HangmanManager of the given length. */
    public int numWords(int length) {
        int matches = 0;
        for (String word : activeWords) {
            if (word.length() == length) {
                matches++;
            }
        }
        return matches;
    }

    /** Get ready for a new round of Hangman. */
    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        activeWords = new ArrayList<>();
        for (String word : originalWords) {
            if (word.length() == wordLen) {
                activeWords.add(word);
            }
        }
        secretPattern = new StringBuilder("-".repeat(wordLen));
        guessesMade.clear();
        roundDifficulty = diff;
        maxWrong = numGuesses;
        numWrong = 0;
    }

    public int numWordsCurrent() {
        return activeWords.size();
    }

    public int getGuessesLeft() {
        return maxWrong - numWrong;
    }

    public String getGuessesMade() {
        return guessesMade.toString();
    }

    public boolean alreadyGuessed(char guess) {
        return guessesMade.contains(guess);
    }

    public String getPattern() {
        return secretPattern.toString();
    }

    /** Update the game status based on the given guess. */
    public TreeMap<String, Integer> makeGuess(char guess) {
        if (alreadyGuessed(guess)) {
            throw new IllegalStateException("That letter has been guessed.");
        }
        guessesMade.add(guess);
        TreeMap<String, Integer> frequencies = new TreeMap<>();
        for (String word : activeWords) {
            frequencies.merge(buildPattern(word, guess), 1, Integer::sum);
        }
        String selected = selectPattern(frequencies);
        activeWords.removeIf(word -> !buildPattern(word, guess).equals(selected));
        secretPattern = new StringBuilder(selected);
        if (!selected.contains(String.valueOf(guess))) {
            numWrong++;
        }
        return frequencies;
    }

    private String buildPattern(String word, char guess) {
        StringBuilder built = new StringBuilder(secretPattern);
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) == guess) {
                built.setCharAt(i, guess);
            }
        }
        return built.toString();
    }

    private String selectPattern(TreeMap<String, Integer> frequencies) {
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(frequencies.entrySet());
        // sort is stable so ties stay in lexicographic order
        entries.sort((x, y) -> x.getValue().equals(y.getValue())
                ? revealed(x.getKey()) - revealed(y.getKey()) : y.getValue() - x.getValue());
        int cycle = roundDifficulty == HangmanDifficulty.EASY ? 2 : 4;
        if (roundDifficulty != HangmanDifficulty.HARD && guessesMade.size() % cycle == 0
                && entries.size() >= 2) {
            return entries.get(1).getKey();
        }
        if (debugMode) {
            System.out.println("DEBUGGING: Picking hardest list.");
        }
        return entries.get(0).getKey();
    }

    private int revealed(String pattern) {
        return pattern.replaceAll("-", "").length();
    }

    /** Return the secret word this HangmanManager finally ended up picking. */
    public String getSecretWord() {
        int index = rand.nextInt(activeWords.size() - 1);
        return activeWords.get(index);
    }
}
