package hangjury.adapter;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.ForkJoinPool;

/** Plays the grader's requests on a Java HangmanManager. See docs/adapters.md. */
public final class EvilAdapter {
  private static final long FLUSH_NANOSECONDS = 3_000_000;

  private final Channel channel;
  private final String className;
  private final StandardStreams streams;
  private final WordReader wordReader = new WordReader();
  private final Seat[] seats = new Seat[2];
  private StudentLoader loader = new StudentLoader();
  private Binding binding;
  private boolean loaderUsed;
  private Throwable loadFailure;
  private boolean careful;
  private long lastFlush;
  private final int ownThreads = Thread.activeCount();
  private int threads = ownThreads;

  /** Given up when memory runs out, to leave room for saying so. */
  private byte[] reserve = new byte[1 << 18];

  private EvilAdapter(Channel channel, String className) throws ClassNotFoundException {
    this.channel = channel;
    this.className = className;
    streams = new StandardStreams(channel);
    binding = new Binding(Class.forName(className, false, loader));
  }

  /** Answers requests until they end. */
  public static void serve(Channel channel, String className, boolean listAllowed)
      throws IOException, ClassNotFoundException {
    StudentLoader.reportExitsTo(channel);
    EvilAdapter adapter = new EvilAdapter(channel, className);
    new Greeting(adapter.binding, channel).send(listAllowed);
    while (channel.nextLine()) {
      adapter.answer(Request.read(channel));
    }
  }

  private void answer(Request request) throws IOException {
    boolean newGame = request == Request.GAME;
    Value value;
    Throwable failure = null;
    try {
      value = newGame ? startGame() : call(request);
    } catch (Throwable error) {
      boolean wrapped = error instanceof InvocationTargetException
          || error instanceof ExceptionInInitializerError;
      failure = wrapped && error.getCause() != null ? error.getCause() : error;
      if (failure instanceof OutOfMemoryError) {
        reserve = null;
      }
      loadFailure = newGame ? failure : loadFailure;
      value = Value.thrown(failure);
    }
    streams.report();
    if (newGame || request == Request.RECORD || request == Request.CONSTRUCT) {
      reportThreads();
    }
    if (failure != null && careful) {
      StudentLoader.sendFrames(failure.getStackTrace(), channel);
    }
    value.sendTo(channel);
    if (careful || reserve == null
        || (newGame && System.nanoTime() - lastFlush > FLUSH_NANOSECONDS)) {
      channel.flush();
      lastFlush = System.nanoTime();
    }
  }

  private Value startGame() throws Throwable {
    careful = channel.field().equals("careful");
    seats[0] = seats[1] = null;
    if (channel.field().equals("fresh") && loaderUsed && loader.mayHoldState()) {
      loader = loader.renewed();
      binding = new Binding(Class.forName(className, false, loader));
      loaderUsed = false;
      loadFailure = null;
    }
    if (loadFailure != null) {
      throw loadFailure;
    }
    if (!loaderUsed) {
      loaderUsed = true;
      Class.forName(className, true, loader);
    }
    return Value.DONE;
  }

  private Value call(Request request) throws ReflectiveOperationException {
    int index = channel.number();
    if (request == Request.CONSTRUCT && loadFailure == null) {
      seats[index] = new Seat(binding);
      return seats[index].construct(channel, wordReader, seats[0]);
    }
    return seats[index] == null ? Value.SKIPPED : seats[index].call(request, channel);
  }

  private void reportThreads() {
    int before = threads;
    threads = Thread.activeCount();
    // The common pool's worker, which a parallel stream starts, is the library's own business.
    if (threads > before && threads > ownThreads + ForkJoinPool.commonPool().getPoolSize()) {
      channel.begin("did leave-threads").end();
    }
  }
}
