package hangjury.checker;

import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.adapter.EvilAdapter;
import hangjury.adapter.StudentLoader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The second process, in which the student's code runs. The adapter answers a file of requests,
 * while the main thread watches for a call that does not return.
 */
public final class Player extends FileOutputStream implements Runnable {
  static final String REQUESTS = "requests.txt";
  static final String REPLIES = "replies.txt";

  private static final int SECONDS_PER_CALL = 4;
  private static final long STACK_BYTES = 1 << 20;
  private static final int TICKS_PER_SECOND = 10;

  /** The adapter sends what it has only before it would wait, and its greeting must not be lost. */
  private static final class Requests extends FileInputStream {
    Requests() throws IOException {
      super(REQUESTS);
    }

    @Override
    public int available() {
      return 0;
    }
  }

  private final String className;

  /** Ticks are counted, and not time, so that closing a laptop's lid makes no endless loop. */
  private volatile int silentTicks;

  private Player(String className) throws IOException {
    super(REPLIES);
    this.className = className;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (Player player = new Player(arguments[0])) {
      Thread thread = new Thread(null, player, "player", STACK_BYTES);
      thread.start();
      while (thread.isAlive() && player.silentTicks++ < SECONDS_PER_CALL * TICKS_PER_SECOND) {
        thread.join(1000 / TICKS_PER_SECOND);
      }
      if (thread.isAlive()) {
        Channel last = new Channel(InputStream.nullInputStream(), player);
        StudentLoader.sendFrames(thread.getStackTrace(), last);
        last.begin("hung").end();
        last.flush();
      }
    } finally {
      Runtime.getRuntime().halt(0); // Without waiting for the submission's threads.
    }
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    silentTicks = 0;
    super.write(bytes, start, length);
  }

  @Override
  public void run() {
    try (InputStream requests = new Requests()) {
      EvilAdapter.serve(new Channel(requests, this), Api.load(), className);
    } catch (IOException | ClassNotFoundException failure) {
      throw new IllegalStateException(failure);
    }
  }
}
