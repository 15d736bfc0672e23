package hangman;

import java.io.File;
import java.io.IOException;
import java.util.Comparator;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

public class EvilHangmanGame implements IEvilHangmanGame {
    private static final boolean DEBUG = false;

    private Set<String> remaining = new TreeSet<>();
    private final SortedSet<Character> previousGuesses = new TreeSet<>();

    /**
     * Starts a new game of evil hangman using words from dictionary
     * with length wordLength.
     */
    @Override
    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        previousGuesses.clear();
        remaining = new TreeSet<>();
        try (Scanner reader = new Scanner(dictionary)) {
            reader.forEachRemaining(word -> {
                if (word.length() == wordLength) {
                    remaining.add(word.toLowerCase());
                }
            });
        }
        if (remaining.isEmpty()) {
            throw new EmptyDictionaryException("No usable words");
        }
    }

    /**
     * Make a guess in the current game.
     */
    @Override
    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        checkGuess(guess);
        char letter = Character.toLowerCase(guess);
        previousGuesses.add(letter);

        Map<String, Set<String>> buckets = remaining.stream()
                .collect(Collectors.groupingBy(word -> keyFor(word, letter), Collectors.toSet()));
        if (DEBUG) {
            buckets.forEach((key, bucket) -> System.out.println(key + " -> " + bucket.size()));
        }

        Comparator<String> bySize = Comparator.comparingInt(key -> buckets.get(key).size());
        String bestKey = buckets.keySet().stream()
                .max(bySize.thenComparingLong(this::blanks).thenComparing(this::backwards))
                .get();
        remaining = buckets.get(bestKey);
        return remaining;
    }

    private void checkGuess(char guess) throws GuessAlreadyMadeException {
        if (previousGuesses.contains(guess)) {
            throw new GuessAlreadyMadeException("Guess already made: " + guess);
        }
    }

    private String keyFor(String word, char letter) {
        char[] key = new char[word.length()];
        for (int i = 0; i < key.length; i++) {
            key[i] = word.charAt(i) == letter ? letter : '-';
        }
        return String.valueOf(key);
    }

    private long blanks(String key) {
        return key.chars().filter(c -> c == '-').count();
    }

    private String backwards(String key) {
        return new StringBuilder(key).reverse().toString();
    }

    @Override
    public SortedSet<Character> getGuessedLetters() {
        return previousGuesses;
    }
}
