import java.util.*;

public class HangmanManager
{
	private TreeSet<String> dict = new TreeSet<>();
	private TreeSet<Character> used = new TreeSet<>();
	private int max;
	private int wrong = 0;
	private int length;
	private String shown;

	public HangmanManager(Collection<String> dictionary, int length, int max)
	{
		if(length <= 0) throw new IllegalArgumentException("bad length");
		if(max < 0) throw new IllegalArgumentException("bad max");
		this.max = max;
		this.length = length;
		for(String s : dictionary)
			if(s.length() == length)
				dict.add(s);
		if(!dict.isEmpty())
			shown = toPattern(dict.first());
	}

	public Set<String> words() { return dict; }

	public int guessesLeft() { return max - wrong; }

	public Set<Character> guesses() { return used; }

	public String pattern()
	{
		if(dict.size() == 0) throw new IllegalStateException("no words");
		return shown;
	}

	public int record(char guess)
	{
		if(guessesLeft() < 1 || dict.size() == 0) throw new IllegalStateException("over");
		if(used.contains(guess)) throw new IllegalArgumentException("repeat");
		used.add(guess);
		TreeMap<String, TreeSet<String>> groups = new TreeMap<>();
		for(String s : dict)
		{
			String p = toPattern(s);
			TreeSet<String> group = groups.get(p);
			if(group == null)
			{
				group = new TreeSet<>();
				groups.put(p, group);
			}
			group.add(s);
		}
		String old = shown;
		TreeSet<String> best = new TreeSet<>();
		for(Map.Entry<String, TreeSet<String>> e : groups.entrySet())
		{
			if(e.getValue().size() > best.size())
			{
				best = e.getValue();
				shown = e.getKey();
			}
		}
		dict = best;
		if(old.equals(shown))
		{
			wrong++;
			return 0;
		}
		return shown.length() - shown.replace(guess + "", "").length();
	}

	private String toPattern(String s)
	{
		StringBuilder sb = new StringBuilder();
		for(int i = 0; i < length; i++)
		{
			if(i != 0) sb.append(" ");
			if(used.contains(s.charAt(i))) sb.append(s.charAt(i));
			else sb.append("-");
		}
		return sb.toString();
	}
}
