import java.util.*;

public class HangmanManager {
  private HashMap<Integer, ArrayList<String>> shelves = new HashMap<>();
  private ArrayList<String> options;
  private boolean[] picked;
  private int guessNum, chances;
  private String display;
  private HangmanDifficulty mode;
  private boolean debugOn;

  public HangmanManager(Set<String> words, boolean debugOn) {
    this.debugOn = debugOn;
    for (String w : words) {
      if (!shelves.containsKey(w.length())) shelves.put(w.length(), new ArrayList<>());
      shelves.get(w.length()).add(w);
    }
  }

  public HangmanManager(Set<String> words) {
    this(words, false);
  }

  public int numWords(int length) {
    return shelves.containsKey(length) ? shelves.get(length).size() : 0;
  }

  public void prepForRound(int wordLen, int numGuesses, HangmanDifficulty diff) {
    if (numWords(wordLen) <= 0) throw new IllegalArgumentException("no words that long");
    options = shelves.get(wordLen);
    picked = new boolean[256];
    guessNum = 0;
    chances = numGuesses;
    mode = diff;
    display = mask(options.get(0));
  }

  public int numWordsCurrent() {
    return options.size();
  }

  public int getGuessesLeft() {
    return chances;
  }

  public String getGuessesMade() {
    String s = "";
    for (char c = 0; c < picked.length; c++) {
      if (picked[c]) s += (s.isEmpty() ? "" : ", ") + c;
    }
    return "[" + s + "]";
  }

  public boolean alreadyGuessed(char guess) {
    return picked[guess];
  }

  public String getPattern() {
    return display;
  }

  public TreeMap<String, Integer> makeGuess(char guess) {
    if (picked[guess]) throw new IllegalStateException("pick a new letter");
    picked[guess] = true;
    guessNum++;

    // step 1 count
    TreeMap<String, Integer> tally = new TreeMap<>();
    for (String w : options) {
      String m = mask(w);
      tally.put(m, tally.getOrDefault(m, 0) + 1);
    }

    // step 2 choose
    String choice = toughest(tally);
    if (tally.size() > 1 && secondHardestTurn()) {
      tally.remove(choice);
      choice = toughest(tally);
    }
    if (debugOn) System.out.println("DEBUGGING: New pattern is: " + choice);

    // step 3 update
    ArrayList<String> kept = new ArrayList<>();
    for (String w : options) {
      if (mask(w).equals(choice)) kept.add(w);
    }
    options = kept;
    if (display.equals(choice)) chances -= 1;
    display = choice;
    return tally;
  }

  private boolean secondHardestTurn() {
    if (mode.equals(HangmanDifficulty.HARD)) return false;
    if (mode.equals(HangmanDifficulty.MEDIUM)) return guessNum % 4 == 0;
    return guessNum % 2 == 0;
  }

  private String toughest(TreeMap<String, Integer> tally) {
    String top = tally.firstKey();
    for (String m : tally.keySet()) {
      int a = tally.get(m), b = tally.get(top);
      if (a > b || (a == b && dashes(m) > dashes(top))) top = m;
    }
    return top;
  }

  private int dashes(String m) {
    int d = 0;
    for (char c : m.toCharArray()) if (c == '-') d++;
    return d;
  }

  private String mask(String w) {
    char[] cs = w.toCharArray();
    for (int i = 0; i < cs.length; i++) if (!picked[cs[i]]) cs[i] = '-';
    return new String(cs);
  }

  public String getSecretWord() {
    return options.get((int) (Math.random() * options.size()));
  }
}
