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
  /** Whether they do one job between them, so that it may not be enough to change one. */
  boolean together;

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

  /** Adds places that may have to change with those found. */
  Suspects togetherWith(List<TreePath> places, String reason) {
    together = !found.isEmpty();
    places.stream()
        .filter(place -> together)
        .forEach(place -> found.add(new Suspect(place, reason, "")));
    return this;
  }

  Suspects or(Suspects others) {
    if (found.isEmpty()) {
      found.addAll(others.found);
      together = others.together;
    }
    return this;
  }
}
