package hangjury.checker;

import hangjury.checker.Recording.Game;
import hangjury.checker.Recording.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Looks up the replies of a game, and passes the recorded verdicts on to the findings. */
final class Replay {
  /** A reply that is not the recorded one. `remark` is null if that lies in its value. */
  private record Deviation(Line call, Reply reply, String remark, Line effect) {}

  // The fields of an effect.
  private static final int RANK = 1;
  private static final int ENDS_GAME = 2;
  private static final int SPOILS = 3;
  private static final int FIRST_BLAME = 4;
  private static final int BLAME_FIELDS = 6;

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
        spoiled.addAll(List.of(effect.field(SPOILS).split(",")));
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
      for (String remark : reply.remarks) {
        // Most values are new objects, which matters only in a second call.
        boolean matters = !remark.equals("new") || answered.containsKey(request(call));
        Line effect = matters ? recording.effect(call, List.of(remark)) : null;
        if (effect != null) {
          deviations.add(new Deviation(call, reply, remark, effect));
        }
      }
      String key = reply.exactKey();
      boolean saidBefore = key.equals(answered.put(request(call), key));
      if (!saidBefore && !key.equals(call.field(Recording.RIGHT_KEY))) {
        Line effect = recording.effect(call, reply.keys());
        deviations.add(new Deviation(call, reply, null, effect == null ? UNFORESEEN : effect));
      }
    }
    deviations.sort(Comparator.comparingInt(deviation -> deviation.effect().number(RANK)));
    return deviations;
  }

  private static String request(Line call) {
    return call.field(Recording.REQUEST);
  }

  private void blame(Deviation deviation, int at) {
    Line effect = deviation.effect();
    String check = effect.field(at);
    findings.narrow(check, effect.bits(at + 2));
    findings.addBreach(check, effect.field(at + 1), example(deviation, at));
  }

  private Findings.Example example(Deviation deviation, int at) {
    Line call = deviation.call();
    Reply reply = deviation.reply();
    String remark = deviation.remark();
    String expected = recording.text(deviation.effect().field(at + 3));
    String actual = recording.text(deviation.effect().field(at + 4));
    String deed = actual.isEmpty() ? reply.deed(remark) : "returned " + actual;
    String got = actual.isEmpty() ? reply.value(remark) : actual;
    String comment = ("expected " + expected + ", got " + got).replaceAll("[\\\\\\p{Cntrl}]", "?");
    String snippet = recording.text(
        call.field("new".equals(remark) ? Recording.IDENTITY_SNIPPET : Recording.SNIPPET));
    return new Findings.Example(snippet.replace("@REMARK@", comment),
        recording.text(call.field(Recording.WORDING)) + " " + deed + "; expected " + expected + ". "
            + recording.text(deviation.effect().field(at + 5)),
        reply.frames);
  }
}
