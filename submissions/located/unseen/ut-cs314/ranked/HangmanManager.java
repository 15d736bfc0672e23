import java.util.*;

public class HangmanManager {
    private static final char DASH = '-';

    private ArrayList<String> dictionary;
    private ArrayList<String> live;
    private ArrayList<Character> picks;
    private String current;
    private int wrongLeft;
    private HangmanDifficulty mode;

    public HangmanManager(Set<String> words, boolean debugOn) {
        dictionary = new ArrayList<>(words);
    }

    public HangmanManager(Set<String> words) {
        this(words, false);
    }

    public int numWords(int length) {
        return withLength(length).size();
    }

    private ArrayList<String> withLength(int length) {
        ArrayList<String> result = new ArrayList<>();
        for (String word : dictionary) {
            if (word.length() == length) {
                result.add(word);
            }
        }
        return result;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        live = withLength(wordLen);
        picks = new ArrayList<>();
        wrongLeft = numGuesses;
        mode = diff;
        current = "";
        for (int i = 0; i < wordLen; i++) {
            current += DASH;
        }
    }

    public int numWordsCurrent() {
        return live.size();
    }

    public int getGuessesLeft() {
        return wrongLeft;
    }

    public String getGuessesMade() {
        Collections.sort(picks);
        return picks.toString();
    }

    public boolean alreadyGuessed(char guess) {
        return picks.contains(guess);
    }

    public String getPattern() {
        return current;
    }

    public TreeMap<String, Integer> makeGuess(char guess) {
        picks.add(guess);
        TreeMap<String, ArrayList<String>> families = new TreeMap<>();
        for (String word : live) {
            String pattern = "";
            for (int i = 0; i < word.length(); i++) {
                pattern += word.charAt(i) == guess ? guess : current.charAt(i);
            }
            if (!families.containsKey(pattern)) {
                families.put(pattern, new ArrayList<>());
            }
            families.get(pattern).add(word);
        }
        TreeMap<String, Integer> sizes = new TreeMap<>();
        ArrayList<Family> ranking = new ArrayList<>();
        for (String pattern : families.keySet()) {
            sizes.put(pattern, families.get(pattern).size());
            ranking.add(new Family(pattern, families.get(pattern).size()));
        }
        Collections.sort(ranking);
        String next = ranking.get(goEasy() && ranking.size() > 1 ? 1 : 0).pattern;
        if (next.equals(current)) {
            wrongLeft--;
        }
        current = next;
        live = families.get(next);
        return sizes;
    }

    private boolean goEasy() {
        if (mode == HangmanDifficulty.EASY) {
            return picks.size() % 2 == 0;
        }
        return mode == HangmanDifficulty.MEDIUM && picks.size() % 4 == 0;
    }

    public String getSecretWord() {
        return live.get(0);
    }

    private static class Family implements Comparable<Family> {
        private String pattern;
        private int size;
        private int dashes;

        public Family(String pattern, int size) {
            this.pattern = pattern;
            this.size = size;
            for (int i = 0; i < pattern.length(); i++) {
                if (pattern.charAt(i) == DASH) {
                    dashes++;
                }
            }
        }

        public int compareTo(Family other) {
            if (size != other.size) {
                return other.size - size;
            } else if (dashes != other.dashes) {
                return other.dashes - dashes;
            }
            return pattern.compareTo(other.pattern);
        }
    }
}
