import java.util.*;

public class HangmanManager {
	private final Set<String> remaining = new TreeSet<>();
	private final Set<Character> tried = new TreeSet<>();
	private final int limit;
	private int misses;
	private String current;

	public HangmanManager(Collection<String> dictionary, int length, int max) {
		if (!(length > 0 && max >= 0)) {
			throw new IllegalArgumentException();
		}
		limit = max;
		dictionary.stream().filter(w -> w.length() == length).forEach(remaining::add);
		current = "-" + " -".repeat(length - 1);
	}

	public Set<String> words() {
		return remaining;
	}

	public int guessesLeft() {
		return limit - misses;
	}

	public Set<Character> guesses() {
		return tried;
	}

	public String pattern() {
		if (remaining.isEmpty()) {
			throw new IllegalStateException();
		}
		return current;
	}

	public int record(char guess) {
		if (misses >= limit || remaining.isEmpty()) {
			throw new IllegalStateException();
		}
		if (tried.contains(guess)) {
			throw new IllegalArgumentException();
		}
		tried.add(guess);
		Map<String, List<String>> buckets = new TreeMap<>();
		for (String w : remaining) {
			buckets.computeIfAbsent(reveal(w, guess), k -> new ArrayList<>()).add(w);
		}
		Map.Entry<String, List<String>> top = null;
		for (Map.Entry<String, List<String>> bucket : buckets.entrySet()) {
			if (top == null || bucket.getValue().size() > top.getValue().size()) {
				top = bucket;
			}
		}
		current = top.getKey();
		remaining.clear();
		remaining.addAll(top.getValue());
		return score(guess);
	}

	private String reveal(String w, char guess) {
		StringBuilder next = new StringBuilder(current);
		int i = 0;
		while (i < w.length()) {
			if (w.charAt(i) == guess) {
				next.setCharAt(2 * i, guess);
			}
			i++;
		}
		return next.toString();
	}

	private int score(char guess) {
		int shown = 0;
		for (char c : current.toCharArray()) {
			if (c == guess) {
				shown++;
			}
		}
		if (shown == 0) {
			misses++;
		}
		return shown;
	}
}
