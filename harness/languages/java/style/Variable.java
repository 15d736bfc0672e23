package hangjury.style;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** A local variable or field, with every place that sets or reads it. */
final class Variable {
  final VariableElement element;
  /** The expressions that it is initialised with or assigned. */
  final List<TreePath> values = new ArrayList<>();
  /** Its compound assignments, increments and decrements. */
  final List<TreePath> updates = new ArrayList<>();
  final List<TreePath> reads = new ArrayList<>();

  /** Null unless the element is a field or a plain local variable of the submission. */
  static Variable of(Program program, Element element) {
    TreePath declaration = program.declaration(element);
    if (declaration == null
        || element.getKind() != ElementKind.FIELD && element.getKind() != ElementKind.LOCAL_VARIABLE
        || declaration.getParentPath().getLeaf() instanceof EnhancedForLoopTree
        || element.getEnclosingElement().getKind() == ElementKind.RECORD) {
      return null;
    }
    return new Variable(program, (VariableElement) element, declaration);
  }

  /** Like {@link #of}, for a declaration whose uses cannot lie outside the submission. */
  static Variable declaredAt(Program program, TreePath path) {
    Variable variable =
        path.getLeaf() instanceof VariableTree ? of(program, program.element(path)) : null;
    return variable != null
            && (variable.isLocal() || variable.element.getModifiers().contains(Modifier.PRIVATE))
        ? variable
        : null;
  }

  private Variable(Program program, VariableElement element, TreePath declaration) {
    this.element = element;
    Tree initializer = ((VariableTree) declaration.getLeaf()).getInitializer();
    if (initializer != null) {
      values.add(Syntax.child(declaration, initializer));
    }
    for (TreePath use : program.uses(element)) {
      TreePath parent = Syntax.parent(use);
      TreePath target = Syntax.target(parent);
      if (target == null || target.getLeaf() != use.getLeaf()) {
        reads.add(use);
        continue;
      }
      if (parent.getLeaf() instanceof AssignmentTree assignment) {
        values.add(Syntax.child(parent, assignment.getExpression()));
      } else {
        updates.add(parent);
      }
      if (!(parent.getParentPath().getLeaf() instanceof ExpressionStatementTree)) {
        reads.add(parent);
      }
    }
  }

  boolean isLocal() {
    return element.getKind() == ElementKind.LOCAL_VARIABLE;
  }

  String name() {
    return Program.name(element);
  }
}
