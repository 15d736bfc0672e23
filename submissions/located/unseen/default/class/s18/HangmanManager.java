import java.util.*;

// Manages a game of hangman that cheats
public class HangmanManager
{
   private Set<String> wordSet;
   private Set<Character> guessSet;
   private String curr;
   private int tries;

   public HangmanManager(Collection<String> dictionary, int length, int max)
   {
      if (length < 1)
      {
         throw new IllegalArgumentException("length");
      }
      if (max < 0)
      {
         throw new IllegalArgumentException("max");
      }
      tries = max;
      guessSet = new TreeSet<>();
      wordSet = new TreeSet<>(dictionary);
      wordSet.removeIf(w -> w.length() != length);
      curr = "-";
      for (int i = 1; i < length; i++)
      {
         curr = curr + " -";
      }
   }

   public Set<String> words()
   {
      return Collections.unmodifiableSet(wordSet);
   }

   public int guessesLeft()
   {
      return tries;
   }

   public Set<Character> guesses()
   {
      return guessSet;
   }

   public String pattern()
   {
      checkWords();
      return curr;
   }

   public int record(char guess)
   {
      checkWords();
      if (tries < 0)
      {
         throw new IllegalStateException();
      }
      if (guessSet.contains(guess))
      {
         throw new IllegalArgumentException();
      }
      guessSet.add(guess);
      String before = curr;
      choose(families());
      if (before.equals(curr))
      {
         tries--;
      }
      return curr.length() - curr.replace("" + guess, "").length();
   }

   private void checkWords()
   {
      if (wordSet.isEmpty())
      {
         throw new IllegalStateException();
      }
   }

   private Map<String, Set<String>> families()
   {
      Map<String, Set<String>> map = new TreeMap<>();
      for (String w : wordSet)
      {
         String p = "";
         for (int i = 0; i < w.length(); i++)
         {
            p += guessSet.contains(w.charAt(i)) ? w.charAt(i) + " " : "- ";
         }
         p = p.trim();
         map.putIfAbsent(p, new TreeSet<>());
         map.get(p).add(w);
      }
      return map;
   }

   private void choose(Map<String, Set<String>> map)
   {
      int most = 0;
      for (String p : map.keySet())
      {
         if (map.get(p).size() > most)
         {
            most++;
            curr = p;
         }
      }
      wordSet = map.get(curr);
   }
}
