package hangjury.adapter;

import hangjury.adapter.BoundMember.Arguments;
import hangjury.edits.Selector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;

/**
 * Reads the grader's requests, has an {@link Instance} make each call, and sends what came of it.
 * See docs/adapters.md.
 */
public final class EvilAdapter {
  private static final long FLUSH_NANOSECONDS = 3_000_000;

  private final Channel channel;
  private final Api api;
  private final String className;
  private final StandardStreams streams;
  private final Dictionaries dictionaries = new Dictionaries();
  private final Instance[] instances = new Instance[2];
  private StudentLoader loader = new StudentLoader();
  private Binding binding;
  private boolean loaderUsed;
  private Throwable loadFailure;
  private boolean careful;
  private boolean playsCopy;
  private long lastFlush;
  private final int ownThreads = Thread.activeCount();
  private int threads = ownThreads;

  /** Given up when memory runs out, to leave room for saying so. */
  private byte[] reserve = new byte[1 << 18];

  private EvilAdapter(Channel channel, Api api, String className) throws ClassNotFoundException {
    this.channel = channel;
    this.api = api;
    this.className = className;
    streams = new StandardStreams(channel);
    binding = new Binding(api, Class.forName(className, false, loader));
  }

  /** Answers requests until they end. */
  public static void serve(Channel channel, Api api, String className)
      throws IOException, ClassNotFoundException {
    StudentLoader.reportExitsTo(channel);
    EvilAdapter adapter = new EvilAdapter(channel, api, className);
    new Greeting(adapter.binding, channel).send();
    while (channel.nextLine()) {
      adapter.answer(Request.read(channel));
    }
  }

  private void answer(Request request) {
    boolean newGame = request == Request.GAME;
    Value value;
    Throwable failure = null;
    try {
      value = newGame ? startGame() : call(request);
    } catch (Throwable error) {
      failure = StudentLoader.unwrapped(error);
      if (failure instanceof OutOfMemoryError) {
        reserve = null;
      }
      loadFailure = newGame ? failure : loadFailure;
      value = Value.thrown(failure);
    }
    streams.report();
    if (newGame || request == Request.RECORD || request == Request.CONSTRUCT
        || request == Request.START) {
      reportThreads();
    }
    if (failure != null) {
      remarkOn(failure);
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
    instances[0] = instances[1] = null;
    dictionaries.newGame();
    boolean fresh = channel.field().equals("fresh");
    boolean takesUpCopy = channel.hasField() && !playsCopy; // It has replaced the class files.
    playsCopy |= takesUpCopy;
    Selector.select(channel);
    if (takesUpCopy || fresh && loaderUsed && loader.mayHoldState()) {
      loader = takesUpCopy ? new StudentLoader() : loader.renewed();
      binding = new Binding(api, Class.forName(className, false, loader));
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

  private Value call(Request request) throws ReflectiveOperationException, IOException {
    int index = channel.number();
    if (request == Request.CONSTRUCT && loadFailure == null) {
      instances[index] = new Instance(dictionaries);
    } else if (request == Request.START && instances[index] == null && instances[0] != null) {
      instances[index] = instances[0].onSameObject();
    }
    Instance instance = instances[index];
    if (instance == null) {
      return Value.SKIPPED;
    }
    BoundMember member = binding.member(request.role);
    switch (request) {
      case CONSTRUCT, START: return begin(instance, member);
      case RECORD, ALREADY_GUESSED: return instance.call(member, Arguments.of(channel.field(), 0));
      case WORDS_OF_LENGTH: return instance.call(member, Arguments.of("", channel.number()));
      case ALSO:
        return instance.call(binding.member("also " + channel.field()),
            Arguments.of(channel.field(), channel.number()));
      case READ_DICTIONARY: return instance.readDictionary();
      case CLEAR_DICTIONARY: return instance.clearDictionary();
      default: return instance.call(member, null);
    }
  }

  /** Reads the rest of a "construct" or "start" request, and makes the call. */
  private Value begin(Instance instance, BoundMember first)
      throws ReflectiveOperationException, IOException {
    String kind = channel.field();
    int length = channel.number();
    int max = channel.number();
    String difficulty = channel.option("difficulty", "");
    int constructor = Integer.parseInt(channel.option("constructor", "0"));
    BoundMember member =
        first != null && first.wanted.isConstructor() ? binding.constructor(constructor) : first;
    List<String> words = new ArrayList<>();
    while (channel.hasField()) {
      words.add(channel.field());
    }
    return instance.begin(member, new Instance.Setup(kind, length, max, difficulty, words));
  }

  private void remarkOn(Throwable failure) {
    for (String name : api.refusals()) {
      if (Fit.isA(failure.getClass(), name)) {
        channel.begin("instance-of").add(name).end();
      }
    }
    if (careful) {
      StudentLoader.sendFrames(failure.getStackTrace(), channel);
    }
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
