package hangjury.style;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** No copy of a collection where the collection itself would do. */
final class NeedlessCopy extends Rule {
  NeedlessCopy() {
    super("advice-unneeded-collection");
  }

  @Override
  protected void inspect(TreePath path) {
    if (!(path.getLeaf() instanceof NewClassTree copy) || copy.getArguments().size() != 1
        || !program.isCollection(program.type(path))) {
      return;
    }
    TreePath original = Syntax.child(path, copy.getArguments().get(0));
    TypeElement kind = program.classOf(program.type(path));
    if (returnsNew(called(original), kind)) {
      report(path,
          Program.name(called(original)) + "() already returns a new " + Program.name(kind)
              + ", so this copy is not needed.");
    } else if (keepsOrder(original, path) && isOnlyLoopedOver(path, program.element(original))) {
      report(path,
          "This copy is only looped over, and " + Program.name(program.element(original))
              + " does not change meanwhile. Loop over that instead.");
    }
  }

  /** Whether the method makes a collection of that class, and keeps it nowhere else. */
  private boolean returnsNew(Element method, TypeElement kind) {
    TreePath declaration = program.declaration(method);
    boolean returns = false;
    for (TreePath path : declaration == null ? List.<TreePath>of() : Syntax.within(declaration)) {
      if (path.getLeaf() instanceof ReturnTree exit && exit.getExpression() != null) {
        TreePath value = Syntax.child(path, exit.getExpression());
        Variable local = Variable.of(program, program.element(value));
        returns = local != null ? local.isLocal() && isShut(local) && areNew(local.values, kind)
                                : areNew(List.of(value), kind);
        if (!returns) {
          return false;
        }
      }
    }
    return returns;
  }

  private static boolean isShut(Variable local) {
    for (TreePath read : local.reads) {
      if (Syntax.callOn(read) == null && !(Syntax.parent(read).getLeaf() instanceof ReturnTree)) {
        return false;
      }
    }
    return true;
  }

  private boolean areNew(List<TreePath> values, TypeElement kind) {
    for (TreePath value : values) {
      if (!(value.getLeaf() instanceof NewClassTree)
          || !kind.equals(program.classOf(program.type(value)))) {
        return false;
      }
    }
    return !values.isEmpty();
  }

  // A set made from anything else may sort it, or drop its repeats.
  private boolean keepsOrder(TreePath original, TreePath copy) {
    if (!Syntax.isName(original.getLeaf()) || !program.isCollection(program.type(original))) {
      return false;
    }
    Variable variable = Variable.of(program, program.element(original));
    return program.isA(program.type(copy), "java.util.List")
        || variable != null && areNew(variable.values, program.classOf(program.type(copy)));
  }

  private boolean isOnlyLoopedOver(TreePath copy, Element original) {
    Variable holder = Variable.declaredAt(program, Syntax.parent(copy));
    List<TreePath> reads = holder == null ? List.of(copy) : holder.reads;
    if (reads.size() != 1 || holder != null && (!holder.isLocal() || holder.values.size() > 1)
        || !(Syntax.parent(reads.get(0)).getLeaf() instanceof EnhancedForLoopTree loop)) {
      return false;
    }
    Effects effects = new Effects(program);
    int start = source.end(copy.getLeaf());
    for (TreePath path : source.written) {
      if (source.start(path.getLeaf()) >= start && source.end(path.getLeaf()) <= source.end(loop)
          && effects.mayChangeInputs(path, Set.of(original))) {
        return false;
      }
    }
    return true;
  }
}
