package hangjury.checker;

import hangjury.checker.Recording.Game;
import hangjury.checker.Recording.Step;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Looks up the replies of a game, and passes the recorded verdicts on to the findings. */
final class Replay {
  /** A reply that is not the recorded one. `got` fills the blank in what is said of it. */
  private record Deviation(Line call, Reply reply, String got, Line effect) {}

  // The fields of an effect.
  private static final int RANK = 1;
  private static final int ENDS_GAME = 2;
  private static final int SPOILS = 3;
  private static final int FIRST_BLAME = 4;

  // Those of a blame, counted from the name of its check.
  private static final int FACT = 1;
  private static final int BITS = 2;
  private static final int UNLESS = 3;
  private static final int COST = 4;
  private static final int REMARK = 5;
  private static final int MESSAGE = 6;
  private static final int BLAME_FIELDS = 7;

  private static final Line UNFORESEEN = new Line("effect 0 1 ");

  private final Recording recording;
  private final Findings findings;

  Replay(Recording recording, Findings findings) {
    this.recording = recording;
    this.findings = findings;
  }

  void weigh(Game game, Iterator<Reply> replies) {
    Set<String> spoiled = new HashSet<>();
    for (Step step : game.steps()) {
      Set<String> blamed = new HashSet<>();
      for (Deviation deviation : deviationsIn(step, replies)) {
        Line effect = deviation.effect();
        for (int at = FIRST_BLAME; at < effect.size(); at += BLAME_FIELDS) {
          if (!spoiled.contains(effect.field(at)) && blamed.add(effect.field(at))) {
            blame(deviation, at);
          }
        }
        if (effect.number(ENDS_GAME) == 1) {
          return;
        }
        spoiled.addAll(effect.list(SPOILS));
      }
      Line passedBy = step.passedBy();
      for (int i = 1; i < passedBy.size(); i += 2) {
        String check = passedBy.field(i);
        if (!spoiled.contains(check) && !blamed.contains(check)) {
          findings.narrow(check, passedBy.bits(i + 1));
        }
      }
    }
  }

  private List<Deviation> deviationsIn(Step step, Iterator<Reply> replies) {
    List<Deviation> deviations = new ArrayList<>();
    Map<String, String> answered = new HashMap<>();
    for (int i = 0; i < step.calls().size() && replies.hasNext(); i++) {
      Line call = step.calls().get(i);
      Reply reply = replies.next();
      reply.remarks.forEach((key, got) -> {
        Line effect = recording.effect(call, List.of(key));
        if (effect != null) {
          deviations.add(new Deviation(call, reply, got, effect));
        }
      });
      String key = reply.exactKey();
      boolean saidBefore = key.equals(answered.put(call.field(Recording.REQUEST), key));
      if (!saidBefore && !key.equals(call.field(Recording.RIGHT_KEY))) {
        Line effect = Objects.requireNonNullElse(recording.effect(call, reply.keys()), UNFORESEEN);
        deviations.add(new Deviation(call, reply, reply.value(), effect));
      }
    }
    deviations.sort(Comparator.comparingInt(deviation -> deviation.effect().number(RANK)));
    return deviations;
  }

  private void blame(Deviation deviation, int at) {
    Line call = deviation.call();
    Line effect = deviation.effect();
    String check = effect.field(at);
    String code = recording.text(call.field(Recording.SNIPPET))
                      .replace("@REMARK@", recording.text(effect.field(at + REMARK)));
    String message = recording.text(effect.field(at + MESSAGE))
                         .replace("@CALL@", recording.text(call.field(Recording.WORDING)));
    String got = deviation.got().replace('\n', '?');
    findings.narrow(check, effect.bits(at + BITS));
    findings.charge(check, new BigDecimal(effect.field(at + COST)));
    findings.add(effect.field(at + FACT),
        new Findings.Breach(check, effect.list(at + UNLESS), code.replace("@GOT@", got),
            message.replace("@GOT@", got), deviation.reply().frames));
  }
}
