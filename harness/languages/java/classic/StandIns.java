package hangjury.classic;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * What the submission calls in place of some library methods, so that a pause for effect costs no
 * time, an exit no new JVM, and every way of reading a line reads from the current game.
 *
 * <p>A stand-in has the name and parameters of the method that it replaces, after the receiver if
 * there is one. Each game's loader has its own copy of this class, which can therefore use nothing
 * else of the adapter.
 */
public final class StandIns {
  /** The milliseconds of sleep that may still be skipped before the next read. */
  public static AtomicLong pauseAllowance;

  /** Ends the game, and never returns. */
  public static Runnable onExit;

  private static final AtomicLong SKIPPED_MILLISECONDS = new AtomicLong();
  private static BufferedReader keyboard;
  private static PrintWriter screen;

  private StandIns() {}

  public static void exit(int status) {
    onExit.run();
  }

  // The system's class loader, which at home is the one that loads the game.

  public static ClassLoader getSystemClassLoader() {
    return StandIns.class.getClassLoader();
  }

  public static URL getSystemResource(String name) {
    return getSystemClassLoader().getResource(name);
  }

  public static InputStream getSystemResourceAsStream(String name) {
    return getSystemClassLoader().getResourceAsStream(name);
  }

  // Pauses.

  public static void sleep(long milliseconds) throws InterruptedException {
    if (!skips(milliseconds)) {
      Thread.sleep(milliseconds);
    }
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    sleep(milliseconds);
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(0, duration.toMillis()));
  }

  public static void sleep(TimeUnit unit, long count) throws InterruptedException {
    sleep(Math.max(0, unit.toMillis(count)));
  }

  public static void parkNanos(long nanoseconds) {
    if (!skips(TimeUnit.NANOSECONDS.toMillis(nanoseconds))) {
      LockSupport.parkNanos(nanoseconds);
    }
  }

  public static void wait(Object lock, long milliseconds) throws InterruptedException {
    if (milliseconds == 0 || !Thread.holdsLock(lock) || !skips(milliseconds)) {
      lock.wait(milliseconds);
    }
  }

  public static void join(Thread thread, long milliseconds) throws InterruptedException {
    if (milliseconds == 0 || thread != Thread.currentThread() || !skips(milliseconds)) {
      thread.join(milliseconds);
    }
  }

  private static boolean skips(long milliseconds) {
    if (milliseconds < 0 || milliseconds > pauseAllowance.get()) {
      return false;
    }
    pauseAllowance.addAndGet(-milliseconds);
    SKIPPED_MILLISECONDS.addAndGet(milliseconds);
    return true;
  }

  // Clocks, which count the skipped pauses.

  public static long currentTimeMillis() {
    return System.currentTimeMillis() + clockLead();
  }

  public static long nanoTime() {
    return System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(clockLead());
  }

  public static Instant now() {
    return Instant.now().plusMillis(clockLead());
  }

  /** Each look at a clock moves it on, which shortens a loop that pauses by watching one. */
  private static long clockLead() {
    skips(1);
    return SKIPPED_MILLISECONDS.get();
  }

  // java.lang.IO, which would keep the first game's reader for good.

  public static String readln() {
    flush(null);
    try {
      return gameKeyboard().readLine();
    } catch (IOException failure) {
      throw new IOError(failure);
    }
  }

  public static String readln(String prompt) {
    writer(null).print(prompt);
    return readln();
  }

  private static BufferedReader gameKeyboard() {
    if (keyboard == null) {
      keyboard = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    }
    return keyboard;
  }

  // java.io.Console, which exists only at a real terminal.

  public static Console console() throws ReflectiveOperationException {
    Constructor<Console> constructor = Console.class.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  public static String readLine(Console console) {
    return readln();
  }

  public static String readLine(Console console, String format, Object[] arguments) {
    return readln(String.format(format, arguments));
  }

  public static char[] readPassword(Console console) {
    return readln().toCharArray();
  }

  public static char[] readPassword(Console console, String format, Object[] arguments) {
    return readLine(console, format, arguments).toCharArray();
  }

  public static Reader reader(Console console) {
    return gameKeyboard();
  }

  public static PrintWriter writer(Console console) {
    if (screen == null) {
      screen = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    }
    return screen;
  }

  public static Console printf(Console console, String format, Object[] arguments) {
    writer(console).printf(format, arguments);
    return console;
  }

  public static Console format(Console console, String format, Object[] arguments) {
    return printf(console, format, arguments);
  }

  public static void flush(Console console) {
    writer(console).flush();
  }

  public static Charset charset(Console console) {
    return StandardCharsets.UTF_8;
  }

  public static boolean isTerminal(Console console) {
    return true;
  }
}
