package hangjury.mend;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import hangjury.compiler.ClassCollector;
import hangjury.compiler.Source;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Tries drafts on the compiler, a limited number of times. */
final class Trials {
  private static final int MOST_PARSES = 200;
  private static final int MOST_ANALYSES = 24;

  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** One run of the compiler. Its units are in the order of the draft's files. */
  final class Trial {
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    final List<CompilationUnitTree> units = new ArrayList<>();
    final JavacTask task;

    private final ClassCollector output = new ClassCollector(platform);

    private Trial(List<Draft.File> files) throws IOException {
      List<Source> sources =
          files.stream().map(file -> new Source(file.name(), file.path(), file.text())).toList();
      DiagnosticListener<JavaFileObject> listener = diagnostic -> {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
          errors.add(diagnostic);
        }
      };
      task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
          Writer.nullWriter(), output, listener, options, null, sources);
      task.parse().forEach(units::add);
    }

    /** All their bytes as one text, or null if the draft does not compile. */
    String classFiles() throws IOException {
      if (errors.isEmpty()) {
        task.generate();
      }
      StringBuilder all = new StringBuilder();
      output.classes.values().forEach(
          bytes -> all.append(bytes.toString(StandardCharsets.ISO_8859_1)));
      return errors.isEmpty() ? all.toString() : null;
    }
  }

  private final JavaFileManager platform;
  private final List<String> options;
  private int parses;
  private int analyses;

  Trials(JavaFileManager platform, List<String> options) {
    this.platform = platform;
    // Without line numbers, class files are equal when the code means the same.
    this.options =
        options.stream().map(option -> option.equals("-g") ? "-g:none" : option).toList();
  }

  /** Null if the file parses. */
  Diagnostic<?> firstSyntaxError(Draft.File file) throws IOException {
    if (++parses > MOST_PARSES) {
      throw new Exhausted();
    }
    return new Trial(List.of(file)).errors.stream().findFirst().orElse(null);
  }

  Trial analyze(Draft draft) throws IOException {
    if (++analyses > MOST_ANALYSES) {
      throw new Exhausted();
    }
    Trial trial = new Trial(draft.files());
    trial.task.analyze();
    return trial;
  }
}
