package hangjury.mend;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.adapter.Api;
import hangjury.adapter.Member;
import hangjury.compiler.Compilation;
import hangjury.compiler.Edits;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Gives the class's members the types that the course asks for, to see what else must change. */
public final class Retyping {
  private final Compilation run;

  private final CompilationUnitTree unit;
  private final Edits edits = new Edits();

  private Retyping(Compilation run) {
    this.run = run;
    unit = run.units.get(0);
  }

  /** The edits to the first source of a run that was analyzed without errors. */
  public static Edits of(Compilation run, Api api, String className) {
    Retyping retyping = new Retyping(run);
    TypeElement type = run.task.getElements().getTypeElement(className.replace('$', '.'));
    TreePath declared = run.trees.getPath(type);
    for (Member wanted : api.members()) {
      List<TreePath> namesakes =
          ((ClassTree) declared.getLeaf())
              .getMembers()
              .stream()
              .filter(member -> member instanceof MethodTree method && isFor(method, wanted))
              .map(member -> new TreePath(declared, member))
              .toList();
      if (namesakes.size() == 1) {
        retyping.retype(namesakes.get(0), wanted, new Shapes(type, run.task, api));
      }
    }
    return retyping.edits;
  }

  private static boolean isFor(MethodTree method, Member wanted) {
    return method.getName().contentEquals(wanted.isConstructor() ? "<init>" : wanted.name())
        && method.getParameters().size() == wanted.parameters().size();
  }

  private void retype(TreePath declared, Member wanted, Shapes shapes) {
    MethodTree method = (MethodTree) declared.getLeaf();
    for (int i = 0; i < wanted.parameters().size(); i++) {
      Tree parameter = method.getParameters().get(i);
      String found = Shapes.written(typeOf(declared, parameter));
      String type = wanted.parameters().get(i).type();
      if (!found.equals(type)) {
        replace(method.getParameters().get(i).getType(), type);
      }
    }
    if (!wanted.isConstructor()
        && !shapes.isA(typeOf(declared, method.getReturnType()), wanted.result())) {
      replace(method.getReturnType(), wanted.result());
    }
  }

  private TypeMirror typeOf(TreePath parent, Tree tree) {
    return run.trees.getTypeMirror(new TreePath(parent, tree));
  }

  private void replace(Tree written, String type) {
    String home = type.contains("<") ? "java.util." : type.equals("File") ? "java.io." : "";
    edits.replace(run.start(unit, written), run.end(unit, written), home + type);
  }
}
