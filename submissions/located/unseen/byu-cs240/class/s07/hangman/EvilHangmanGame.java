package hangman;

import java.io.*;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
    private Set<String> dict = new HashSet<>();
    private TreeSet<Character> used = new TreeSet<>();

    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        dict = new HashSet<>();
        used.clear();
        try (Scanner in = new Scanner(dictionary)) {
            while (in.hasNext()) {
                String w = in.next();
                if (w.length() == wordLength) dict.add(w);
            }
        }
        if (dict.isEmpty()) throw new EmptyDictionaryException();
    }

    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        guess = Character.toLowerCase(guess);
        if (used.contains(guess)) {
            throw new GuessAlreadyMadeException();
        }
        used.add(guess);
        HashMap<List<Integer>, Set<String>> parts = new HashMap<>();
        for (String w : dict) {
            List<Integer> at = new ArrayList<>();
            for (int i = w.length() - 1; i > 0; i--) {
                if (w.charAt(i) == guess) at.add(i);
            }
            if (!parts.containsKey(at)) parts.put(at, new HashSet<>());
            parts.get(at).add(w);
        }
        List<Integer> best = null;
        for (List<Integer> at : parts.keySet()) {
            if (best == null || parts.get(at).size() > parts.get(best).size()) {
                best = at;
            } else if (parts.get(at).size() == parts.get(best).size()) {
                best = breakTie(at, best);
            }
        }
        dict = parts.get(best);
        return dict;
    }

    private List<Integer> breakTie(List<Integer> a, List<Integer> b) {
        if (a.size() != b.size()) return a.size() < b.size() ? a : b;
        for (int i = 0; i < a.size(); i++) {
            if (!a.get(i).equals(b.get(i))) return a.get(i) > b.get(i) ? a : b;
        }
        return a;
    }

    public SortedSet<Character> getGuessedLetters() {
        return used;
    }
}
