import java.util.*;
public class HangmanManager {
  public Set<String> list = new TreeSet<String>();
  public Set<Character> abc = new TreeSet<Character>();
  public char[] blanks;
  public int tries;
  public HangmanManager(List<String> dictionary, int length, int max){
    if(length < 1 || max < 0){
      throw new IllegalArgumentException();
    }
    blanks = new char[length];
    for(int x = 0; x < length; x++) blanks[x] = '-';
    for(String str : dictionary) if(str.length() == length) list.add(str);
    tries = max;
  }
  public Set<String> words(){ return list; }
  public int guessesLeft(){ return tries; }
  public Set<Character> guesses(){ return abc; }
  public String pattern(){
    String out = "";
    for(int x = 0; x < blanks.length; x++){
      out += blanks[x] + " ";
    }
    return out;
  }
  public int record(char guess){
    if(tries < 1 || list.size() == 0) throw new IllegalStateException();
    if(abc.contains(guess)) throw new IllegalArgumentException();
    abc.add(guess);
    Map<String, Set<String>> fam = new TreeMap<String, Set<String>>();
    for(String str : list){
      char[] copy = blanks.clone();
      for(int x = 0; x < copy.length; x++) if(str.charAt(x) == guess) copy[x] = guess;
      String k = new String(copy);
      if(!fam.containsKey(k)) fam.put(k, new TreeSet<String>());
      fam.get(k).add(str);
    }
    int hi = 0;
    for(String k : fam.keySet()){
      if(fam.get(k).size() > hi){
        list = fam.get(k);
        hi = list.size();
        blanks = k.toCharArray();
      }
    }
    int count = 0;
    for(char c : blanks) if(c == guess) count++;
    if(count == 0) tries--;
    return tries;
  }
}
