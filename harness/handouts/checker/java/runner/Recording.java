package hangjury.checker;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The games and the judge's verdicts on them. See recording.h for the format. */
final class Recording {
  record Check(String id, String heading, boolean showsDetails, boolean isPlayed, BigDecimal cost,
      List<String> after, List<Line> hints) {}

  record Step(Line passedBy, List<Line> calls) {}

  record Game(List<Step> steps) {}

  // The fields of a call.
  static final int REQUEST = 1;
  static final int RIGHT_KEY = 2;
  static final int WORDING = 3;
  static final int SNIPPET = 4;
  private static final int FIRST_KEY = 5;

  final Map<String, String> supplied = new LinkedHashMap<>();
  final Map<String, Check> checks = new LinkedHashMap<>();
  final Map<String, List<Check>> stages = new LinkedHashMap<>();
  final List<String> filePatterns = new ArrayList<>();
  final List<Game> games = new ArrayList<>();
  private final Map<String, String> settings = new HashMap<>();
  private final List<Line> texts = new ArrayList<>();
  private final List<Line> effects = new ArrayList<>();
  private List<Check> stage;
  private Step step;

  Recording() throws IOException {
    try (InputStream file = Recording.class.getResourceAsStream("/recording.txt")) {
      for (String line : new String(file.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
        read(new Line(line));
      }
    }
  }

  String setting(String name) {
    return settings.get(name);
  }

  String sentence(String name, Object got) {
    return setting(name).replace("@GOT@", got.toString());
  }

  /** The texts with these numbers, a line each. */
  String text(String numbers) {
    StringJoiner lines = new StringJoiner("\n");
    for (String number : numbers.split(",")) {
      lines.add(texts.get(Integer.parseInt(number)).field(1));
    }
    return lines.toString();
  }

  /** The effect of the first of the keys that the call has, or null. */
  Line effect(Line call, List<String> keys) {
    for (String key : keys) {
      for (int i = FIRST_KEY; i < call.size(); i += 2) {
        if (call.field(i).equals(key)) {
          return effects.get(call.number(i + 1));
        }
      }
    }
    return null;
  }

  private void read(Line line) {
    switch (line.verb()) {
      case "set" -> settings.put(line.field(1), line.field(2));
      case "supplied" -> supplied.put(line.field(1), line.field(2));
      case "prefer" -> filePatterns.add(line.field(1));
      case "stage" -> stage = stages.computeIfAbsent(line.field(1), title -> new ArrayList<>());
      case "check" -> addCheck(line);
      case "hint" -> checks.get(line.field(1)).hints().add(line);
      case "text" -> texts.add(line);
      case "effect" -> effects.add(line);
      case "game" -> games.add(new Game(new ArrayList<>()));
      case "step" -> addStep(line);
      default -> step.calls().add(line);
    }
  }

  private void addCheck(Line line) {
    Check check = new Check(line.field(1), line.field(2), line.number(3) == 1, line.number(4) == 1,
        new BigDecimal(line.field(5)), line.list(6), new ArrayList<>());
    checks.put(check.id(), check);
    stage.add(check);
  }

  private void addStep(Line line) {
    step = new Step(line, new ArrayList<>());
    games.get(games.size() - 1).steps().add(step);
  }
}
