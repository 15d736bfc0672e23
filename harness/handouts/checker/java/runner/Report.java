package hangjury.checker;

import hangjury.checker.Findings.Example;
import hangjury.checker.Findings.Place;
import hangjury.checker.Recording.Check;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints the stages and the first failure, with nothing that a Windows console would garble. */
final class Report {
  private static final String INDENT = "      ";
  private static final int WIDTH = 72;
  private static final int LONGEST_LINE = 600;
  private static final int MOST_EXAMPLES = 4;

  private final Recording recording;
  private final Findings findings;
  private final Sources sources;
  private final List<String> failed;

  Report(Recording recording, Findings findings, Sources sources) {
    this.recording = recording;
    this.findings = findings;
    this.sources = sources;
    failed = findings.failed();
  }

  void print() throws IOException {
    Map<String, List<String>> stages = new LinkedHashMap<>();
    for (Check check : recording.checks.values()) {
      stages.computeIfAbsent(check.stage(), stage -> new ArrayList<>()).add(check.id());
    }
    for (Map.Entry<String, List<String>> stage : stages.entrySet()) {
      printStage(stage.getKey(), stage.getValue());
    }
    if (!failed.isEmpty()) {
      String first =
          failed.stream().filter(id -> !findings.follows(id)).findFirst().orElse(failed.get(0));
      printFailure(recording.checks.get(first));
    }
    int games = recording.games.size();
    System.out.println();
    if (findings.gamesPlayed > 0 && findings.gamesPlayed < games) {
      System.out.println("It stopped early, because your code hung, crashed or was very slow.");
    }
    System.out.println("This is practice, and no grade. It played " + findings.gamesPlayed + " of "
        + games + " small games.");
    System.out.println("Grading plays many more games, and some on a large dictionary.");
  }

  private void printStage(String title, List<String> checks) throws IOException {
    List<String> failedHere = checks.stream().filter(failed::contains).toList();
    if (!failedHere.isEmpty()) {
      System.out.println("FAIL  " + title + ": " + String.join(", ", failedHere));
    } else if (checks.contains("reflection")) {
      printReflection(title);
    } else {
      System.out.println(
          wasTested(checks) ? "PASS  " + title : "WAIT  " + title + ": not tested yet");
    }
  }

  /** Only a reminder, since the grader reads more kinds of file and counts with more care. */
  private void printReflection(String title) throws IOException {
    int words = sources.reflectionWords();
    int wanted = Integer.parseInt(recording.setting("reflection-words"));
    if (words < 0) {
      System.out.println("NOTE  " + title + ": found, but its words are not counted here");
    } else if (words < wanted) {
      System.out.println(
          "TODO  " + title + ": write " + wanted + " words or more in reflection.txt");
    } else {
      System.out.println("PASS  " + title);
    }
  }

  private boolean wasTested(List<String> checks) {
    if (failed.isEmpty() && findings.gamesPlayed > 0) {
      return true;
    }
    for (Recording.Game game : recording.games) {
      for (Recording.Step step : game.steps()) {
        for (int i = 1; i < step.passedBy().size(); i += 2) {
          String check = step.passedBy().field(i);
          if (checks.contains(check) && !findings.wasTested(check)) {
            return false;
          }
        }
      }
    }
    return findings.compiled;
  }

  private void printFailure(Check check) {
    System.out.println();
    System.out.println("FAIL  " + check.id() + "   " + check.title());
    List<Example> examples =
        check.shows().equals("all") ? findings.examples(check.id()) : List.of();
    boolean isGame = !examples.isEmpty() && !examples.get(0).snippet().isEmpty();
    for (Example example : examples.stream().limit(isGame ? 1 : MOST_EXAMPLES).toList()) {
      printBlock(example.snippet());
      printBlock(check.id().equals("compiles") ? example.message() : wrapped(example.message()));
      for (Place place : example.places().stream().limit(1).toList()) {
        printBlock(wrapped(place.file() + ":" + place.line() + "  " + place.message()) + "\n    "
            + sources.line(place.file(), place.line()));
      }
    }
    Line diagnosis = findings.diagnosis(check.id());
    printBlock(diagnosis == null ? "" : wrapped("Hint: " + diagnosis.field(4)));
  }

  static String wrapped(String text) {
    return shortened(text.strip())
        .replaceAll("\\G(?=.{" + WIDTH + "}.)(.{1," + WIDTH + "}) ", "$1\n");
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
      System.out.println(INDENT + line.replace('\t', ' ').replaceAll("\\p{Cc}", "?"));
    }
  }
}
