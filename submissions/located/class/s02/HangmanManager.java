import java.util.*;
public class HangmanManager
{
  TreeSet<String> wordBank = new TreeSet<>();
  TreeSet<Character> used = new TreeSet<>();
  int lives;
  public HangmanManager(Collection<String> d, int len, int max)
  {
    if(len<1) throw new IllegalArgumentException("length");
    if(max<0) throw new IllegalArgumentException("max");
    lives=max;
    for(String x:d)
      if(x.length()==len)
        wordBank.add(x);
  }
  public Set<String> words(){ return wordBank; }
  public int guessesLeft(){ return lives; }
  public Set<Character> guesses(){ return used; }
  public String pattern()
  {
    if(wordBank.size()==0) throw new IllegalStateException();
    return hide(wordBank.first());
  }
  private String hide(String x)
  {
    String r="";
    for(char c:x.toCharArray())
      r+=(used.contains(c)?c:'-')+" ";
    return r.trim();
  }
  public int record(char g)
  {
    if(lives==0||wordBank.size()==0) throw new IllegalStateException();
    used.add(g);
    HashMap<String,TreeSet<String>> fams=new HashMap<>();
    for(String x:wordBank)
    {
      fams.putIfAbsent(hide(x),new TreeSet<>());
      fams.get(hide(x)).add(x);
    }
    TreeSet<String> winner=new TreeSet<>();
    for(TreeSet<String> f:fams.values())
      if(f.size()>winner.size()) winner=f;
    wordBank=winner;
    int times=0;
    for(char c:winner.first().toCharArray())
      if(c==g) times++;
    if(times==0) lives--;
    return times;
  }
}
