package hangjury.coursetests;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import hangjury.adapter.Channel;
import hangjury.compiler.Compilation;
import hangjury.compiler.Edits;
import hangjury.compiler.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;

/**
 * A course's tests without what they do, so that JUnit can list them though there is no solution to
 * compile them with. Every void method is emptied, and then whatever else fails to compile is cut
 * out. An annotation is never cut out, since a test might go with it: its error stays.
 */
public final class TestOutline {
  private static final int MOST_ROUNDS = 12;
  private static final String RUNNER_PACKAGE = "hangjury.junit";

  private final JavaFileManager platform;
  private final List<String> options;
  private final List<Source> sources;
  private Compilation run;
  private CompilationUnitTree unit;
  private Edits edits;

  public TestOutline(
      JavaFileManager platform, List<String> options, List<Source> supplied, List<Source> tests) {
    this.platform = platform;
    this.options = options;
    sources = new ArrayList<>(tests);
    sources.addAll(supplied);
  }

  /** Also sends "method CLASS NAME FILE" for each method, in the order of the source. */
  public Compilation compile(Channel channel) throws IOException {
    run = new Compilation(platform, options, sources);
    if (!run.errors.isEmpty()) {
      return run;
    }
    editEachUnit(() -> {
      String home = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
      emptyMethods(unit.getTypeDecls(), home, channel);
    });
    for (int round = 0; round < MOST_ROUNDS; round++) {
      run = new Compilation(platform, options, sources);
      if (run.analyze() || !editEachUnit(() -> run.errorsIn(unit).forEach(this::cutOut))) {
        break;
      }
    }
    run.generate();
    return run;
  }

  /** Returns whether the editor changed anything. */
  private boolean editEachUnit(Runnable editor) {
    boolean changed = false;
    for (int i = 0; i < sources.size(); i++) {
      unit = run.units.get(i);
      if (TestedWork.packageOf(unit).equals(RUNNER_PACKAGE)) {
        continue;
      }
      edits = new Edits();
      editor.run();
      changed |= !edits.isEmpty();
      sources.set(i, sources.get(i).withText(edits.appliedTo(sources.get(i).text())));
    }
    return changed;
  }

  /** The prefix is a package's name and a dot, or a class's binary name and a dollar sign. */
  private void emptyMethods(List<? extends Tree> members, String prefix, Channel channel) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        emptyMethods(type.getMembers(), prefix + type.getSimpleName() + "$", channel);
      } else if (member instanceof MethodTree method && method.getBody() != null) {
        channel.begin("method").add(prefix.substring(0, prefix.length() - 1));
        channel.add(method.getName().toString()).add(unit.getSourceFile().getName()).end();
        if (String.valueOf(method.getReturnType()).equals("void")) {
          replace(method.getBody(), "{}");
        }
      }
    }
  }

  private void cutOut(Diagnostic<?> error) {
    long position = error.getPosition();
    unit.getImports().stream().filter(line -> holds(line, position)).forEach(this::remove);
    unit.getTypeDecls().forEach(type -> cutOutOf(type, position));
  }

  private void cutOutOf(Tree tree, long position) {
    if (!holds(tree, position)) {
      return;
    }
    if (tree instanceof ClassTree type) {
      List<? extends Tree> around =
          type.getMembers().stream().filter(member -> holds(member, position)).toList();
      if (!around.isEmpty()) {
        // Of fields that are declared together, the last spans them all.
        cutOutOf(around.get(around.size() - 1), position);
      } else if (!isAnnotated(type)) {
        remove(type);
      }
    } else if (tree instanceof MethodTree method) {
      cutOutOfMethod(method, position);
    } else {
      remove(tree);
    }
  }

  private void cutOutOfMethod(MethodTree method, long position) {
    if (!isAnnotated(method)) {
      remove(method);
    } else if (holds(method.getBody(), position)) {
      replace(method.getBody(), "{ throw null; }");
    }
    for (VariableTree parameter : method.getParameters()) {
      if (holds(parameter.getType(), position)) {
        replace(parameter.getType(), "Object");
      }
    }
    for (Tree exception : method.getThrows()) {
      if (holds(exception, position)) {
        replace(exception, "Exception");
      }
    }
    if (holds(method.getReturnType(), position)) {
      replace(method.getReturnType(), "Object");
    }
  }

  private static boolean isAnnotated(Tree tree) {
    if (tree instanceof ClassTree type) {
      return type.getMembers().stream().anyMatch(TestOutline::isAnnotated);
    }
    return tree instanceof MethodTree method
        && method.getModifiers().getAnnotations().stream().anyMatch(
            annotation -> !annotation.getAnnotationType().toString().equals("Override"));
  }

  private boolean holds(Tree tree, long position) {
    return tree != null && run.start(unit, tree) <= position && position < run.end(unit, tree);
  }

  private void remove(Tree tree) {
    replace(tree, "");
  }

  private void replace(Tree tree, String text) {
    edits.replace(run.start(unit, tree), run.end(unit, tree), text);
  }
}
