package hangman;

import java.io.File;
import java.io.IOException;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {

    private class Partition {
        long mask;
        Set<String> words = new HashSet<>();

        Partition(long mask) {
            this.mask = mask;
        }
    }

    private Set<String> possibleWords = new HashSet<>();
    private final SortedSet<Character> guessedLetters = new TreeSet<>();

    @Override
    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        guessedLetters.clear();
        if (wordLength <= 0) {
            throw new EmptyDictionaryException("Word length must be positive");
        }
        loadWords(dictionary, wordLength);
    }

    private void loadWords(File file, int wordLength) throws IOException, EmptyDictionaryException {
        Scanner scanner = new Scanner(file);
        if (!scanner.hasNext()) {
            scanner.close();
            throw new EmptyDictionaryException("The dictionary is empty");
        }
        while (scanner.hasNext()) {
            String next = scanner.next();
            if (next.length() == wordLength) {
                possibleWords.add(next.toLowerCase());
            }
        }
        scanner.close();
    }

    @Override
    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        guess = Character.toLowerCase(guess);
        if (guessedLetters.contains(guess)) {
            throw new GuessAlreadyMadeException("You already used that letter");
        }
        guessedLetters.add(guess);

        Map<Long, Partition> partitions = new HashMap<>();
        for (String word : possibleWords) {
            long mask = maskOf(word, guess);
            partitions.putIfAbsent(mask, new Partition(mask));
            partitions.get(mask).words.add(word);
        }

        List<Partition> ranked = new ArrayList<>(partitions.values());
        Collections.sort(ranked, new Comparator<Partition>() {
            @Override
            public int compare(Partition p1, Partition p2) {
                if (p1.words.size() != p2.words.size()) {
                    return p2.words.size() - p1.words.size();
                }
                if (Long.bitCount(p1.mask) != Long.bitCount(p2.mask)) {
                    return Long.bitCount(p1.mask) - Long.bitCount(p2.mask);
                }
                return Long.compare(p2.mask, p1.mask);
            }
        });
        possibleWords = ranked.get(0).words;
        return possibleWords;
    }

    // bit i is on when letter i is the guess (idea from the TA help session)
    private long maskOf(String word, char guess) {
        long mask = 0;
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) == guess) {
                mask |= 1L << i;
            }
        }
        return mask;
    }

    @Override
    public SortedSet<Character> getGuessedLetters() {
        return guessedLetters;
    }
}
