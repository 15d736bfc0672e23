package hangjury.checker;

import hangjury.checker.Recording.Check;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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

  boolean compiled;
  int gamesPlayed;

  private final Recording recording;
  private final Map<String, Long> diagnoses = new HashMap<>();
  private final Map<String, Breach> firstOfEachFact = new LinkedHashMap<>();
  private final Map<String, Map<Integer, BigDecimal>> costsByGame = new HashMap<>();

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

  void charge(String check, BigDecimal cost) {
    costsByGame.computeIfAbsent(check, id -> new HashMap<>())
        .merge(gamesPlayed, cost, BigDecimal::max);
  }

  /** Notes that a step put a check to the test, and rules out the mistakes that do not fit it. */
  void narrow(String check, long fitting) {
    diagnoses.put(check, diagnoses.getOrDefault(check, -1L) & fitting);
  }

  boolean wasTested(Check check) {
    return compiled && (!check.isPlayed() || diagnoses.containsKey(check.id()));
  }

  /** The line of the first mistake that fits every step, or null. */
  Line hint(Check check) {
    long fitting = diagnoses.getOrDefault(check.id(), 0L);
    return check.hints().stream().filter(h -> (h.bits(2) & fitting) != 0).findFirst().orElse(null);
  }

  BigDecimal cost(Check check) {
    return costsByGame.getOrDefault(check.id(), Map.of())
        .values()
        .stream()
        .sorted(Comparator.reverseOrder())
        .skip(Integer.parseInt(recording.setting("many-games")) - 1)
        .findFirst()
        .orElse(check.cost());
  }

  /** The breaches of each check that fails. */
  Map<String, List<Breach>> failures() {
    List<Breach> breaches = new ArrayList<>(firstOfEachFact.values());
    breaches.removeIf(breach -> !recording.checks.containsKey(breach.check()));
    Set<String> facts = new HashSet<>(firstOfEachFact.keySet());
    for (Breach breach : breaches) {
      Line hint = hint(recording.checks.get(breach.check()));
      facts.addAll(List.of(breach.check(), hint == null ? breach.check() : hint.field(3)));
    }
    Map<String, List<Breach>> failures = new HashMap<>();
    for (Breach breach : breaches) {
      if (Collections.disjoint(breach.unless(), facts)) {
        failures.computeIfAbsent(breach.check(), id -> new ArrayList<>()).add(breach);
      }
    }
    return failures;
  }
}
