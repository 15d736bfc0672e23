package hangman;

import java.io.File;
import java.io.IOException;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
    private Set<String> words = new HashSet<>();
    private SortedSet<Character> guessed = new TreeSet<>();
    private int length;

    @Override
    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        words = new HashSet<>();
        guessed = new TreeSet<>();
        length = wordLength;
        try (Scanner in = new Scanner(dictionary)) {
            while (in.hasNext()) {
                String word = in.next().toLowerCase();
                if (word.length() == wordLength) {
                    words.add(word);
                }
            }
        }
        if (words.isEmpty()) {
            throw new EmptyDictionaryException();
        }
    }

    @Override
    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        guess = Character.toLowerCase(guess);
        if (!guessed.add(guess)) {
            throw new GuessAlreadyMadeException();
        }
        Map<String, Set<String>> groups = partition(guess);
        String best = null;
        for (String key : groups.keySet()) {
            if (best == null || groups.get(key).size() > groups.get(best).size()) {
                best = key;
            } else if (groups.get(key).size() == groups.get(best).size()) {
                best = breakTie(best, key, guess);
            }
        }
        words = groups.get(best);
        return words;
    }

    /** Splits the current words up by where the guess shows up. */
    private Map<String, Set<String>> partition(char guess) {
        Map<String, Set<String>> groups = new HashMap<>();
        for (String word : words) {
            StringBuilder key = new StringBuilder();
            for (char c : word.toCharArray()) {
                key.append(c == guess ? c : '-');
            }
            groups.computeIfAbsent(key.toString(), k -> new HashSet<>()).add(word);
        }
        return groups;
    }

    private String breakTie(String a, String b, char guess) {
        int countA = count(a, guess);
        int countB = count(b, guess);
        if (countA != countB) {
            return countA < countB ? a : b;
        }
        return rightmostKey(a, b, guess);
    }

    private String rightmostKey(String a, String b, char guess) {
        for (int i = 0; i < length; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return a.charAt(i) == guess ? a : b;
            }
        }
        return a;
    }

    private int count(String key, char letter) {
        int total = 0;
        for (char c : key.toCharArray()) {
            if (c == letter) {
                total++;
            }
        }
        return total;
    }

    @Override
    public SortedSet<Character> getGuessedLetters() {
        return guessed;
    }
}
