import java.util.*;

public class HangmanManager {
    private final Set<String> all;
    private ArrayList<String> active;
    private TreeSet<Character> made = new TreeSet<>();
    private String pattern;
    private int left;
    private HangmanDifficulty level;

    public HangmanManager(Set<String> words, boolean debugOn) {
        all = words;
    }

    public HangmanManager(Set<String> words) {
        this(words, false);
    }

    public int numWords(int length) {
        int n = 0;
        for (String w : all) {
            if (w.length() == length) n++;
        }
        return n;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        active = new ArrayList<>();
        for (String w : all) {
            if (w.length() == wordLen) active.add(w);
        }
        made = new TreeSet<>();
        left = numGuesses;
        level = diff;
        pattern = "-".repeat(wordLen);
    }

    public int numWordsCurrent() { return active.size(); }

    public int getGuessesLeft() { return left; }

    public String getGuessesMade() { return made.toString(); }

    public boolean alreadyGuessed(char guess) {
        return made.contains(guess);
    }

    public String getPattern() { return pattern; }

    public TreeMap<String, Integer> makeGuess(char guess) {
        made.add(guess);
        Map<String, ArrayList<String>> fams = new HashMap<>();
        for (String w : active) {
            StringBuilder p = new StringBuilder(pattern);
            for (int i = 0; i < w.length(); i++) {
                if (w.charAt(i) == guess) p.setCharAt(i, guess);
            }
            fams.computeIfAbsent(p.toString(), k -> new ArrayList<>()).add(w);
        }
        TreeMap<String, Integer> sizes = new TreeMap<>();
        for (String p : fams.keySet()) sizes.put(p, fams.get(p).size());
        List<String> order = new ArrayList<>(fams.keySet());
        Collections.sort(order, (a, b) -> {
            int bySize = fams.get(b).size() - fams.get(a).size();
            if (bySize != 0) return bySize;
            int byShown = shown(a) - shown(b);
            return a.compareTo(b);
        });
        int index = 0;
        if (level == HangmanDifficulty.EASY && made.size() % 2 == 0) index = 1;
        if (level == HangmanDifficulty.MEDIUM && made.size() % 4 == 0) index = 1;
        if (index >= order.size()) index = 0;
        String chosen = order.get(index);
        if (chosen.equals(pattern)) left--;
        pattern = chosen;
        active = fams.get(chosen);
        return sizes;
    }

    private int shown(String p) {
        return p.replace("-", "").length();
    }

    public String getSecretWord() {
        return active.get(0);
    }
}
