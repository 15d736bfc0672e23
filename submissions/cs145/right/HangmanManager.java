import java.util.*;

public class HangmanManager {
   private Set<String> words;
   private SortedSet<Character> guesses;
   private int guessesLeft;

   public HangmanManager(List<String> dictionary, int length, int max) {
      if (length < 1 || max < 0) {
         throw new IllegalArgumentException();
      }
      words = new TreeSet<String>();
      guesses = new TreeSet<Character>();
      guessesLeft = max;
      for (String word : dictionary) {
         if (word.length() == length) {
            words.add(word);
         }
      }
   }

   public Set<String> words() {
      return words;
   }

   public int guessesLeft() {
      return guessesLeft;
   }

   public SortedSet<Character> guesses() {
      return guesses;
   }

   public String pattern() {
      if (words.isEmpty()) {
         throw new IllegalStateException();
      }
      return patternOf(words.iterator().next());
   }

   public int record(char guess) {
      if (guessesLeft < 1 || words.isEmpty()) {
         throw new IllegalStateException();
      }
      if (guesses.contains(guess)) {
         throw new IllegalArgumentException();
      }
      guesses.add(guess);
      Map<String, Set<String>> families = new TreeMap<String, Set<String>>();
      for (String word : words) {
         String key = patternOf(word);
         if (!families.containsKey(key)) {
            families.put(key, new TreeSet<String>());
         }
         families.get(key).add(word);
      }
      int largest = 0;
      for (Set<String> family : families.values()) {
         if (family.size() > largest) {
            largest = family.size();
            words = family;
         }
      }
      int count = 0;
      for (char c : words.iterator().next().toCharArray()) {
         if (c == guess) {
            count++;
         }
      }
      if (count == 0) {
         guessesLeft--;
      }
      return count;
   }

   private String patternOf(String word) {
      String result = "";
      for (int i = 0; i < word.length(); i++) {
         result += guesses.contains(word.charAt(i)) ? word.charAt(i) + " " : "- ";
      }
      return result.trim();
   }
}
