package hangman;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

public class EvilHangmanGame implements IEvilHangmanGame {

	HashSet<String> myDictionary;
	TreeSet<Character> lettersUsed;

	public EvilHangmanGame() {
		myDictionary = new HashSet<String>();
		lettersUsed = new TreeSet<Character>();
	}

	@Override
	public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException {
		myDictionary = new HashSet<String>();
		if (wordLength < 1) {
			throw new EmptyDictionaryException();
		}
		BufferedReader br = new BufferedReader(new FileReader(dictionary));
		String line = br.readLine();
		while (line != null) {
			line = line.trim();
			if (line.length() == wordLength) {
				myDictionary.add(line.toLowerCase());
			}
			line = br.readLine();
		}
		br.close();
		if (myDictionary.size() == 0) {
			throw new EmptyDictionaryException();
		}
	}

	@Override
	public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException {
		if (lettersUsed.contains(guess)) {
			throw new GuessAlreadyMadeException();
		}
		lettersUsed.add(guess);

		HashMap<String, HashSet<String>> map = new HashMap<String, HashSet<String>>();
		for (String s : myDictionary) {
			String p = "";
			for (int i = 0; i < s.length(); i++) {
				if (s.charAt(i) == guess) p += "1";
				else p += "0";
			}
			if (!map.containsKey(p)) map.put(p, new HashSet<String>());
			map.get(p).add(s);
		}

		String winner = "";
		int most = 0;
		for (String p : map.keySet()) {
			int size = map.get(p).size();
			//System.out.println(p + " " + size);
			if (size > most || (size == most && isBetter(p, winner))) {
				most = size;
				winner = p;
			}
		}
		myDictionary = map.get(winner);
		return myDictionary;
	}

	// fewest letters, then rightmost
	boolean isBetter(String p, String q) {
		int pOnes = p.replace("0", "").length();
		int qOnes = q.replace("0", "").length();
		if (pOnes != qOnes) return pOnes < qOnes;
		String pBack = new StringBuilder(p).reverse().toString();
		String qBack = new StringBuilder(q).reverse().toString();
		return pBack.compareTo(qBack) > 0;
	}

	@Override
	public SortedSet<Character> getGuessedLetters() {
		return lettersUsed;
	}
}
