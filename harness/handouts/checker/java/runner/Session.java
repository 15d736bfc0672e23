package hangjury.checker;

import hangjury.checker.Recording.Game;
import hangjury.checker.Recording.Step;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Has a {@link Player} make the recorded calls, and starts another when one hangs or dies. */
final class Session {
  static final String JAR = "checker.jar";

  private static final int SECONDS_IN_ALL = 60;
  private static final int MOST_HANGS = 2;
  private static final int MOST_STARTS = 16;

  private final List<Game> games;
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
      List<Game> rest = games.subList(findings.gamesPlayed, games.size());
      if (rest.isEmpty()) {
        return;
      }
      Iterator<String> lines = runPlayer(rest);
      if (!readGreeting(lines)) {
        return;
      }
      for (Game game : rest) {
        if (!readGame(game, lines)) {
          break;
        }
      }
    }
  }

  private Iterator<String> runPlayer(List<Game> rest) throws IOException, InterruptedException {
    StringBuilder requests = new StringBuilder();
    for (Game game : rest) {
      for (Step step : game.steps()) {
        for (Line call : step.calls()) {
          requests.append(call.field(Recording.REQUEST)).append('\n');
        }
      }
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
    String text = new String(Files.readAllBytes(replies), StandardCharsets.UTF_8);
    List<String> lines = Arrays.asList(text.split("\n", -1));
    return lines.subList(0, lines.size() - 1).iterator();
  }

  /** Returns whether every member can be called. */
  private boolean readGreeting(Iterator<String> lines) throws IOException {
    boolean whole = true;
    while (lines.hasNext()) {
      Line line = new Line(lines.next());
      if (line.verb().equals("ready")) {
        return whole;
      } else if (line.verb().equals("problem")) {
        findings.add("interface", "", line.field(2));
      }
      whole &= !line.verb().equals("missing");
    }
    if (outOfTime) {
      return false;
    }
    throw new IOException("a second Java, in which to run your class, did not start");
  }

  /** Returns whether the player lived through it. */
  private boolean readGame(Game game, Iterator<String> lines) {
    List<Reply> replies = new ArrayList<>();
    Reply last = null;
    for (Step step : game.steps()) {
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
