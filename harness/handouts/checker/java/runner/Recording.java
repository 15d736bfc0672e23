package hangjury.checker;

import hangjury.adapter.Channel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The games and the judge's verdicts on them. See recording.h for the format. */
final class Recording {
  record Stage(String passes, String waits, String fails, List<Check> checks) {}

  record Check(String id, String heading, int breachesShown, boolean isPlayed, int weight,
      String stakes, List<String> after, List<Hint> hints) {}

  record Hint(long bits, String fact, String text) {}

  record Blame(
      String check, String fact, long bits, List<String> unless, String remark, String message) {}

  record Effect(int rank, boolean endsGame, List<String> spoils, List<Blame> blames) {}

  record Call(String request, String rightKey, String wording, String snippet,
      Map<String, Effect> effects) {}

  record Step(Map<String, Long> passedBy, List<Call> calls) {}

  final Map<String, String> settings = new HashMap<>();
  final Map<String, String> supplied = new LinkedHashMap<>();
  final Map<String, Check> checks = new LinkedHashMap<>();
  final List<Stage> stages = new ArrayList<>();
  final List<String> filePatterns = new ArrayList<>();
  final List<List<Step>> games = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();
  private final List<Blame> blames = new ArrayList<>();
  private final List<Effect> effects = new ArrayList<>();
  private final Channel in;

  Recording() throws IOException {
    try (InputStream file = Recording.class.getResourceAsStream("/recording.txt")) {
      in = new Channel(file, OutputStream.nullOutputStream());
      while (in.nextLine()) {
        read(in.field());
      }
    }
  }

  String sentence(String name, Object got) {
    return settings.get(name).replace("@GOT@", got.toString());
  }

  /** The texts with these numbers, a line each. */
  String text(String numbers) {
    StringJoiner lines = new StringJoiner("\n");
    for (String number : numbers.split(",")) {
      lines.add(texts.get(Integer.parseInt(number)));
    }
    return lines.toString();
  }

  private void readCheck() {
    Check check = new Check(in.field(), in.field(), in.number(), in.number() == 1, in.number(),
        in.field(), list(), new ArrayList<>());
    checks.put(check.id(), check);
    last(stages).checks().add(check);
  }

  private void readBlame() {
    blames.add(new Blame(in.field(), in.field(), bits(), list(), in.field(), in.field()));
  }

  private void readEffect() {
    effects.add(new Effect(in.number(), in.number() == 1, list(), new ArrayList<>()));
    while (in.hasField()) {
      last(effects).blames().add(blames.get(in.number()));
    }
  }

  private void readStep() {
    Step step = new Step(new HashMap<>(), new ArrayList<>());
    while (in.hasField()) {
      step.passedBy().put(in.field(), bits());
    }
    last(games).add(step);
  }

  private void readCall() {
    Call call = new Call(in.field(), in.field(), in.field(), in.field(), new HashMap<>());
    while (in.hasField()) {
      call.effects().put(in.field(), effects.get(in.number()));
    }
    last(last(games)).calls().add(call);
  }

  private long bits() {
    return Long.parseLong(in.field());
  }

  private List<String> list() {
    return List.of(in.field().split(","));
  }

  private static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }

  private void read(String verb) {
    switch (verb) {
      case "set" -> settings.put(in.field(), in.field());
      case "supplied" -> supplied.put(in.field(), in.field());
      case "prefer" -> filePatterns.add(in.field());
      case "stage" -> stages.add(new Stage(in.field(), in.field(), in.field(), new ArrayList<>()));
      case "check" -> readCheck();
      case "hint" -> checks.get(in.field()).hints().add(new Hint(bits(), in.field(), in.field()));
      case "text" -> texts.add(in.field());
      case "blame" -> readBlame();
      case "effect" -> readEffect();
      case "game" -> games.add(new ArrayList<>());
      case "step" -> readStep();
      default -> readCall();
    }
  }
}
