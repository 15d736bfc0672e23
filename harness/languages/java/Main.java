package hangjury;

import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.adapter.EvilAdapter;
import hangjury.classic.ClassicAdapter;
import hangjury.compiler.BaseModule;
import hangjury.compiler.CompileServer;
import java.io.PrintStream;

/** The jar's entry point. Its first argument names the job. */
public final class Main implements Runnable {
  /** What plain `java` gives a program, so that recursion overflows where it would at home. */
  private static final long GAME_STACK_BYTES = 1 << 20;

  private static final long COMPILER_STACK_BYTES = 8 << 20;

  private final String[] arguments;

  private Main(String[] arguments) {
    this.arguments = arguments;
  }

  public static void main(String[] arguments) throws InterruptedException {
    long stack = arguments[0].equals("compile") ? COMPILER_STACK_BYTES : GAME_STACK_BYTES;
    Thread player = new Thread(null, new Main(arguments), "player", stack);
    player.start();
    // Were this thread to end, the JVM would start another, which would pass for the submission's.
    player.join();
  }

  @Override
  public void run() {
    PrintStream errors = System.err;
    try {
      switch (arguments[0]) {
        case "index" -> BaseModule.writeIndex(arguments[1]);
        case "compile" -> new CompileServer(Channel.open(), arguments[1]).serve();
        case "play" -> play(Channel.open());
        default -> WarmUp.run(arguments[1]);
      }
    } catch (Throwable failure) {
      failure.printStackTrace(errors);
      Runtime.getRuntime().halt(70);
    }
    System.exit(0);
  }

  /** Waits for the line "GAME CLASS", so that the JVM can start while the class is compiled. */
  private static void play(Channel channel) throws Exception {
    if (!channel.nextLine()) {
      return;
    }
    if (channel.field().equals("evil")) {
      EvilAdapter.serve(channel, Api.load(), channel.field());
    } else {
      ClassicAdapter.serve(channel, Api.load(), channel.field());
    }
  }
}
