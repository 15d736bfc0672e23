package hangjury.checker;

import hangjury.checker.Findings.Breach;
import hangjury.checker.Findings.Place;
import hangjury.checker.Recording.Check;
import hangjury.checker.Recording.Stage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Prints the stages and one failure, with nothing that a Windows console would garble. */
final class Report {
  private static final String INDENT = "      ";
  private static final String UNSEEN = "[\\p{Cc}\\p{Cf}\\p{Z}&&[^ ]]";
  private static final int WIDTH = 72;
  private static final int LONGEST_LINE = 600;

  private final Recording recording;
  private final Findings findings;
  private final Sources sources;
  private final Map<String, List<Breach>> failures;

  Report(Recording recording, Findings findings, Sources sources) {
    this.recording = recording;
    this.findings = findings;
    this.sources = sources;
    failures = findings.failures();
  }

  void print() {
    recording.stages.forEach(stage -> System.out.println(lineOf(stage)));
    recording.checks.values()
        .stream()
        .filter(check -> failures.containsKey(check.id()))
        .max(Comparator.comparing(this::waitsForNone).thenComparing(Check::weight))
        .ifPresent(this::printFailure);
    System.out.println();
    if (!sources.texts.isEmpty()) {
      System.out.println(recording.sentence("checked", String.join(", ", sources.texts.keySet())));
    }
    if (findings.gamesPlayed > 0 && findings.gamesPlayed < recording.games.size()) {
      System.out.println(recording.settings.get("stopped"));
    }
    recording.sentence("closing", findings.gamesPlayed).lines().forEach(System.out::println);
  }

  private boolean waitsForNone(Check check) {
    return Collections.disjoint(check.after(), failures.keySet());
  }

  private String lineOf(Stage stage) {
    List<String> failed =
        stage.checks().stream().map(Check::id).filter(failures::containsKey).toList();
    if (!failed.isEmpty()) {
      return stage.fails() + String.join(", ", failed);
    }
    boolean allIsWell = failures.isEmpty() && findings.gamesPlayed > 0;
    return allIsWell || stage.checks().stream().allMatch(findings::wasTested) ? stage.passes()
                                                                              : stage.waits();
  }

  private void printFailure(Check check) {
    System.out.println();
    System.out.println(check.heading());
    for (Breach breach : failures.get(check.id()).stream().limit(check.breachesShown()).toList()) {
      printBlock(breach.code());
      printProse(breach.message());
      for (Place place : breach.places().stream().limit(1).toList()) {
        printBlock(place.file() + ":" + place.line() + "\n    " + sources.line(place));
      }
    }
    printProse(findings.hint(check).text());
    printProse(check.stakes());
  }

  private static void printProse(String text) {
    printBlock(shortened(text.strip())
                   .replaceAll("\\G(?=.{" + WIDTH + "}.)(.{1," + WIDTH + "}) ", "$1\n"));
  }

  private static String shortened(String text) {
    return text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "..." : text;
  }

  private static void printBlock(String text) {
    if (text.isBlank()) {
      return;
    }
    System.out.println();
    for (String line : text.split("\\R")) {
      System.out.println(INDENT + shortened(line).replace('\t', ' ').replaceAll(UNSEEN, "?"));
    }
  }
}
