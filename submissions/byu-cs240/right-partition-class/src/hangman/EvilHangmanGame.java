package hangman;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.*;
import java.util.stream.Collectors;
import model.Partition;

public class EvilHangmanGame implements IEvilHangmanGame {
    private final TreeSet<String> candidates = new TreeSet<>();
    private TreeSet<Character> used;

    public EvilHangmanGame() {}

    public void startGame(File dictionary, int wordLength)
            throws IOException, EmptyDictionaryException {
        List<String> words = List.of(Files.readString(dictionary.toPath()).split("\\s+"));
        used = new TreeSet<>();
        candidates.clear();
        words.stream()
                .filter(word -> !word.isEmpty() && word.length() == wordLength)
                .forEach(candidates::add);
        if (candidates.isEmpty()) throw new EmptyDictionaryException();
    }

    public TreeSet<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        char letter = Character.toLowerCase(guess);
        if (!used.add(letter)) throw new GuessAlreadyMadeException();
        Partition kept = candidates.stream()
                .collect(Collectors.groupingBy(word -> positions(word, letter)))
                .entrySet().stream()
                .map(entry -> new Partition(entry.getKey(), entry.getValue()))
                .max(Comparator.naturalOrder())
                .get();
        candidates.clear();
        candidates.addAll(kept.words());
        return new TreeSet<>(candidates);
    }

    public SortedSet<Character> getGuessedLetters() {
        return Collections.unmodifiableSortedSet(used);
    }

    private static List<Integer> positions(String word, char letter) {
        List<Integer> fromTheRight = new ArrayList<>();
        for (int i = word.lastIndexOf(letter); i >= 0; i = word.lastIndexOf(letter, i - 1)) {
            fromTheRight.add(i);
        }
        return fromTheRight;
    }
}
