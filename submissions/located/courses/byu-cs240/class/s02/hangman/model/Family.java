package hangman.model;

import java.util.*;

/** Words sharing the same spots (listed right to left). The most evil family sorts first. */
public class Family implements Comparable<Family> {
  public final Set<String> members = new TreeSet<>();
  private final List<Integer> spots;

  public Family(List<Integer> spots) {
    this.spots = spots;
  }

  @Override
  public int compareTo(Family o) {
    if (members.size() != o.members.size()) return o.members.size() - members.size();
    if (spots.size() != o.spots.size()) return spots.size() - o.spots.size();
    for (int i = 0; i < spots.size(); i++) {
      int d = o.spots.get(i) - spots.get(i);
      if (d != 0) return d;
    }
    return 0;
  }
}
