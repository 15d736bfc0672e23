package hangjury.checker;

import hangjury.checker.Recording.Blame;
import hangjury.checker.Recording.Call;
import hangjury.checker.Recording.Effect;
import hangjury.checker.Recording.Step;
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
record Replay(Recording recording, Findings findings) {
  /** A reply that is not the recorded one. `got` fills the blank in what is said of it. */
  private record Deviation(Call call, Reply reply, String got, Effect effect) {}

  private static final Effect UNFORESEEN = new Effect(0, true, List.of(), List.of());

  void weigh(List<Step> game, Iterator<Reply> replies) {
    Set<String> spoiled = new HashSet<>();
    for (Step step : game) {
      Set<String> blamed = new HashSet<>();
      for (Deviation deviation : deviationsIn(step, replies)) {
        for (Blame blame : deviation.effect().blames()) {
          if (!spoiled.contains(blame.check()) && blamed.add(blame.check())) {
            report(deviation, blame);
          }
        }
        if (deviation.effect().endsGame()) {
          return;
        }
        spoiled.addAll(deviation.effect().spoils());
      }
      step.passedBy().forEach((check, bits) -> {
        if (!spoiled.contains(check) && !blamed.contains(check)) {
          findings.narrow(check, bits);
        }
      });
    }
  }

  private List<Deviation> deviationsIn(Step step, Iterator<Reply> replies) {
    List<Deviation> deviations = new ArrayList<>();
    Map<String, String> answered = new HashMap<>();
    for (int i = 0; i < step.calls().size() && replies.hasNext(); i++) {
      Call call = step.calls().get(i);
      Reply reply = replies.next();
      reply.remarks.forEach((key, got) -> {
        if (call.effects().containsKey(key)) {
          deviations.add(new Deviation(call, reply, got, call.effects().get(key)));
        }
      });
      String key = reply.exactKey();
      boolean saidBefore = key.equals(answered.put(call.request(), key));
      if (!saidBefore && !key.equals(call.rightKey())) {
        var effects = reply.keys().stream().map(call.effects()::get).filter(Objects::nonNull);
        deviations.add(
            new Deviation(call, reply, reply.value(), effects.findFirst().orElse(UNFORESEEN)));
      }
    }
    deviations.sort(Comparator.comparingInt(deviation -> deviation.effect().rank()));
    return deviations;
  }

  private void report(Deviation deviation, Blame blame) {
    Call call = deviation.call();
    String code =
        recording.text(call.snippet()).replace("@REMARK@", recording.text(blame.remark()));
    String message =
        recording.text(blame.message()).replace("@CALL@", recording.text(call.wording()));
    String got = deviation.got().replace('\n', '?');
    findings.narrow(blame.check(), blame.bits());
    findings.add(blame.fact(),
        new Findings.Breach(blame.check(), blame.unless(), code.replace("@GOT@", got),
            message.replace("@GOT@", got), deviation.reply().frames));
  }
}
