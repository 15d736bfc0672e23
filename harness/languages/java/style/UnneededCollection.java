package hangjury.style;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** No collection that is only filled, or filled only to be copied into another. */
final class UnneededCollection extends Rule {
  private static final Set<String> FILLERS =
      Set.of("add", "addAll", "put", "putAll", "putIfAbsent", "clear", "remove");

  UnneededCollection() {
    super("advice-unneeded-collection");
  }

  @Override
  protected void inspect(TreePath path) {
    Variable variable = Variable.declaredAt(program, path);
    if (variable == null || !holdsOnlyNewCollections(variable)) {
      return;
    }
    List<TreePath> readers = new ArrayList<>();
    for (TreePath use : variable.reads) {
      if (!fills(use)) {
        readers.add(use);
      }
    }
    if (readers.isEmpty()) {
      report(path, "Nothing ever reads the collection " + variable.name() + ". It is not needed.");
    } else if (readers.size() == 1 && variable.isLocal() && variable.values.size() == 1
        && isNeedlessCopy(readers.get(0), program.type(variable.values.get(0)), path)) {
      report(path,
          variable.name() + " is only copied into another collection. Fill that one directly.");
    }
  }

  private boolean holdsOnlyNewCollections(Variable variable) {
    for (TreePath value : variable.values) {
      if (!(value.getLeaf() instanceof NewClassTree)
          || !program.isCollection(program.type(value))) {
        return false;
      }
    }
    return !variable.values.isEmpty();
  }

  private boolean fills(TreePath use) {
    TreePath call = Syntax.callOn(use);
    return call != null && FILLERS.contains(Program.name(called(call)))
        && call.getParentPath().getLeaf() instanceof ExpressionStatementTree;
  }

  private boolean isNeedlessCopy(TreePath use, TypeMirror type, TreePath declaration) {
    TreePath copy = Syntax.parent(use);
    if (Syntax.branch(copy) != Syntax.branch(declaration)) {
      return false;
    }
    if (copy.getLeaf() instanceof NewClassTree) {
      return addsNothing(type, program.type(copy));
    }
    TreePath destination = Syntax.receiver(copy);
    return destination != null && Syntax.isName(destination.getLeaf())
        && List.of("addAll", "putAll").contains(Program.name(called(copy)))
        && addsNothing(type, program.type(destination))
        && !isUsedBetween(program.element(destination), declaration, copy);
  }

  // On the way to a list, a set sorts and removes repeats.
  private boolean addsNothing(TypeMirror from, TypeMirror to) {
    return program.isCollection(to)
        && (program.isA(from, "java.util.List") || program.isA(to, "java.util.Set")
            || program.isA(to, "java.util.Map"));
  }

  // A collection cannot be filled while it is being read, so then the second one is needed.
  private boolean isUsedBetween(Element destination, TreePath first, TreePath last) {
    for (TreePath use : program.uses(destination)) {
      int position = source.start(use.getLeaf());
      if (use.getCompilationUnit() == source.unit && position > source.start(first.getLeaf())
          && position < source.start(last.getLeaf())) {
        return true;
      }
    }
    return false;
  }
}
