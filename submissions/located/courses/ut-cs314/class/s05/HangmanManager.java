import java.util.*;

public class HangmanManager
{
    Set<String> words;
    Set<String> left = new HashSet<String>();
    String guessStr = "";
    String pat = "";
    int num;
    int every;
    boolean dbg;

    public HangmanManager(Set<String> words, boolean debugOn)
    {
        this.words = new TreeSet<String>(words);
        dbg = debugOn;
    }

    public HangmanManager(Set<String> words) { this(words, false); }

    public int numWords(int length)
    {
        int c = 0;
        for(String w: words) { if(w.length() == length) c++; }
        return c;
    }

    public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff)
    {
        left = new HashSet<String>();
        for(String w: words) { if(w.length() == wordLen) left.add(w); }
        pat = "";
        for(int i = 0; i < wordLen; i++) pat = pat + '-';
        guessStr = "";
        num = numGuesses;
        every = 0;
        if(diff == HangmanDifficulty.EASY) every = 2;
        if(diff == HangmanDifficulty.MEDIUM) every = 4;
    }

    public int numWordsCurrent() { return left.size(); }

    public int getGuessesLeft() { return num; }

    public String getGuessesMade()
    {
        char[] arr = guessStr.toCharArray();
        Arrays.sort(arr);
        return Arrays.toString(arr);
    }

    public boolean alreadyGuessed(char guess) { return guessStr.contains(guess + ""); }

    public String getPattern() { return pat; }

    //TODO split this up before turning in (style points)
    public TreeMap<String, Integer> makeGuess(char guess)
    {
        if(alreadyGuessed(guess)) throw new IllegalArgumentException("already guessed");
        guessStr += guess;
        TreeMap<String, Set<String>> fam = new TreeMap<String, Set<String>>();
        for(String w: left)
        {
            String p = "";
            for(int i = 0; i < w.length(); i++)
            {
                if(w.charAt(i) == guess) p += guess;
                else p += pat.charAt(i);
            }
            if(fam.get(p) == null) fam.put(p, new HashSet<String>());
            fam.get(p).add(w);
        }
        TreeMap<String, Integer> ret = new TreeMap<String, Integer>();
        String first = null, second = null;
        int firstSize = 0, secondSize = 0, firstDash = 0, secondDash = 0;
        for(String p: fam.keySet())
        {
            int size = fam.get(p).size();
            ret.put(p, size);
            int dash = 0;
            for(int i = 0; i < p.length(); i++) { if(p.charAt(i) == '-') dash++; }
            if(size > firstSize || (size == firstSize && dash > firstDash))
            {
                first = p;
                firstSize = size;
                firstDash = dash;
            }
            else if(size > secondSize || (size == secondSize && dash > secondDash))
            {
                second = p;
                secondSize = size;
                secondDash = dash;
            }
        }
        String use = first;
        if(every != 0 && guessStr.length() % every == 0 && second != null) use = second;
        if(dbg) System.out.println("DEBUGGING: " + first + " " + second + " using " + use);
        if(use.equals(pat)) num--;
        pat = use;
        left = fam.get(use);
        return ret;
    }

    public String getSecretWord() { return left.iterator().next(); }
}
