package hangman;

import java.io.*;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame
{
    private TreeSet<String> dict = new TreeSet<>();
    private TreeSet<Character> guesses = new TreeSet<>();

    public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException
    {
        dict = new TreeSet<>();
        guesses.clear();
        Scanner sc = new Scanner(dictionary);
        while(sc.hasNext())
        {
            String temp = sc.next();
            if(temp.length() == wordLength)
                dict.add(temp.toLowerCase());
        }
        sc.close();
        if(dict.isEmpty())
            throw new EmptyDictionaryException();
    }

    public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException
    {
        char g = Character.toLowerCase(guess);
        if(guesses.contains(g))
            throw new GuessAlreadyMadeException();
        guesses.add(g);

        //make the partitions
        TreeMap<String, TreeSet<String>> parts = new TreeMap<>();
        for(String w : dict)
        {
            char[] arr = w.toCharArray();
            for(int i = 0; i < arr.length; i++)
            {
                if(arr[i] != g)
                    arr[i] = '_';
            }
            String k = new String(arr);
            if(parts.get(k) == null)
                parts.put(k, new TreeSet<>());
            parts.get(k).add(w);
        }

        //biggest
        int max = 0;
        for(String k : parts.keySet())
            max = Math.max(max, parts.get(k).size());
        ArrayList<String> big = new ArrayList<>();
        for(String k : parts.keySet())
        {
            if(parts.get(k).size() == max)
                big.add(k);
        }

        //1 and 2: no letter / fewest letters
        int min = 1000;
        ArrayList<String> few = new ArrayList<>();
        for(String k : big)
        {
            int n = k.replace("_", "").length();
            if(n < min)
            {
                min = n;
                few.clear();
            }
            if(n == min)
                few.add(k);
        }

        //3 and 4: rightmost
        String chosen = few.get(0);
        long bestWeight = -1;
        for(String k : few)
        {
            long weight = 0;
            for(int i = 0; i < k.length(); i++)
            {
                if(k.charAt(i) == g)
                    weight += i;
            }
            if(weight > bestWeight)
            {
                bestWeight = weight;
                chosen = k;
            }
        }
        dict = parts.get(chosen);
        return dict;
    }

    public SortedSet<Character> getGuessedLetters()
    {
        return guesses;
    }
}
