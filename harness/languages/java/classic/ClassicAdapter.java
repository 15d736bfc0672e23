package hangjury.classic;

import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.adapter.StudentLoader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays whole games of classic Hangman on a Java class.
 *
 * <p>It greets with any number of "problem TEXT", then "unplayable" or "ready". The request "game
 * unwind|park PATH RESOURCE ROUNDS QUESTION ANSWER LINE..." is answered by "printed BYTES", "read"
 * and "frame ..." as they happen, then "ended HOW ERROR", then "ready" if the process is fit for
 * another game. RESOURCE is the file that the classpath gives for any name but PATH. QUESTION and
 * ANSWER are those of a menu, or empty.
 */
public final class ClassicAdapter {
  /** Each game that is parked keeps its stack, and all must fit in the address space. */
  private static final int MOST_THREADS = 16;

  private final Channel channel;
  private final Api api;
  private final String className;
  private final StudentLoader loader = new StudentLoader(ClassFiles.load());
  private volatile Game game;

  private ClassicAdapter(Channel channel, Api api, String className) throws IOException {
    this.channel = channel;
    this.api = api;
    this.className = className;
  }

  /** Answers requests until they end. */
  public static void serve(Channel channel, Api api, String className) throws Exception {
    ClassicAdapter adapter = new ClassicAdapter(channel, api, className);
    adapter.greet();
    adapter.reportExits();
    while (channel.nextLine()) {
      adapter.play();
      if (Thread.activeCount() > MOST_THREADS) {
        Runtime.getRuntime().halt(0);
      }
      channel.begin("ready").end();
    }
  }

  private void greet() throws ClassNotFoundException {
    GameClass found = new GameClass(api, Class.forName(className, false, loader));
    for (String problem : found.problems()) {
      channel.begin("problem").add(problem).end();
    }
    channel.begin(found.isPlayable() ? "ready" : "unplayable").end();
  }

  private void reportExits() {
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override
      public void run() {
        if (game != null) {
          game.reportExit();
        }
      }
    });
  }

  private void play() throws IOException, InterruptedException, ReflectiveOperationException {
    channel.field();
    boolean unwind = channel.field().equals("unwind");
    String path = channel.field();
    Resources resources = new Resources(path, channel.field());
    int rounds = channel.number();
    Console.Menu menu = new Console.Menu(channel.bytes(), channel.field());
    List<String> typed = new ArrayList<>();
    while (channel.hasField()) {
      typed.add(channel.field());
    }
    StudentLoader fresh = loader.renewed(resources);
    Console console = new Console(channel, typed, menu, unwind);
    console.serve(fresh.loadClass(StandIns.class.getName()));
    game =
        new Game(new GameClass(api, Class.forName(className, false, fresh)), path, rounds, console);
    game.play(fresh);
  }
}
