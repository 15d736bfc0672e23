import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Words that agree on where a letter stands, in the positions looked at so far. */
public class Family {
  private final List<String> members;
  private final int hits;

  private Family(List<String> members, int hits) {
    this.members = members;
    this.hits = hits;
  }

  /** Returns the largest family of words, of which there must be at least one. */
  public static Family largest(Collection<String> words, char letter) {
    List<Family> families = List.of(new Family(new ArrayList<>(words), 0));
    int length = words.iterator().next().length();
    for (int position = 0; position < length; position++) {
      List<Family> finer = new ArrayList<>();
      for (Family family : families) {
        family.divide(position, letter, finer);
      }
      families = finer;
    }
    Family best = families.get(0);
    for (Family family : families) {
      if (best.members.size() < family.members.size()) {
        best = family;
      }
    }
    return best;
  }

  /** Returns how often each of these words has the letter. */
  public int hits() {
    return hits;
  }

  /** Makes the collection hold these words and no others. */
  public void replace(Collection<String> words) {
    words.clear();
    words.addAll(members);
  }

  // The words without the letter come first, which keeps the parts in the order of their patterns.
  private void divide(int position, char letter, List<Family> parts) {
    List<String> without = new ArrayList<>();
    List<String> with = new ArrayList<>();
    for (String word : members) {
      (word.charAt(position) == letter ? with : without).add(word);
    }
    if (!without.isEmpty()) {
      parts.add(new Family(without, hits));
    }
    if (!with.isEmpty()) {
      parts.add(new Family(with, hits + 1));
    }
  }
}
