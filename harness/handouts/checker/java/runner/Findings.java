package hangjury.checker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What has been seen of each check. One that the recording does not list never fails. */
final class Findings {
  record Place(String file, int line, String message) {}

  /** What to show of a failure. */
  record Example(String snippet, String message, List<Place> places) {}

  boolean compiled;
  int gamesPlayed;

  private final Recording recording;
  private final Map<String, Long> diagnoses = new HashMap<>();

  /** For each check, the first example of each symptom. */
  private final Map<String, Map<String, Example>> breaches = new HashMap<>();

  Findings(Recording recording) {
    this.recording = recording;
  }

  void addBreach(String check, String symptom, Example example) {
    breaches.computeIfAbsent(check, id -> new LinkedHashMap<>()).putIfAbsent(symptom, example);
  }

  void addText(String check, String text) {
    addBreach(check, text, new Example("", text, List.of()));
  }

  void addPlace(String check, Place place) {
    addBreach(check, place.toString(), new Example("", "", List.of(place)));
  }

  /** Notes that a step put a check to the test, and rules out the mistakes that do not fit it. */
  void narrow(String check, long fitting) {
    diagnoses.put(check, diagnoses.getOrDefault(check, -1L) & fitting);
  }

  boolean wasTested(String check) {
    return diagnoses.containsKey(check);
  }

  /** The line of the first mistake that fits every step, or null. */
  Line diagnosis(String check) {
    for (Line hint : recording.checks.get(check).hints()) {
      if ((hint.bits(2) & diagnoses.getOrDefault(check, 0L)) != 0) {
        return hint;
      }
    }
    return null;
  }

  /** A check's examples, without the symptoms that are another check's bug. */
  List<Example> examples(String check) {
    Map<String, Example> own = new LinkedHashMap<>(breaches.getOrDefault(check, Map.of()));
    for (Line link : recording.links) {
      if (applies(link, check) && link.field(5).equals("forgive")) {
        own.keySet().removeIf(
            symptom -> link.field(2).equals("*") || link.field(2).equals(symptom));
      }
    }
    return new ArrayList<>(own.values());
  }

  /** In the order of the stages. */
  List<String> failed() {
    return recording.checks.keySet().stream().filter(id -> !examples(id).isEmpty()).toList();
  }

  /** Whether its failure follows from that of another check. */
  boolean follows(String check) {
    return recording.links.stream().anyMatch(link -> applies(link, check));
  }

  private boolean applies(Line link, String check) {
    return link.field(1).equals(check) && failsAs(check, link.field(2))
        && failsAs(link.field(3), link.field(4));
  }

  private boolean failsAs(String check, String how) {
    Map<String, Example> symptoms = breaches.get(check);
    Line diagnosis = diagnosis(check);
    return symptoms != null
        && (how.equals("*") || symptoms.containsKey(how)
            || (diagnosis != null && how.equals(diagnosis.field(3))));
  }
}
