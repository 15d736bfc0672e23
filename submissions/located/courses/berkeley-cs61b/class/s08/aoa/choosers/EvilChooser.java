package aoa.choosers;

import java.util.*;
import aoa.utils.FileUtils;

public class EvilChooser implements Chooser {
	private ArrayList<Character> pattern;
	private List<String> wordPool;
	private TreeMap<String, List<String>> wordFamilies;
	private int maxSize;

	public EvilChooser(int wordLength, String dictionaryFile) {
		if (wordLength < 1)
			throw new IllegalArgumentException();
		wordPool = FileUtils.readWordsOfLength(dictionaryFile, wordLength);
		if (wordPool.isEmpty())
			throw new IllegalStateException();
		pattern = new ArrayList<>();
		for (int i = 0; i < wordLength; i++)
			pattern.add('-');
		maxSize = 0;
	}

	@Override
	public int makeGuess(char letter) {
		wordFamilies = new TreeMap<>();
		for (String word : wordPool)
			addToFamily(word, letter);

		String best = findBest();
		wordPool = wordFamilies.get(best);

		int hits = 0;
		for (int i = 0; i < best.length(); i++) {
			if (best.charAt(i) == letter) {
				pattern.set(i, letter);
				hits++;
			}
		}
		return hits;
	}

	// helper 1
	private void addToFamily(String word, char letter) {
		String key = "";
		for (char ch : word.toCharArray())
			key += (ch == letter) ? ch : '-';
		wordFamilies.putIfAbsent(key, new ArrayList<>());
		wordFamilies.get(key).add(word);
	}

	// helper 2
	private String findBest() {
		String best = wordFamilies.firstKey();
		for (String key : wordFamilies.keySet()) {
			int size = wordFamilies.get(key).size();
			if (size > maxSize) {
				maxSize = size;
				best = key;
			}
		}
		return best;
	}

	@Override
	public String getPattern() {
		String s = "";
		for (Character ch : pattern)
			s += ch;
		return s;
	}

	@Override
	public String getWord() {
		return wordPool.get(wordPool.size() - 1);
	}
}
