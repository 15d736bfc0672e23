package hangjury.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.locate.Failure;
import hangjury.locate.Locator;
import hangjury.locate.LoopCounters;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;
import javax.tools.ToolProvider;

/**
 * Answers the requests about sources that compile, but have failed checks.
 *
 * <p>"locate RELEASE CLASS" is followed on its line by the fields of each {@link Failure}. The
 * reply is "suspect CHECK FILE LINE REASON HINT" for each place, the likeliest of a check first.
 *
 * <p>"count-loops RELEASE" gets "class NAME BYTES" for each class of a copy with {@link
 * LoopCounters}.
 */
final class LocateRequest {
  private final List<JavaFileManager> platforms;
  private final List<String> options;
  private final Channel channel;
  private boolean sawError;

  /** It uses the first of the platforms on which the sources compile. */
  LocateRequest(List<JavaFileManager> platforms, List<String> options, Channel channel) {
    this.platforms = platforms;
    this.options = options;
    this.channel = channel;
  }

  /** The word that follows "done". */
  String answer(String verb, List<Source> sources, Api api) throws IOException {
    try {
      for (JavaFileManager platform : platforms) {
        ClassCollector output = new ClassCollector(platform);
        if (verb.equals("locate") ? locate(sources, output, api) : countLoops(sources, output)) {
          return "built";
        }
      }
      return "failed";
    } catch (RuntimeException | VirtualMachineError failure) {
      // A line is only advice. Without one, the findings keep their methods.
      return "overwhelmed";
    }
  }

  private boolean locate(List<Source> sources, ClassCollector output, Api api) throws IOException {
    JavacTask task = taskFor(sources, output);
    Iterable<? extends CompilationUnitTree> units = task.parse();
    task.analyze();
    if (sawError) {
      return false;
    }
    Locator locator = new Locator(task, units, api, channel.field().replace('$', '.'));
    while (channel.hasField()) {
      Failure failure = new Failure(channel.field(), channel.field(), channel.field(),
          channel.field(), channel.number(), channel.number(), channel.number() != 0,
          channel.field(), channel.number());
      for (Locator.Place place : locator.locate(failure)) {
        channel.begin("suspect").add(failure.check()).add(place.file()).add(place.line());
        channel.add(place.reason()).add(place.hint()).end();
      }
    }
    return true;
  }

  private boolean countLoops(List<Source> sources, ClassCollector output) throws IOException {
    JavacTask task = taskFor(sources, output);
    List<Source> copies = new ArrayList<>();
    for (CompilationUnitTree unit : task.parse()) {
      String text = LoopCounters.addTo(unit, Trees.instance(task).getSourcePositions());
      copies.add(sources.get(copies.size()).withText(text));
    }
    if (!taskFor(copies, output).call()) {
      return false;
    }
    output.sendTo(channel);
    return true;
  }

  private JavacTask taskFor(List<Source> sources, ClassCollector output) {
    sawError = false;
    return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(Writer.nullWriter(), output,
        diagnostic
        -> sawError |= diagnostic.getKind() == Diagnostic.Kind.ERROR,
        options, null, sources);
  }
}
