package hangjury.classic;

import java.util.concurrent.atomic.AtomicLong;

/**
 * What the submission calls in place of Thread.sleep and System.exit, so that a pause for effect
 * costs no time and an exit no new JVM. Each game's loader has its own copy of this class, which
 * can therefore use nothing else of the adapter.
 */
public final class StandIns {
  /** The milliseconds of sleep that may still be skipped before the next read. */
  public static AtomicLong pauseAllowance;

  /** Ends the game, and never returns. */
  public static Runnable onExit;

  private StandIns() {}

  public static void sleep(long milliseconds) throws InterruptedException {
    if (milliseconds < 0 || milliseconds > pauseAllowance.get()) {
      Thread.sleep(milliseconds);
    } else {
      pauseAllowance.addAndGet(-milliseconds);
    }
  }

  public static void exit(int status) {
    onExit.run();
  }
}
