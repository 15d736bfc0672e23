package hangjury.style;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** No loop over a map that does nothing but look for one key. */
final class MapLookup extends Rule {
  MapLookup() {
    super("advice-map-lookup");
  }

  @Override
  protected void inspect(TreePath path) {
    if (!(path.getLeaf() instanceof EnhancedForLoopTree loop)
        || !isMapView(Syntax.child(path, loop.getExpression()))) {
      return;
    }
    TreePath body = Syntax.child(path, loop.getStatement());
    Set<Element> keys = new HashSet<>();
    keys.add(program.element(Syntax.child(path, loop.getVariable())));
    List<? extends StatementTree> statements = Syntax.statements(loop.getStatement());
    for (int i = 0; i < statements.size(); i++) {
      TreePath statement = Syntax.child(body, statements.get(i));
      if (statement.getLeaf() instanceof VariableTree variable) {
        if (variable.getInitializer() != null
            && isKey(Syntax.child(statement, variable.getInitializer()), keys)) {
          keys.add(program.element(statement));
        }
      } else if (i < statements.size() - 1) {
        return;
      } else if (statement.getLeaf() instanceof IfTree test && test.getElseStatement() == null
          && seeksOneKey(Syntax.child(statement, test.getCondition()), keys, path)) {
        report(path, "This loop goes through a whole map to find one key. Ask the map with get.");
      }
    }
  }

  private boolean isMapView(TreePath path) {
    ExecutableElement method = called(path);
    return (Program.name(method).equals("keySet") || Program.name(method).equals("entrySet"))
        && program.isA(method.getEnclosingElement().asType(), "java.util.Map");
  }

  private boolean seeksOneKey(TreePath condition, Set<Element> keys, TreePath loop) {
    TreePath left = null;
    TreePath right = null;
    if (condition.getLeaf() instanceof BinaryTree test && test.getKind() == Tree.Kind.EQUAL_TO) {
      left = Syntax.child(condition, test.getLeftOperand());
      right = Syntax.child(condition, test.getRightOperand());
      if (Program.name(called(left)).equals("compareTo") && Syntax.isNumber(right.getLeaf(), 0)) {
        return seeksOneKey(left, keys, loop);
      }
    } else if (condition.getLeaf() instanceof MethodInvocationTree call
        && call.getArguments().size() == 1
        && List.of("equals", "compareTo").contains(Program.name(called(condition)))) {
      left = Syntax.receiver(condition);
      right = Syntax.child(condition, call.getArguments().get(0));
    }
    return left != null
        && (isKey(left, keys) && isFixed(right, loop) || isKey(right, keys) && isFixed(left, loop));
  }

  private boolean isKey(TreePath path, Set<Element> keys) {
    TreePath name = Program.name(called(path)).equals("getKey") ? Syntax.receiver(path) : path;
    return name != null && name.getLeaf() instanceof IdentifierTree
        && keys.contains(program.element(name));
  }

  // Whether the loop neither declares nor assigns a variable of the expression.
  private boolean isFixed(TreePath expression, TreePath loop) {
    Set<Element> variables = program.variablesIn(expression);
    for (TreePath path : Syntax.within(loop)) {
      TreePath changed = path.getLeaf() instanceof VariableTree ? path : Syntax.target(path);
      if (changed != null && variables.contains(program.element(changed))) {
        return false;
      }
    }
    return true;
  }
}
