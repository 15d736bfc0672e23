package hangjury.classic;

import hangjury.adapter.StudentLoader;
import java.io.IOException;

/** One run of the student's program, on a thread of its own so that it can be left behind. */
final class Game implements Runnable {
  private static final long STACK_BYTES = 8 << 20;
  private static final long REPORT_MILLISECONDS = 20;

  private final GameClass gameClass;
  private final String path;
  private final int rounds;
  private final Console console;
  private final Thread player = new Thread(null, this, "main", STACK_BYTES);

  /** Given up when the program fails, to leave room for saying so if memory has run out. */
  private byte[] reserve = new byte[1 << 16];

  Game(GameClass gameClass, String path, int rounds, Console console) {
    this.gameClass = gameClass;
    this.path = path;
    this.rounds = rounds;
    this.console = console;
  }

  /** Returns when the program has ended, or has been parked for good. */
  void play(ClassLoader loader)
      throws IOException, InterruptedException, ReflectiveOperationException {
    console.install();
    player.setContextClassLoader(loader);
    player.setDaemon(true);
    player.start();
    // If it hangs, the grader must still learn what it had printed.
    while (!console.awaitRelease(REPORT_MILLISECONDS)) {
      console.report();
    }
  }

  @Override
  public void run() {
    boolean constructed = false;
    try {
      Object instance = gameClass.construct(path, rounds);
      constructed = true;
      gameClass.start(instance);
      console.end("finished", "", new StackTraceElement[0]);
    } catch (Throwable error) {
      reserve = null;
      Throwable cause = StudentLoader.unwrapped(error);
      String inConstructor = cause instanceof IOException ? "constructor-io" : "constructor-other";
      console.end(constructed ? "threw" : inConstructor, cause.toString(), cause.getStackTrace());
    } finally {
      console.release();
    }
  }

  /** Says where the JVM was made to end, in some way that has no stand-in. */
  void reportExit() {
    console.end("exit", "", player.getStackTrace());
  }
}
