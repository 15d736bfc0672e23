package hangjury.classic;

import hangjury.adapter.Channel;
import hangjury.adapter.StudentLoader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** The standard streams of one game. Like a terminal, it hands over one line a read. */
final class Console {
  private static final int MOST_BYTES_HELD = 1 << 14;
  private static final int LONGEST_ERROR = 400;
  private static final long PAUSE_MILLISECONDS_A_LINE = 5000;

  private final Channel channel;
  private final Iterator<String> typed;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final CountDownLatch released = new CountDownLatch(1);
  private final AtomicLong pauseAllowance = new AtomicLong(PAUSE_MILLISECONDS_A_LINE);
  private final Menu menu;
  private final StringBuilder sinceRead = new StringBuilder(); // A character for each byte.
  private boolean answeredMenu;
  private DirectOutput direct;
  private boolean mayUnwind;
  private boolean over;

  /** A read that follows the question gets the answer, and is not reported. */
  record Menu(byte[] question, String answer) {
    boolean isAskedIn(StringBuilder bytes) {
      return question.length > 0
          && bytes.indexOf(new String(question, StandardCharsets.ISO_8859_1)) >= 0;
    }
  }

  /** Thrown at an exit, or at the read that finds no line. No `catch (Exception e)` stops it. */
  private static final class Stopped extends Error {
    private static final long serialVersionUID = 1;
  }

  Console(Channel channel, List<String> typed, Menu menu, boolean mayUnwind) {
    this.channel = channel;
    this.typed = typed.iterator();
    this.menu = menu;
    this.mayUnwind = mayUnwind;
  }

  void install() throws IOException, ReflectiveOperationException {
    direct = new DirectOutput();
    System.setIn(new Keyboard());
    System.setOut(new PrintStream(new Screen(), false, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
  }

  /** Connects a game's own copy of {@link StandIns} to this console. */
  void serve(Class<?> standIns) throws ReflectiveOperationException {
    standIns.getField("pauseAllowance").set(null, pauseAllowance);
    standIns.getField("onExit").set(null, new Runnable() {
      @Override
      public void run() {
        end("exit", "", new Throwable().getStackTrace());
        stopCaller();
      }
    });
  }

  /** Sends what has been printed so far. */
  synchronized void report() {
    if (!over) {
      addPrinted();
      channel.flush();
    }
  }

  /** Only the first end counts, and nothing is sent after it. */
  synchronized void end(String how, String error, StackTraceElement[] stack) {
    if (over) {
      return;
    }
    over = true;
    addPrinted();
    direct.close();
    StudentLoader.sendFrames(stack, channel);
    channel.begin("ended").add(how);
    channel.add(error.substring(0, Math.min(error.length(), LONGEST_ERROR))).end();
    channel.flush();
  }

  /** Says that the program will do no more. */
  void release() {
    released.countDown();
  }

  boolean awaitRelease(long milliseconds) throws InterruptedException {
    return released.await(milliseconds, TimeUnit.MILLISECONDS);
  }

  private void addPrinted() {
    direct.moveTo(printed);
    if (printed.size() > 0) {
      channel.begin("printed").add(printed.toByteArray()).end();
      sinceRead.append(printed.toString(StandardCharsets.ISO_8859_1));
      sinceRead.delete(0, Math.max(0, sinceRead.length() - MOST_BYTES_HELD));
      printed.reset();
    }
  }

  /** The next line, or null if the game ends here. */
  private synchronized byte[] nextLine() {
    if (over) {
      return null;
    }
    addPrinted();
    answeredMenu = !answeredMenu && menu.isAskedIn(sinceRead);
    sinceRead.setLength(0);
    if (answeredMenu) {
      printed.write('\n');
      return (menu.answer() + "\n").getBytes(StandardCharsets.UTF_8);
    }
    if (typed.hasNext()) {
      pauseAllowance.set(PAUSE_MILLISECONDS_A_LINE);
      channel.begin("read").end();
      channel.flush();
      return (typed.next() + "\n").getBytes(StandardCharsets.UTF_8);
    }
    end("wants-input", "", new StackTraceElement[0]);
    return null;
  }

  /** Never returns. A program that catches the error and comes back is parked for good. */
  private void stopCaller() {
    if (mayUnwind) {
      mayUnwind = false;
      throw new Stopped();
    }
    release();
    while (true) {
      Thread.interrupted();
      LockSupport.park();
    }
  }

  private synchronized void print(byte[] bytes, int start, int length) {
    if (!over) {
      printed.write(bytes, start, length);
    }
    if (printed.size() > MOST_BYTES_HELD) {
      report();
    }
  }

  private final class Keyboard extends InputStream {
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    private boolean closed;

    @Override
    public int read() throws IOException {
      return unread().read();
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      return length == 0 ? 0 : unread().read(bytes, start, length);
    }

    @Override
    public int available() {
      return line.available();
    }

    @Override
    public void close() {
      closed = true;
    }

    private ByteArrayInputStream unread() throws IOException {
      if (closed) {
        throw new IOException("Stream closed");
      }
      if (line.available() == 0) {
        byte[] next = nextLine();
        if (next == null) {
          stopCaller();
        }
        line = new ByteArrayInputStream(next);
      }
      return line;
    }
  }

  private final class Screen extends OutputStream {
    @Override
    public void write(int value) {
      print(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      print(bytes, start, length);
    }
  }
}
