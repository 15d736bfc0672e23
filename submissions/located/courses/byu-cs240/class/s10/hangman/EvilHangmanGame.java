package hangman;
import java.io.*;
import java.util.*;

public class EvilHangmanGame implements IEvilHangmanGame{
  public static Set<String> bank = new HashSet<>();
  public static SortedSet<Character> used = new TreeSet<>();
  public int lastCount = 0; //main prints this

  public void startGame(File dictionary, int wordLength) throws IOException, EmptyDictionaryException{
    bank = new HashSet<>();
    used = new TreeSet<>();
    Scanner scan = new Scanner(new FileReader(dictionary));
    while(scan.hasNextLine()){
      String word = scan.nextLine().trim().toLowerCase();
      if(word.length()==wordLength){
        bank.add(word);
      }
    }
    scan.close();
    if(bank.size()==0){
      throw new EmptyDictionaryException();
    }
  }

  public Set<String> makeGuess(char guess) throws GuessAlreadyMadeException{
    guess = Character.toLowerCase(guess);
    if(used.contains(guess)){
      throw new GuessAlreadyMadeException();
    }
    used.add(guess);
    TreeMap<String,Set<String>> m = new TreeMap<>();
    for(String word : bank){
      String pat = word.replaceAll("[^"+guess+"]", "-");
      if(!m.containsKey(pat)){
        m.put(pat, new HashSet<>());
      }
      m.get(pat).add(word);
    }
    String best = "";
    int bestSize = -1;
    int bestCount = 0;
    for(String pat : m.keySet()){
      int size = m.get(pat).size();
      int count = 0;
      for(int i=0;i<pat.length();i++){
        if(pat.charAt(i)==guess) count++;
      }
      boolean swap = false;
      if(size>bestSize){
        swap = true;
      }else if(size==bestSize){
        if(count<bestCount){
          swap = true;
        }else if(count==bestCount){
          if(pat.lastIndexOf(guess)>best.lastIndexOf(guess)){
            swap = true;
          }
        }
      }
      if(swap){
        best = pat;
        bestSize = size;
        bestCount = count;
      }
    }
    //System.out.println("picked " + best);
    lastCount = bestCount;
    bank = m.get(best);
    return bank;
  }

  public SortedSet<Character> getGuessedLetters(){
    return used;
  }
}
