import java.util.ArrayList;
import java.util.Collections;
import java.util.Set;
import java.util.TreeMap;

public class HangmanManager {
	// instance variables / fields
	private ArrayList<String> allWords;
	private ArrayList<String> liveWords;
	private ArrayList<Character> letters;
	private HangmanDifficulty level;
	private String pattern;
	private int wrongLeft;
	private int turn;
	private boolean debug;

	public HangmanManager(Set<String> words, boolean debugOn) {
		allWords = new ArrayList<String>(words);
		debug = debugOn;
		turn = 0;
	}

	public HangmanManager(Set<String> words) {
		this(words, false);
	}

	public int numWords(int length) {
		int count = 0;
		for (String s : allWords)
			if (s.length() == length)
				count++;
		return count;
	}

	public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
		wrongLeft = numGuesses;
		level = diff;
		letters = new ArrayList<Character>();
		liveWords = new ArrayList<String>();
		for (String s : allWords)
			if (s.length() == wordLen)
				liveWords.add(s);
		pattern = "";
		for (int i = 0; i < wordLen; i++)
			pattern += "-";
	}

	public int numWordsCurrent() {
		return liveWords.size();
	}

	public int getGuessesLeft() {
		return wrongLeft;
	}

	public String getGuessesMade() {
		Collections.sort(letters);
		return letters.toString();
	}

	public boolean alreadyGuessed(char guess) {
		return letters.contains(guess);
	}

	public String getPattern() {
		return pattern;
	}

	public TreeMap<String, Integer> makeGuess(char guess) {
		if (alreadyGuessed(guess))
			throw new IllegalStateException("letter was already guessed");
		letters.add(guess);
		turn++;
		TreeMap<String, ArrayList<String>> lists = new TreeMap<>();
		TreeMap<String, Integer> result = new TreeMap<>();
		for (String s : liveWords) {
			String p = "";
			for (int i = 0; i < s.length(); i++)
				p += s.charAt(i) == guess ? guess : pattern.charAt(i);
			if (!lists.containsKey(p))
				lists.put(p, new ArrayList<String>());
			lists.get(p).add(s);
			result.put(p, lists.get(p).size());
		}
		String pick = hardest(result, null);
		boolean mercy = (level == HangmanDifficulty.EASY && turn % 2 == 0)
				|| (level == HangmanDifficulty.MEDIUM && turn % 4 == 0);
		if (mercy && result.size() > 1) {
			if (debug)
				System.out.println("DEBUGGING: Difficulty second hardest pattern and list.");
			pick = hardest(result, pick);
		}
		if (pick.indexOf(guess) < 0)
			wrongLeft--;
		pattern = pick;
		liveWords = lists.get(pick);
		return result;
	}

	// finds the hardest pattern that isn't skip
	private String hardest(TreeMap<String, Integer> sizes, String skip) {
		String best = null;
		for (String p : sizes.keySet()) {
			if (!p.equals(skip)) {
				int diff = best == null ? 1 : sizes.get(p) - sizes.get(best);
				if (diff > 0 || (diff == 0 && shown(p) < shown(best)))
					best = p;
			}
		}
		return best;
	}

	private int shown(String p) {
		return p.replace("-", "").length();
	}

	public String getSecretWord() {
		return liveWords.get((int) (Math.random() * liveWords.size()));
	}
}
