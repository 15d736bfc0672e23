import java.util.*;
import java.util.stream.*;
public class HangmanManager {
  private TreeSet<String> lexicon;
  private final TreeSet<Character> played = new TreeSet<>();
  private String progress;
  private int credit;
  public HangmanManager(Collection<String> dictionary, int length, int max) {
    if (length < 1 || max < 0) throw new IllegalArgumentException();
    lexicon = dictionary.stream().filter(s -> s.length() == length)
        .collect(Collectors.toCollection(TreeSet::new));
    credit = max;
    if (!lexicon.isEmpty()) progress = censor(lexicon.first());
  }
  public Set<String> words() { return lexicon; }
  public int guessesLeft() { return credit; }
  public Set<Character> guesses() { return played; }
  public String pattern() {
    if (lexicon.isEmpty()) {
      return "";
    }
    return progress;
  }
  public int record(char guess) {
    if (credit < 1 || lexicon.isEmpty()) throw new IllegalStateException();
    if (!played.add(guess)) throw new IllegalArgumentException();
    Map<String, List<String>> by = new TreeMap<>(lexicon.stream().collect(Collectors.groupingBy(this::censor)));
    List<String> worst = new ArrayList<>();
    for (List<String> l : by.values()) if (l.size() > worst.size()) worst = l;
    lexicon = new TreeSet<>(worst);
    progress = censor(lexicon.first());
    long n = progress.chars().filter(c -> c == guess).count();
    if (n == 0) credit--;
    return (int) n;
  }
  private String censor(String s) {
    String r = "";
    for (char c : s.toCharArray()) r += " " + (played.contains(c) ? c : '-');
    return r.substring(1);
  }
}
