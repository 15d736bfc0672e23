package hangman;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
    Set<String> wordSet;
    SortedSet<Character> letters = new TreeSet<>();
    String current;
    int len;

    @Override
    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        wordSet = new HashSet<>();
        letters = new TreeSet<>();
        len = wordLength;
        try {
            Scanner s = new Scanner(dictionary);
            while (s.hasNext()) {
                String w = s.next().toLowerCase();
                if (w.length() == len) wordSet.add(w);
            }
            s.close();
        } catch (FileNotFoundException e) {
            e.printStackTrace();
        }
        if (wordSet.size() < 1) throw new EmptyDictionaryException();
        current = "-".repeat(len);
    }

    @Override
    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        guess = ("" + guess).toLowerCase().charAt(0);
        if (letters.contains(guess)) throw new GuessAlreadyMadeException();
        letters.add(guess);

        Map<String, Set<String>> subsets = new HashMap<>();
        for (String w : wordSet) {
            String key = "";
            for (int i = 0; i < len; i++) {
                key += w.charAt(i) == guess ? guess : current.charAt(i);
            }
            Set<String> subset = subsets.getOrDefault(key, new HashSet<>());
            subset.add(w);
            subsets.put(key, subset);
        }

        List<String> tied = new ArrayList<>();
        int biggest = 0;
        for (Map.Entry<String, Set<String>> e : subsets.entrySet()) {
            if (e.getValue().size() > biggest) {
                biggest = e.getValue().size();
                tied.clear();
                tied.add(e.getKey());
            } else if (e.getValue().size() == biggest) {
                tied.add(e.getKey());
            }
        }
        current = pickKey(tied, guess);
        wordSet = subsets.get(current);
        return wordSet;
    }

    private String pickKey(List<String> tied, char guess) {
        // group where the letter doesn't appear at all
        for (String key : tied) {
            if (key.indexOf(guess) == -1) return key;
        }
        // keep narrowing from the right side
        for (int i = len - 1; i >= 0; i--) {
            List<String> keep = new ArrayList<>();
            for (String key : tied) {
                if (key.charAt(i) == guess) keep.add(key);
            }
            if (keep.size() > 0) tied = keep;
        }
        return tied.get(0);
    }

    @Override
    public SortedSet<Character> getGuessedLetters() {
        return letters;
    }

    // for main
    public String getCurrent() {
        return current;
    }
}
