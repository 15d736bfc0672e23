package hangjury.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * One run of the compiler, in memory. It starts out parsed, with its units in the sources' order.
 */
public final class Compilation {
  public final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
  public final List<CompilationUnitTree> units = new ArrayList<>();
  public final ClassCollector output;
  public final JavacTask task;
  public final Trees trees;
  final JavaFileManager platform;

  public Compilation(JavaFileManager platform, List<String> options, List<Source> sources)
      throws IOException {
    this.platform = platform;
    output = new ClassCollector(platform);
    DiagnosticListener<JavaFileObject> listener = diagnostic -> {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(diagnostic);
      }
    };
    task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        Writer.nullWriter(), output, listener, options, null, sources);
    trees = Trees.instance(task);
    task.parse().forEach(units::add);
  }

  /** Works out the types, unless there are errors already. Returns whether there are none. */
  public boolean analyze() throws IOException {
    if (errors.isEmpty()) {
      task.analyze();
    }
    return errors.isEmpty();
  }

  /** Likewise for the class files, once it is analyzed. They take the place of the trees. */
  public boolean generate() throws IOException {
    if (errors.isEmpty()) {
      task.generate();
    }
    return errors.isEmpty();
  }

  public List<Diagnostic<? extends JavaFileObject>> errorsIn(CompilationUnitTree unit) {
    String name = unit.getSourceFile().getName();
    return errors.stream()
        .filter(error -> error.getSource() != null && error.getSource().getName().equals(name))
        .toList();
  }

  public int start(CompilationUnitTree unit, Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  /** Negative for what the compiler added. */
  public int end(CompilationUnitTree unit, Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }
}
