package hangjury.style;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WildcardTree;
import com.sun.source.util.TreePath;
import javax.lang.model.element.TypeElement;

/** No raw types, wherever Java would take type arguments. */
final class Generics extends Rule {
  Generics() {
    super("style-generics");
  }

  @Override
  protected void inspect(TreePath path) {
    TypeElement type = namedType(path);
    if (type != null && !type.getTypeParameters().isEmpty() && lacksArguments(path)) {
      String name = Program.name(type);
      report(path, name + " is used as a raw type. Say what it holds, as in " + name + "<...>.");
    }
  }

  // Not listed, because they take no arguments or need none: Map.Entry, List.class, TreeSet::new,
  // instanceof and the creation of an array.
  private static boolean lacksArguments(TreePath path) {
    TreePath parent = path.getParentPath();
    Tree user = parent.getLeaf();
    if (user instanceof ArrayTypeTree || user instanceof AnnotatedTypeTree) {
      return lacksArguments(parent);
    }
    if (user instanceof ParameterizedTypeTree parameterized) {
      return parameterized.getType() != path.getLeaf();
    }
    if (user instanceof VariableTree) {
      return !(parent.getParentPath().getLeaf() instanceof BindingPatternTree);
    }
    if (user instanceof ClassTree type) {
      return !type.getPermitsClause().contains(path.getLeaf());
    }
    return user instanceof MethodTree || user instanceof NewClassTree
        || user instanceof TypeCastTree || user instanceof WildcardTree
        || user instanceof TypeParameterTree || user instanceof MethodInvocationTree;
  }
}
