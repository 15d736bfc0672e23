package hangjury.junit;

import hangjury.adapter.Channel;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.DisplayName;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Has JUnit run the tests in the folder of classes that is its argument, and tells what happens. It
 * is compiled for the course's release, so it keeps to Java 8.
 *
 * <p>A test is known by its declaration, as CLASS#METHOD, however many classes inherit it. The one
 * request is "run TEST...", in which no test means all. These are the replies:
 *
 * <pre>
 * found TEST TITLE              for each test, before any runs
 * running TEST...               these are to blame if the process now hangs or dies
 * passed TEST, skipped TEST, aborted TEST, or failed TEST TEXT (FILE LINE)...     for each case
 * done TEST
 * spoilt                        the other tests need a new process
 * end
 * </pre>
 */
public final class TestRunner implements TestExecutionListener {
  private static final int MOST_FRAMES = 40;
  private static final int LONGEST_MESSAGE = 2000;

  private final Channel channel;
  /** For each node of the plan that is a method, or that a method has made: its test. */
  private final Map<TestIdentifier, String> tests = new HashMap<>();
  private final Set<TestIdentifier> methods = new HashSet<>();
  private final Map<String, Integer> methodsLeft = new HashMap<>();
  private Set<String> running = Collections.emptySet();
  private TestPlan plan;
  private int threadsAtStart;
  private boolean isSpoilt;

  private TestRunner(Channel channel) {
    this.channel = channel;
  }

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Channel channel = Channel.open();
    channel.nextLine();
    channel.field();
    Set<String> wanted = new HashSet<>();
    while (channel.hasField()) {
      wanted.add(channel.field());
    }
    TestRunner runner = new TestRunner(channel);
    try {
      LauncherFactory.create().execute(requestFor(arguments[0], wanted), runner);
    } catch (OutOfMemoryError escaped) {
      runner.running.forEach(test -> {
        runner.sendFailure(test, escaped);
        channel.begin("done").add(test).end();
      });
      runner.leave("spoilt");
    }
    runner.leave("end");
  }

  private static LauncherDiscoveryRequest requestFor(String folder, Set<String> wanted) {
    PostDiscoveryFilter filter = node
        -> FilterResult.includedIf(
            wanted.isEmpty() || wanted.contains(testOf(node.getSource().orElse(null))));
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(DiscoverySelectors.selectClasspathRoots(
            Collections.singleton(new File(folder).toPath())))
        .filters(filter)
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .build();
  }

  /** Null unless the source is a method. */
  private static String testOf(TestSource source) {
    if (!(source instanceof MethodSource)) {
      return null;
    }
    Method method = ((MethodSource) source).getJavaMethod();
    return method.getDeclaringClass().getName() + "#" + method.getName();
  }

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    plan = started;
    for (TestIdentifier root : plan.getRoots()) {
      for (TestIdentifier node : plan.getDescendants(root)) {
        node.getSource()
            .filter(MethodSource.class ::isInstance)
            .ifPresent(source -> add(node, (MethodSource) source));
      }
    }
  }

  private void add(TestIdentifier method, MethodSource source) {
    String test = testOf(source);
    tests.put(method, test);
    methods.add(method);
    methodsLeft.merge(test, 1, Integer::sum);
    boolean isTitled = AnnotationSupport.isAnnotated(source.getJavaMethod(), DisplayName.class);
    channel.begin("found").add(test).add(isTitled ? method.getDisplayName() : "").end();
  }

  @Override
  public void dynamicTestRegistered(TestIdentifier node) {
    tests.put(node, tests.get(plan.getParent(node).get()));
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    if (tests.containsKey(node) && !methods.contains(node) || !node.getParentId().isPresent()) {
      return;
    }
    System.setOut(new PrintStream(new Discarded()));
    System.setErr(new PrintStream(new Discarded()));
    threadsAtStart = Thread.activeCount();
    running = testsOf(node);
    channel.begin("running");
    running.forEach(channel::add);
    channel.end();
    channel.flush();
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    testsOf(node).forEach(test -> channel.begin("skipped").add(test).end());
    finish(node);
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    for (String test : testsOf(node)) {
      if (result.getStatus() == TestExecutionResult.Status.FAILED) {
        sendFailure(test, result.getThrowable().orElse(new AssertionError()));
      } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
        channel.begin("aborted").add(test).end();
      } else if (node.isTest()) {
        channel.begin("passed").add(test).end();
      }
    }
    finish(node);
  }

  private void finish(TestIdentifier node) {
    if (methods.contains(node) && methodsLeft.merge(tests.get(node), -1, Integer::sum) == 0) {
      channel.begin("done").add(tests.get(node)).end();
      channel.flush();
      if (isSpoilt) {
        leave("spoilt");
      }
    }
  }

  /** The test that a node is part of, or all the tests of a class. */
  private Set<String> testsOf(TestIdentifier node) {
    if (tests.containsKey(node)) {
      return Collections.singleton(tests.get(node));
    }
    Set<String> all = new TreeSet<>();
    plan.getChildren(node).forEach(child -> all.addAll(testsOf(child)));
    return all;
  }

  private void sendFailure(String test, Throwable failure) {
    // A test that gave up on a call has left it running.
    isSpoilt |= Thread.activeCount() > threadsAtStart;
    String message = failure.getMessage() == null ? "" : ": " + failure.getMessage();
    String what = failure instanceof AssertionError
        ? "The test failed"
        : "The test threw " + failure.getClass().getSimpleName();
    channel.begin("failed").add(test);
    channel.add(what + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
    StackTraceElement[] stack = failure.getStackTrace();
    for (int i = 0; i < stack.length && i < MOST_FRAMES; i++) {
      channel.add("" + stack[i].getFileName()).add(stack[i].getLineNumber());
    }
    channel.end();
  }

  private void leave(String reply) {
    channel.begin(reply).end();
    channel.flush();
    Runtime.getRuntime().halt(0);
  }

  private static final class Discarded extends OutputStream {
    @Override
    public void write(int value) {}

    @Override
    public void write(byte[] bytes, int start, int length) {}
  }
}
