import java.util.*;
public class HangmanManager {
  Set<String> wordlist = new TreeSet<>();
  Set<Character> guesslist = new TreeSet<>();
  String hidden;
  int guessesleft;
  public HangmanManager(List<String> dictionary, int length, int max) {
    if(length<1||max<0) throw new IllegalArgumentException();
    guessesleft=max;
    hidden=new String(new char[length]).replace('\0','-');
    for(String word:dictionary) if(word.length()==length) wordlist.add(word);
  }
  public Set<String> words() {return wordlist;}
  public int guessesLeft() {return guessesleft;}
  public Set<Character> guesses() {return guesslist;}
  public String pattern() {
    if(wordlist.isEmpty()) throw new IllegalStateException();
    return hidden;
  }
  public int record(char guess) {
    if(guessesleft<1||wordlist.isEmpty()) throw new IllegalStateException();
    if(guesslist.contains(guess)) {
      return 0;
    }
    guesslist.add(guess);
    Map<String,Set<String>> patternmap=new TreeMap<>();
    for(String word:wordlist) {
      String s="";
      for(int i=0;i<word.length();i++)
        s=s+(word.charAt(i)==guess?guess:hidden.charAt(i));
      patternmap.putIfAbsent(s,new TreeSet<>());
      patternmap.get(s).add(word);
    }
    String bestkey=null;
    int bestsize=0;
    for(String s:patternmap.keySet())
      if(patternmap.get(s).size()>bestsize) {bestkey=s; bestsize=patternmap.get(s).size();}
    if(bestkey.equals(hidden)) {
      guessesleft--;
      return 0;
    }
    wordlist=patternmap.get(bestkey);
    hidden=bestkey;
    int num=0;
    for(char c:hidden.toCharArray()) if(c==guess) num++;
    return num;
  }
}
