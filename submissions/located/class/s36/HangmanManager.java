import java.util.*;
public class HangmanManager {
  private Set<String> Words = new TreeSet<>();
  private Set<Character> Letters = new TreeSet<>();
  private String Pattern = "";
  private int Guesses;
  public HangmanManager(List<String> Dictionary, int Length, int Max) {
    if (Length < 1 || Max < 0)
      throw new IllegalStateException();
    Guesses = Max;
    for (String W : Dictionary) if (W.length() == Length) Words.add(W);
    for (int I = 0; I < Length; I++) Pattern += "-" + " ";
  }
  public Set<String> words() { return Words; }
  public int guessesLeft() { return Guesses; }
  public Set<Character> guesses() { return Letters; }
  public String pattern() {
    if (Words.isEmpty()) throw new IllegalStateException();
    return Pattern;
  }
  public int record(char Guess) {
    if (Guesses < 1 || Words.isEmpty()) throw new IllegalStateException();
    if (Letters.contains(Guess)) throw new IllegalArgumentException();
    Letters.add(Guess);
    Map<String, Set<String>> Groups = new TreeMap<>();
    for (String W : Words) {
      String Key = "";
      for (char C : W.toCharArray()) {
        if (!Letters.contains(C)) C = '-';
        Key += C + " ";
      }
      Set<String> Temp = new TreeSet<>();
      Temp.add(W);
      Groups.put(Key, Temp);
    }
    int Size = 0;
    for (String Key : Groups.keySet())
      if (Groups.get(Key).size() > Size) {
        Size = Groups.get(Key).size();
        Pattern = Key;
      }
    Words = Groups.get(Pattern);
    int Total = 0;
    for (char C : Pattern.toCharArray()) if (C == Guess) Total++;
    if (Total == 0) Guesses--;
    return Total;
  }
}
