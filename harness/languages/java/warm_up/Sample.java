import java.util.*;
import java.util.stream.Collectors;

/** Has the shape of a submission and uses what submissions use, but plays no game. */
public class Sample {
  private static final String BLANK = "-";

  private final Set<Character> letters = new TreeSet<>();
  private Set<String> items = new TreeSet<String>();
  private String label = "";
  private int count;

  public Sample(Collection<String> source, int width, int count) {
    if (width < 1 || count < 0) {
      throw new IllegalArgumentException("width " + width + " and count " + count);
    }
    items.addAll(source);
    this.count = count;
    for (int i = 0; i < width; i++) {
      label += i == 0 ? BLANK : " " + BLANK;
    }
  }

  public Set<String> words() {
    return Collections.unmodifiableSet(items);
  }

  public int guessesLeft() {
    return count;
  }

  public Set<Character> guesses() {
    return letters;
  }

  public String pattern() {
    return String.join(" ", label.split(" ")).trim();
  }

  public int record(char letter) {
    if (!letters.add(letter)) {
      throw new IllegalStateException(String.format("%c again", letter));
    }
    Map<Integer, Set<String>> byLength = new TreeMap<>();
    for (String item : items) {
      byLength.computeIfAbsent(item.length(), key -> new TreeSet<>()).add(item);
    }
    StringBuilder sizes = new StringBuilder();
    for (Map.Entry<Integer, Set<String>> entry : byLength.entrySet()) {
      sizes.append(entry.getKey()).append(' ');
    }
    System.out.println(sizes);
    items = items.stream()
                .filter(item -> item.charAt(0) != letter)
                .sorted(Comparator.comparing(String::length))
                .collect(Collectors.toCollection(TreeSet::new));
    count--;
    return (int) label.chars().filter(symbol -> symbol == letter).count();
  }
}
