import java.util.*;

public class HangmanManager {

	private Set<String> wordBank;
	private WordList now;
	private SortedSet<Character> usedChars;
	private HangmanDifficulty setting;
	private int triesLeft;
	private boolean showDebug;

	public HangmanManager(Set<String> words, boolean debugOn) {
		if (words == null || words.size() == 0) {
			throw new IllegalArgumentException("words may not be null or empty");
		}
		wordBank = new HashSet<>();
		wordBank.addAll(words);
		showDebug = debugOn;
	}

	public HangmanManager(Set<String> words) {
		this(words, false);
	}

	public int numWords(int length) {
		return (int) wordBank.stream().filter(s -> s.length() == length).count();
	}

	public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
		String blank = "";
		while (blank.length() < wordLen) {
			blank += "-";
		}
		now = new WordList(blank);
		for (String s : wordBank) {
			if (s.length() == wordLen) {
				now.list.add(s);
			}
		}
		usedChars = new TreeSet<>();
		setting = diff;
		triesLeft = numGuesses;
	}

	public int numWordsCurrent() {
		return now.list.size();
	}

	public int getGuessesLeft() {
		return triesLeft;
	}

	public String getGuessesMade() {
		return "" + usedChars;
	}

	public boolean alreadyGuessed(char guess) {
		return usedChars.contains(guess);
	}

	public String getPattern() {
		return now.pattern;
	}

	public TreeMap<String, Integer> makeGuess(char guess) {
		// check preconditions
		if (alreadyGuessed(guess) || triesLeft < 1) {
			throw new IllegalStateException("Can't make that guess");
		}
		Map<String, WordList> lists = new HashMap<>();
		for (String s : now.list) {
			char[] p = now.pattern.toCharArray();
			for (int k = 0; k < p.length; k++) {
				if (s.charAt(k) == guess) {
					p[k] = guess;
				}
			}
			String key = String.valueOf(p);
			if (!lists.containsKey(key)) {
				lists.put(key, new WordList(key));
			}
			lists.get(key).list.add(s);
		}
		now = pickFamily(new TreeSet<>(lists.values()));
		usedChars.add(guess);
		if (now.pattern.indexOf(guess) == -1) {
			triesLeft--;
		}
		TreeMap<String, Integer> output = new TreeMap<>();
		for (WordList wl : lists.values()) {
			output.put(wl.pattern, wl.list.size());
		}
		return output;
	}

	private WordList pickFamily(TreeSet<WordList> sorted) {
		int round = usedChars.size();
		boolean easyTurn = setting == HangmanDifficulty.EASY && round % 2 == 0;
		boolean mediumTurn = setting == HangmanDifficulty.MEDIUM && round % 4 == 0;
		if ((easyTurn || mediumTurn) && sorted.size() > 1) {
			if (showDebug) {
				System.out.println("DEBUGGING: Picking second hardest list.");
			}
			return sorted.lower(sorted.last());
		}
		return sorted.last();
	}

	public String getSecretWord() {
		Collections.shuffle(now.list);
		return now.list.get(0);
	}

	// bigger = harder
	private class WordList implements Comparable<WordList> {
		String pattern;
		ArrayList<String> list = new ArrayList<>();

		WordList(String p) {
			pattern = p;
		}

		int lettersShown() {
			return pattern.replace("-", "").length();
		}

		public int compareTo(WordList o) {
			if (list.size() != o.list.size()) {
				return list.size() - o.list.size();
			} else if (lettersShown() != o.lettersShown()) {
				return lettersShown() - o.lettersShown();
			}
			return o.pattern.compareTo(pattern);
		}
	}
}
