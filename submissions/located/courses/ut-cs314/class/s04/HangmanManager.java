import java.util.*;

public class HangmanManager {

    private Set<String> dict;
    private boolean debugging;
    private ArrayList<String> current;
    private List<Character> guesses;
    private char[] board;
    private int lives;
    private HangmanDifficulty diff;

    public HangmanManager(Set<String> words, boolean debugOn) {
        dict = words;
        debugging = debugOn;
    }

    public HangmanManager(Set<String> words) {
        dict = words;
        debugging = false;
    }

    public int numWords(int length) {
        int total = 0;
        Iterator<String> it = dict.iterator();
        while (it.hasNext()) {
            if (it.next().length() == length) {
                total++;
            }
        }
        return total;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        this.diff = diff;
        lives = numGuesses;
        guesses = new ArrayList<>();
        board = new char[wordLen];
        Arrays.fill(board, '-');
        current = new ArrayList<>(dict);
        current.removeIf(w -> w.length() != wordLen);
    }

    public int numWordsCurrent() {
        return current.size();
    }

    public int getGuessesLeft() {
        return lives;
    }

    public String getGuessesMade() {
        return guesses.toString();
    }

    public boolean alreadyGuessed(char guess) {
        return guesses.indexOf(guess) != -1;
    }

    public String getPattern() {
        return new String(board);
    }

    public TreeMap<String, Integer> makeGuess(char guess) {
        if (alreadyGuessed(guess)) {
            throw new IllegalStateException();
        }
        guesses.add(guess);
        HashMap<String, ArrayList<String>> map = new HashMap<>();
        for (String w : current) {
            char[] copy = board.clone();
            for (int i = 0; i < copy.length; i++) {
                if (w.charAt(i) == guess) {
                    copy[i] = guess;
                }
            }
            String key = new String(copy);
            map.putIfAbsent(key, new ArrayList<>());
            map.get(key).add(w);
        }
        TreeMap<String, Integer> counts = new TreeMap<>();
        for (String key : map.keySet()) {
            counts.put(key, map.get(key).size());
        }
        ArrayList<String> order = new ArrayList<>(map.keySet());
        order.sort(new HardnessComparator(counts));
        String next = order.get(chooseIndex());
        if (next.equals(getPattern())) {
            lives--;
        }
        board = next.toCharArray();
        current = map.get(next);
        if (debugging) {
            System.out.println("DEBUGGING: New family has " + current.size() + " words.");
        }
        return counts;
    }

    // 0 = hardest, 1 = second hardest
    private int chooseIndex() {
        switch (diff) {
            case EASY:
                return guesses.size() % 2 == 0 ? 1 : 0;
            case MEDIUM:
                return guesses.size() % 4 == 0 ? 1 : 0;
            default:
                return 0;
        }
    }

    public String getSecretWord() {
        Random r = new Random();
        return current.get(r.nextInt(current.size()));
    }

    private class HardnessComparator implements Comparator<String> {
        private Map<String, Integer> counts;

        HardnessComparator(Map<String, Integer> counts) {
            this.counts = counts;
        }

        public int compare(String a, String b) {
            int result = counts.get(b) - counts.get(a);
            if (result == 0) {
                result = a.replace("-", "").length() - b.replace("-", "").length();
            }
            if (result == 0) {
                result = a.compareTo(b);
            }
            return result;
        }
    }
}
