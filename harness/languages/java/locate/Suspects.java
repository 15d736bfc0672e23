package hangjury.locate;

import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;

/**
 * The statements that a rule suspects. The rule goes from the strongest evidence to the weakest,
 * and the first kind of evidence that is there settles the matter.
 */
final class Suspects {
  /** The reason completes "FILE:LINE: ". The hint is empty unless the line itself shows one. */
  record Suspect(TreePath at, String reason, String hint) {}

  final List<Suspect> found = new ArrayList<>();

  Suspects or(List<TreePath> places, String reason) {
    return or(places, reason, "");
  }

  Suspects or(List<TreePath> places, String reason, String hint) {
    if (found.isEmpty()) {
      places.forEach(place -> found.add(new Suspect(place, reason, hint)));
    }
    return this;
  }

  /** Like {@code or}, for evidence that counts only under a condition. */
  Suspects orIf(boolean applies, List<TreePath> places, String reason) {
    return applies ? or(places, reason) : this;
  }

  Suspects or(Suspects others) {
    if (found.isEmpty()) {
      found.addAll(others.found);
    }
    return this;
  }
}
