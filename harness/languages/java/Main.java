package hangjury;

import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.adapter.EvilAdapter;
import hangjury.classic.ClassicAdapter;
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
        case "compile" -> new CompileServer(Channel.open()).serve();
        case "evil" -> EvilAdapter.serve(Channel.open(), Api.load(), arguments[1]);
        case "classic" -> ClassicAdapter.serve(Channel.open(), Api.load(), arguments[1]);
        default -> WarmUp.run();
      }
    } catch (Throwable failure) {
      failure.printStackTrace(errors);
      Runtime.getRuntime().halt(70);
    }
    System.exit(0);
  }
}
