package hangjury.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import javax.tools.Diagnostic;

/** Adds a compiler error for source that javac accepts, but that leaves no class to load. */
final class Loadability {
  private Loadability() {}

  /** The first unit is the one that should hold the assignment's class. */
  static void check(Iterable<? extends CompilationUnitTree> units, Trees trees) {
    CompilationUnitTree main = units.iterator().next();
    if (!declaresType(main)) {
      trees.printMessage(Diagnostic.Kind.ERROR, "this file declares no class", main, main);
    }
    for (CompilationUnitTree unit : units) {
      Tree name = unit.getPackageName();
      if (name != null && (name + ".").startsWith("java.")) {
        trees.printMessage(Diagnostic.Kind.ERROR,
            "Java keeps the package name `java`, and all that start with `java.`, for itself; "
                + "remove or change the package line",
            name, unit);
      }
    }
  }

  private static boolean declaresType(CompilationUnitTree unit) {
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree) {
        return true;
      }
    }
    return false;
  }
}
