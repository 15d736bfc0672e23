package hangman;

import java.io.File;
import java.io.IOException;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame {
    private Set<String> dictionarySet = new HashSet<String>();
    private SortedSet<Character> guessedSet = new TreeSet<Character>();
    private Map<ArrayList<Integer>, Set<String>> wordGroups = new HashMap<>();

    public EvilHangmanGame() {}

    @Override
    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
        // TODO Auto-generated method stub
        dictionarySet = new HashSet<String>();
        guessedSet.clear();
        Scanner input = new Scanner(dictionary);
        while (input.hasNext()) {
            String str = input.next();
            if (str.length() != wordLength) continue;
            dictionarySet.add(str.toLowerCase());
        }
        input.close();
        if (dictionarySet.isEmpty() == true) {
            throw new EmptyDictionaryException();
        }
    }

    @Override
    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
        if (Character.isUpperCase(guess)) {
            guess = Character.toLowerCase(guess);
        }
        for (char c : guessedSet) {
            if (c == guess) throw new GuessAlreadyMadeException();
        }
        guessedSet.add(guess);
        buildGroups(guess);
        ArrayList<ArrayList<Integer>> candidates = getLargest();
        ArrayList<Integer> pick = candidates.get(0);
        for (int i = 1; i < candidates.size(); i++) {
            pick = priority(pick, candidates.get(i));
        }
        dictionarySet = wordGroups.get(pick);
        return dictionarySet;
    }

    private void buildGroups(char guess) {
        wordGroups.clear();
        for (String str : dictionarySet) {
            ArrayList<Integer> indexes = new ArrayList<>();
            for (int i = 0; i < str.length(); i++) {
                if (str.charAt(i) == guess) indexes.add(i);
            }
            if (wordGroups.containsKey(indexes)) {
                wordGroups.get(indexes).add(str);
            } else {
                Set<String> newSet = new HashSet<String>();
                newSet.add(str);
                wordGroups.put(indexes, newSet);
            }
        }
    }

    private ArrayList<ArrayList<Integer>> getLargest() {
        ArrayList<ArrayList<Integer>> largest = new ArrayList<>();
        int maxSize = 0;
        for (ArrayList<Integer> indexes : wordGroups.keySet()) {
            int size = wordGroups.get(indexes).size();
            if (size >= maxSize) {
                maxSize = size;
                largest.add(indexes);
            }
        }
        return largest;
    }

    private ArrayList<Integer> priority(ArrayList<Integer> one, ArrayList<Integer> two) {
        if (one.size() < two.size()) return one;
        if (two.size() < one.size()) return two;
        for (int i = one.size() - 1; i >= 0; i--) {
            if (one.get(i) > two.get(i)) return one;
            if (one.get(i) < two.get(i)) return two;
        }
        return one;
    }

    @Override
    public SortedSet<Character> getGuessedLetters() {
        return guessedSet;
    }
}
