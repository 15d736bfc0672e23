import java.util.ArrayList;
import java.util.HashMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class HangmanManager {
    // instance vars
    private Set<String> myWords;
    private ArrayList<String> myList = new ArrayList<>();
    private TreeSet<String> myGuesses = new TreeSet<>();
    private TreeMap<String, Integer> myCounts;
    private String myPattern;
    private int myGuessesLeft;
    private int myTurn;
    private HangmanDifficulty myDiff;
    private boolean myDebug;

    public HangmanManager(Set<String> words, boolean debugOn) {
        myWords = words;
        myDebug = debugOn;
    }

    public HangmanManager(Set<String> words) {
        myWords = words;
    }

    public int numWords(int length) {
        int result = 0;
        for (String word : myWords) {
            if (length == word.length()) result += 1;
        }
        return result;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
        myList.clear();
        for (String word : myWords) {
            if (wordLen == word.length()) myList.add(word);
        }
        myPattern = "";
        for (int i = 1; i <= wordLen; i++) myPattern += '-';
        myGuessesLeft = numGuesses;
        myDiff = diff;
        myTurn = 0;
    }

    public int numWordsCurrent() {
        return myList.size();
    }

    public int getGuessesLeft() {
        return myGuessesLeft;
    }

    public String getGuessesMade() {
        return "[" + String.join(", ", myGuesses) + "]";
    }

    public boolean alreadyGuessed(char guess) {
        return myGuesses.contains(Character.toString(guess));
    }

    public String getPattern() {
        return myPattern;
    }

    public TreeMap<String, Integer> makeGuess(char guess) {
        if (alreadyGuessed(guess)) throw new IllegalStateException("Violation of precondition");
        myGuesses.add(Character.toString(guess));
        myTurn++;
        HashMap<String, ArrayList<String>> groups = new HashMap<>();
        myCounts = new TreeMap<>();
        for (String word : myList) {
            String key = "";
            for (int i = 0; i < word.length(); i++) {
                if (word.charAt(i) != guess) key += myPattern.substring(i, i + 1);
                else key += guess;
            }
            if (!groups.containsKey(key)) groups.put(key, new ArrayList<>());
            groups.get(key).add(word);
            myCounts.put(key, groups.get(key).size());
        }
        // insertion sort
        ArrayList<String> ranking = new ArrayList<>();
        for (String key : myCounts.keySet()) {
            int pos = 0;
            while (pos < ranking.size() && !beats(key, ranking.get(pos))) pos++;
            ranking.add(pos, key);
        }
        int which = 0;
        if (myDiff == HangmanDifficulty.MEDIUM && myTurn % 4 == 0) which = 1;
        if (myDiff == HangmanDifficulty.EASY && myTurn % 2 == 0) which = 1;
        String key = ranking.get(Math.min(which, ranking.size() - 1));
        update(key, groups.get(key));
        return myCounts;
    }

    private boolean beats(String a, String b) {
        if (myCounts.get(a) == myCounts.get(b)) {
            return a.replace("-", "").length() < b.replace("-", "").length();
        }
        return myCounts.get(a) > myCounts.get(b);
    }

    private void update(String newPattern, ArrayList<String> newList) {
        if (newPattern == myPattern) {
            myGuessesLeft--;
        }
        myPattern = newPattern;
        myList = newList;
        if (myDebug) System.out.println("DEBUGGING: New pattern is: " + myPattern);
    }

    public String getSecretWord() {
        return myList.get(0);
    }
}
