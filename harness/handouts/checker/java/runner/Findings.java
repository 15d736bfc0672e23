package hangjury.checker;

import hangjury.checker.Recording.Check;
import hangjury.checker.Recording.Hint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The recorded verdicts that the code has met. A check that the recording lacks never fails. */
final class Findings {
  record Place(String file, int line) {}

  /** A failure as it is shown. It is another check's if one of the facts in `unless` holds. */
  record Breach(
      String check, List<String> unless, String code, String message, List<Place> places) {}

  private static final Hint NO_HINT = new Hint(0, "no hint", "");

  boolean compiled;
  int gamesPlayed;

  private final Recording recording;
  private final Map<String, Long> diagnoses = new HashMap<>();
  private final Map<String, Breach> firstOfEachFact = new LinkedHashMap<>();

  Findings(Recording recording) {
    this.recording = recording;
  }

  void add(String fact, Breach breach) {
    firstOfEachFact.putIfAbsent(fact, breach);
  }

  /** For what the compiler and the adapter put in their own words. */
  void add(String check, String code, String message, Place... places) {
    Breach breach = new Breach(check, List.of(), code, message, List.of(places));
    add(breach.toString(), breach);
  }

  /** Notes that a step put a check to the test, and rules out the mistakes that do not fit it. */
  void narrow(String check, long fitting) {
    diagnoses.put(check, diagnoses.getOrDefault(check, -1L) & fitting);
  }

  boolean wasTested(Check check) {
    return compiled && (!check.isPlayed() || diagnoses.containsKey(check.id()));
  }

  /** For the first mistake that fits every step. It is empty if none does. */
  Hint hint(Check check) {
    long fitting = diagnoses.getOrDefault(check.id(), 0L);
    return check.hints()
        .stream()
        .filter(h -> (h.bits() & fitting) != 0)
        .findFirst()
        .orElse(NO_HINT);
  }

  /** The breaches of each check that fails. */
  Map<String, List<Breach>> failures() {
    List<Breach> breaches = new ArrayList<>(firstOfEachFact.values());
    breaches.removeIf(breach -> !recording.checks.containsKey(breach.check()));
    Set<String> facts = new HashSet<>(firstOfEachFact.keySet());
    for (Breach breach : breaches) {
      facts.addAll(List.of(breach.check(), hint(recording.checks.get(breach.check())).fact()));
    }
    Map<String, List<Breach>> failures = new HashMap<>();
    for (Breach breach : breaches) {
      // Where two checks leave a symptom to each other, the later one keeps it.
      boolean isLastLeft = failures.isEmpty() && breach == breaches.get(breaches.size() - 1);
      if (Collections.disjoint(breach.unless(), facts) || isLastLeft) {
        failures.computeIfAbsent(breach.check(), id -> new ArrayList<>()).add(breach);
      }
    }
    return failures;
  }
}
