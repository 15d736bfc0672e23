package hangman;

import java.io.File;
import java.io.IOException;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
    private Set<String> words = new HashSet<>();
    private SortedSet<Character> guessed = new TreeSet<>();

    @Override
    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        words.clear();
        guessed.clear();
        Scanner scanner = new Scanner(dictionary);
        while (scanner.hasNext()) {
            String word = scanner.next().toLowerCase();
            if (word.length() == wordLength) {
                words.add(word);
            }
        }
        scanner.close();
        if (words.size() == 0) {
            throw new EmptyDictionaryException();
        }
    }

    @Override
    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        char lower = Character.toLowerCase(guess);
        if (guessed.contains(lower)) {
            throw new GuessAlreadyMadeException();
        }
        guessed.add(lower);
        Map<String, Set<String>> partitions = new HashMap<>();
        for (String word : words) {
            String key = getKey(word, lower);
            partitions.putIfAbsent(key, new HashSet<>());
            partitions.get(key).add(word);
        }
        List<String> keys = largest(partitions);
        keys = fewest(keys);
        words = partitions.get(rightmost(keys));
        return words;
    }

    private String getKey(String word, char letter) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < word.length(); i++) {
            key.append(word.charAt(i) == letter ? '1' : '0');
        }
        return key.toString();
    }

    private List<String> largest(Map<String, Set<String>> partitions) {
        List<String> result = new ArrayList<>();
        int most = 0;
        for (String key : partitions.keySet()) {
            int size = partitions.get(key).size();
            if (size > most) {
                most = size;
                result.clear();
            }
            if (size == most) {
                result.add(key);
            }
        }
        return result;
    }

    private List<String> fewest(List<String> keys) {
        int least = Integer.MAX_VALUE;
        for (String key : keys) {
            least = Math.min(least, key.replace("0", "").length());
        }
        List<String> kept = new ArrayList<>();
        for (String key : keys) {
            if (key.replace("0", "").length() == least) {
                kept.add(key);
            }
        }
        return kept;
    }

    private String rightmost(List<String> keys) {
        String best = keys.get(0);
        for (String key : keys) {
            for (int i = key.length() - 1; i >= 0; i--) {
                if (key.charAt(i) != best.charAt(i)) {
                    if (key.charAt(i) == '1') {
                        best = key;
                    }
                    break;
                }
            }
        }
        return best;
    }

    @Override
    public SortedSet<Character> getGuessedLetters() {
        return guessed;
    }
}
