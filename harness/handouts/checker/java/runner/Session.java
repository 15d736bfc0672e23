package hangjury.checker;

import hangjury.adapter.Channel;
import hangjury.checker.Recording.Step;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Has a {@link Player} make the recorded calls, and starts another when one hangs or dies. */
final class Session {
  static final String JAR = "checker.jar";

  private static final int SECONDS_IN_ALL = 60;
  private static final int MOST_HANGS = 2;
  private static final int MOST_STARTS = 16;

  private final List<List<Step>> games;
  private final Findings findings;
  private final Replay replay;
  private final Path workshop;
  private final List<String> command;
  private final long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS_IN_ALL);
  private boolean outOfTime;
  private int hangs;

  Session(Recording recording, Findings findings, Path workshop, List<String> command) {
    games = recording.games;
    this.findings = findings;
    replay = new Replay(recording, findings);
    this.workshop = workshop;
    this.command = command;
  }

  void playAll() throws IOException, InterruptedException {
    for (int starts = 0; starts < MOST_STARTS && hangs < MOST_HANGS && !outOfTime; starts++) {
      List<List<Step>> rest = games.subList(findings.gamesPlayed, games.size());
      if (rest.isEmpty()) {
        return;
      }
      Channel lines = runPlayer(rest);
      if (!readGreeting(lines)) {
        return;
      }
      for (List<Step> game : rest) {
        if (!readGame(game, lines)) {
          break;
        }
      }
    }
  }

  private Channel runPlayer(List<List<Step>> rest) throws IOException, InterruptedException {
    StringBuilder requests = new StringBuilder();
    for (List<Step> game : rest) {
      game.forEach(step -> step.calls().forEach(call -> requests.append(call.request() + '\n')));
    }
    Files.writeString(workshop.resolve(Player.REQUESTS), requests);
    Path replies = Files.writeString(workshop.resolve(Player.REPLIES), "");
    Process player = new ProcessBuilder(command)
                         .directory(workshop.toFile())
                         .redirectErrorStream(true)
                         .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                         .start();
    player.getOutputStream().close();
    outOfTime = !player.waitFor(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    player.destroyForcibly().waitFor();
    return new Channel(
        new ByteArrayInputStream(Files.readAllBytes(replies)), OutputStream.nullOutputStream());
  }

  /** Returns whether every member can be called. */
  private boolean readGreeting(Channel lines) throws IOException {
    boolean whole = true;
    while (lines.nextLine()) {
      String verb = lines.field();
      if (verb.equals("ready")) {
        return whole;
      } else if (verb.equals("problem")) {
        lines.field();
        findings.add("interface", "", lines.field());
      }
      whole &= !verb.equals("missing");
    }
    if (outOfTime) {
      return false;
    }
    throw new IOException("a second Java, in which to run your class, did not start");
  }

  /** Returns whether the player lived through it. */
  private boolean readGame(List<Step> game, Channel lines) throws IOException {
    List<Reply> replies = new ArrayList<>();
    Reply last = null;
    for (Step step : game) {
      for (int i = 0; i < step.calls().size() && (last == null || !last.endedTheRun()); i++) {
        last = new Reply(lines);
        replies.add(last);
      }
    }
    if (last.endedTheRun() && outOfTime) {
      return false;
    }
    replay.weigh(game, replies.iterator());
    findings.gamesPlayed++;
    hangs += last.isHang() ? 1 : 0;
    return !last.endedTheRun();
  }
}
