package hangjury.junit;

import hangjury.adapter.Channel;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Collections;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs one test method at a time, from the folder of classes that is its argument. It is compiled
 * for the course's release, so it keeps to Java 8.
 *
 * <p>It greets with "ready". The request "run CLASS METHOD" is answered by "failed TEXT" and any
 * "frame FILE LINE" if a case failed, and then by "done CASES fit", or by "done CASES spoilt" if
 * the next test needs a new process.
 */
public final class TestRunner implements TestExecutionListener {
  private static final int MOST_FRAMES = 40;

  private int cases;
  private Throwable failure;

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Channel channel = Channel.open();
    Launcher launcher = LauncherFactory.create();
    // Finding no test loads most of JUnit, which no test's time should pay for.
    launcher.execute(requestFor(arguments[0], "", ""));
    int threads = Thread.activeCount();
    channel.begin("ready").end();
    while (channel.nextLine()) {
      channel.field();
      System.setOut(new PrintStream(new Discarded()));
      System.setErr(new PrintStream(new Discarded()));
      TestRunner run = new TestRunner();
      try {
        launcher.execute(requestFor(arguments[0], channel.field(), channel.field()), run);
      } catch (RuntimeException | Error escaped) {
        run.failure = escaped;
      }
      run.sendFailure(channel);
      boolean spoilt = Thread.activeCount() > threads || run.failure instanceof OutOfMemoryError;
      channel.begin("done").add(run.cases).add(spoilt ? "spoilt" : "fit").end();
    }
    Runtime.getRuntime().halt(0);
  }

  /** Every class is searched, since the method may be inherited from an abstract one. */
  private static LauncherDiscoveryRequest requestFor(String folder, String owner, String name) {
    PostDiscoveryFilter filter = test -> FilterResult.includedIf(isMethod(test, owner, name));
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(DiscoverySelectors.selectClasspathRoots(
            Collections.singleton(new File(folder).toPath())))
        .filters(filter)
        .build();
  }

  private static boolean isMethod(TestDescriptor test, String owner, String name) {
    TestSource source = test.getSource().orElse(null);
    if (!(source instanceof MethodSource)) {
      return false;
    }
    Method method = ((MethodSource) source).getJavaMethod();
    return method.getName().equals(name) && method.getDeclaringClass().getName().equals(owner);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    TestExecutionResult.Status status = result.getStatus();
    cases += test.isTest() && status != TestExecutionResult.Status.ABORTED ? 1 : 0;
    if (status == TestExecutionResult.Status.FAILED && failure == null) {
      failure = result.getThrowable().orElse(new AssertionError());
    }
  }

  private void sendFailure(Channel channel) {
    if (failure == null) {
      return;
    }
    String message = failure.getMessage() == null ? "" : ": " + failure.getMessage();
    String what = failure instanceof AssertionError
        ? "The test failed"
        : "The test threw " + failure.getClass().getSimpleName();
    channel.begin("failed")
        .add(what + message.substring(0, Math.min(message.length(), 2000)))
        .end();
    StackTraceElement[] stack = failure.getStackTrace();
    for (int i = 0; i < stack.length && i < MOST_FRAMES; i++) {
      channel.begin("frame").add("" + stack[i].getFileName()).add(stack[i].getLineNumber()).end();
    }
  }

  private static final class Discarded extends OutputStream {
    @Override
    public void write(int value) {}

    @Override
    public void write(byte[] bytes, int start, int length) {}
  }
}
