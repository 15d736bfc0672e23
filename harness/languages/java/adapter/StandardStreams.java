package hangjury.adapter;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Stands in for System.in, System.out and System.err, and reports what a call did to them. */
final class StandardStreams {
  private static final int KEPT_BYTES = 400;

  private final Channel channel;
  private final Thread player = Thread.currentThread();
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final InputStream in = new Keyboard();
  private final PrintStream out = new Screen();
  private final PrintStream err = new Screen();
  private final boolean tracing = "prints".equals(System.getenv("HANGJURY_TRACE"));
  private volatile boolean touched;
  private volatile boolean full;
  private boolean read;
  private boolean closed;

  StandardStreams(Channel channel) {
    this.channel = channel;
    install();
  }

  private void install() {
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
  }

  /** Sends what has happened since the last report, and mends the streams. */
  void report() {
    boolean replaced = System.in != in || System.out != out;
    if (!touched && !replaced && System.err == err) {
      return;
    }
    sendPrinted();
    if (read) {
      channel.begin("did read-input").end();
    }
    if (closed || replaced) {
      channel.begin("did break-streams").end();
    }
    touched = full = read = closed = false;
    install();
  }

  private void sendPrinted() {
    if (printed.size() > 0) {
      channel.begin("printed").add(printed.toByteArray()).end();
      printed.reset();
    }
  }

  private final class Keyboard extends InputStream {
    @Override
    public int read() {
      touched = read = true;
      return -1;
    }

    @Override
    public void close() {
      touched = closed = true;
    }
  }

  private final class Sink extends OutputStream {
    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      if (full) {
        return;
      }
      touched = true;
      if (tracing && printed.size() == 0 && Thread.currentThread() == player) {
        StudentLoader.sendFrames(new Throwable().getStackTrace(), channel);
      }
      printed.write(bytes, start, Math.min(length, KEPT_BYTES));
      full = printed.size() >= KEPT_BYTES;
      // The call may never return, and then this is how the grader learns that it was printing.
      if (full && Thread.currentThread() == player) {
        sendPrinted();
        channel.flush();
      }
    }
  }

  /** Drops excess output as early as it can, so that debug printing costs little time. */
  private final class Screen extends PrintStream {
    Screen() {
      super(new Sink(), false, StandardCharsets.UTF_8);
    }

    @Override
    public void print(String text) {
      byte[] bytes = full ? new byte[0] : String.valueOf(text).getBytes(StandardCharsets.UTF_8);
      write(bytes, 0, bytes.length);
    }

    @Override
    public void println(String text) {
      print(text);
      print("\n");
    }

    @Override
    public void println(Object value) {
      println(full ? "" : String.valueOf(value));
    }

    @Override
    public void close() {
      touched = true;
      closed |= this == StandardStreams.this.out;
    }
  }
}
