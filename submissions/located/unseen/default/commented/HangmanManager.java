// Plays a game of hangman where the computer waits as long as it can to pick a word.

import java.util.*;

public class HangmanManager {
   private Set<String> wordsLeft;
   private Set<Character> lettersGuessed;
   private int triesLeft;
   private String currentPattern;

   // pre: length is at least 1 and max is at least 0
   public HangmanManager(Collection<String> dictionary, int length, int max) {
      if (length < 1 || max < 0) {
         throw new IllegalArgumentException();
      }
      wordsLeft = new TreeSet<String>();
      lettersGuessed = new TreeSet<Character>();
      triesLeft = max;
      Iterator<String> itr = dictionary.iterator();
      while (itr.hasNext()) {
         String word = itr.next();
         if (word.length() == length) {
            wordsLeft.add(word);
         }
      }
      currentPattern = "-";
      for (int i = 1; i < length; i++) {
         currentPattern += " -";
      }
   }

   public Set<String> words() {
      return wordsLeft;
   }

   public int guessesLeft() {
      return triesLeft;
   }

   public Set<Character> guesses() {
      return lettersGuessed;
   }

   public String pattern() {
      if (wordsLeft.isEmpty()) {
         throw new IllegalStateException();
      }
      return currentPattern;
   }

   // post: returns how many times the guess is in the new pattern
   public int record(char guess) {
      if (triesLeft < 1 || wordsLeft.isEmpty()) {
         throw new IllegalStateException();
      }
      if (lettersGuessed.contains(guess)) {
         throw new IllegalArgumentException();
      }
      lettersGuessed.add(guess);
      Map<String, Set<String>> wordFamilies = new TreeMap<String, Set<String>>();
      fillMap(wordFamilies, guess);
      findBiggest(wordFamilies);
      return countOccurrences(guess);
   }

   private void fillMap(Map<String, Set<String>> wordFamilies, char guess) {
      for (String word : wordsLeft) {
         String temp = currentPattern;
         for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) == guess) {
               temp = temp.substring(0, 2 * i) + guess + temp.substring(2 * i + 1);
            }
         }
         if (!wordFamilies.containsKey(temp)) {
            wordFamilies.put(temp, new TreeSet<String>());
         }
         wordFamilies.get(temp).add(word);
      }
   }

   private void findBiggest(Map<String, Set<String>> wordFamilies) {
      int biggest = 0;
      for (String key : wordFamilies.keySet()) {
         int size = wordFamilies.get(key).size();
         if (size > biggest) {
            biggest = size;
            currentPattern = key;
         }
      }
      wordsLeft = wordFamilies.get(currentPattern);
   }

   private int countOccurrences(char guess) {
      int occurrences = 0;
      for (int i = 0; i < currentPattern.length(); i++) {
         if (currentPattern.charAt(i) == guess) {
            occurrences++;
         }
      }
      if (occurrences == 0) {
         triesLeft--;
      }
      return occurrences;
   }
}
