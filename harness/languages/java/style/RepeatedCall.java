package hangjury.style;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** No costly call that is made again while its answer must still be the same. */
final class RepeatedCall extends Rule {
  /** Outside a loop, two lookups in a map are the usual way to test a value and then take it. */
  private static final int LOOKUPS_WORTH_STORING = 3;
  /** Longer methods are passed over: the search is quadratic, and they have greater faults. */
  private static final int MAX_TREES = 3000;

  private Effects effects;

  RepeatedCall() {
    super("advice-recomputed");
  }

  @Override
  protected void inspect(TreePath path) {
    if (!(path.getLeaf() instanceof MethodTree)) {
      return;
    }
    List<TreePath> body = Syntax.within(path);
    if (body.size() > MAX_TREES) {
      return;
    }
    if (effects == null) {
      effects = new Effects(program);
    }
    Map<String, List<TreePath>> runs = new HashMap<>();
    Set<TreePath> reported = new HashSet<>();
    for (TreePath call : body) {
      int limit = call.getLeaf() instanceof MethodInvocationTree ? limit(call) : 0;
      if (limit == 0) {
        continue;
      }
      String spelling = source.spelling(call.getLeaf());
      List<TreePath> run = runs.get(spelling);
      if (run == null || !repeats(run.get(0), call, body)) {
        run = new ArrayList<>();
        runs.put(spelling, run);
      }
      run.add(call);
      if (run.size() >= limit && reported.add(run.get(0))) {
        report(call,
            "This call of " + Program.name(called(call)) + " repeats the one on line "
                + source.line(source.focus(run.get(0).getLeaf()))
                + ", with the same answer. Store the answer in a variable.");
      }
    }
  }

  // How many identical calls of the method are too many, or 0 if no number is.
  private int limit(TreePath call) {
    ExecutableElement method = called(call);
    if (method == null || method.getReturnType().getKind() == TypeKind.VOID) {
      return 0;
    }
    if (program.isOwn(method)) {
      return effects.isPure(method) && hasLoop(program.declaration(method)) ? 2 : 0;
    }
    boolean lookup = Program.name(method).equals("get")
        && program.isA(method.getEnclosingElement().asType(), "java.util.Map");
    return !lookup ? 0 : isInLoop(call) ? 2 : LOOKUPS_WORTH_STORING;
  }

  private static boolean isInLoop(TreePath path) {
    return path != null && (Syntax.isLoop(path.getLeaf()) || isInLoop(path.getParentPath()));
  }

  private static boolean hasLoop(TreePath method) {
    for (TreePath path : Syntax.within(method)) {
      if (Syntax.isLoop(path.getLeaf())) {
        return true;
      }
    }
    return false;
  }

  private boolean repeats(TreePath first, TreePath second, List<TreePath> body) {
    Set<Element> inputs = program.variablesIn(first);
    if (!Syntax.isInside(second, Syntax.branch(first))
        || !inputs.equals(program.variablesIn(second))) {
      return false;
    }
    // In a loop, what follows the second call also comes before it.
    int end = source.end(second.getLeaf());
    for (Tree around : second) {
      if (Syntax.isLoop(around) && !Syntax.isInside(first, around)) {
        end = source.end(around);
      }
    }
    int start = source.start(first.getLeaf());
    boolean isLookup = !program.isOwn(called(first));
    for (TreePath path : body) {
      int done = source.end(path.getLeaf());
      if (done > start && done <= end
          && (isLookup ? effects.mayChangeInputs(path, inputs) : effects.mayChange(path, inputs))) {
        return false;
      }
    }
    return true;
  }
}
