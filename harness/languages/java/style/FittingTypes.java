package hangjury.style;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** No double for a count, int for a flag or String for one character. */
final class FittingTypes extends Rule {
  FittingTypes() {
    super("advice-types");
  }

  @Override
  protected void inspect(TreePath path) {
    Variable variable = Variable.declaredAt(program, path);
    if (variable == null || variable.reads.isEmpty()
        || variable.element.getConstantValue() != null) {
      return;
    }
    TypeMirror type = variable.element.asType();
    if (isFractional(type.getKind()) && isCount(variable)) {
      report(path, variable.name() + " only ever holds whole numbers. Make it an int.");
    } else if (type.getKind() == TypeKind.INT && isFlag(variable)) {
      report(path, variable.name() + " is only ever 0 or 1, for no and yes. Make it a boolean.");
    } else if (program.isA(type, "java.lang.String") && isCharacter(variable)) {
      report(path, variable.name() + " only ever holds one character. Make it a char.");
    }
  }

  private boolean isCount(Variable variable) {
    boolean varies = !variable.updates.isEmpty();
    for (TreePath value : variable.values) {
      varies |= !(value.getLeaf() instanceof LiteralTree);
      if (!isWhole(value)) {
        return false;
      }
    }
    for (TreePath update : variable.updates) {
      Tree.Kind kind = update.getLeaf().getKind();
      if (update.getLeaf() instanceof CompoundAssignmentTree step
          && (kind != Tree.Kind.PLUS_ASSIGNMENT && kind != Tree.Kind.MINUS_ASSIGNMENT
              || !isWhole(Syntax.child(update, step.getExpression())))) {
        return false;
      }
    }
    for (TreePath read : variable.reads) {
      // A whole number is rightly a double when it feeds arithmetic with fractions.
      TreePath user = Syntax.parent(read);
      if (isFractional(program.kind(user)) || user.getLeaf() instanceof ReturnTree) {
        return false;
      }
    }
    return varies;
  }

  private boolean isWhole(TreePath value) {
    return program.kind(value) == TypeKind.INT || Syntax.isNumber(value.getLeaf(), 0)
        || Syntax.isNumber(value.getLeaf(), 1);
  }

  private static boolean isFractional(TypeKind kind) {
    return kind == TypeKind.DOUBLE || kind == TypeKind.FLOAT;
  }

  private static boolean isFlag(Variable variable) {
    for (TreePath value : variable.values) {
      if (!isBit(value.getLeaf())) {
        return false;
      }
    }
    for (TreePath read : variable.reads) {
      TreePath user = Syntax.parent(read);
      if (!(user.getLeaf() instanceof BinaryTree test)
          || !isBit(test.getLeftOperand()) && !isBit(test.getRightOperand())
          || test.getKind() != Tree.Kind.EQUAL_TO && test.getKind() != Tree.Kind.NOT_EQUAL_TO
              && test.getKind() != Tree.Kind.GREATER_THAN) {
        return false;
      }
    }
    return variable.updates.isEmpty() && variable.values.size() > 1;
  }

  private static boolean isBit(Tree tree) {
    return Syntax.isNumber(tree, 0) || Syntax.isNumber(tree, 1);
  }

  private boolean isCharacter(Variable variable) {
    for (TreePath value : variable.values) {
      if (!isOneCharacter(value)) {
        return false;
      }
    }
    for (TreePath read : variable.reads) {
      TreePath call = Syntax.callOn(read);
      TreePath user = call != null ? call : Syntax.parent(read);
      boolean charWouldDo = user.getLeaf() instanceof BinaryTree
          || user.getLeaf() instanceof CompoundAssignmentTree
          || List.of("equals", "charAt", "indexOf", "append").contains(Program.name(called(user)))
              && Program.owner(called(user)).startsWith("java.lang.");
      if (!charWouldDo) {
        return false;
      }
    }
    return variable.updates.isEmpty() && !variable.values.isEmpty();
  }

  private boolean isOneCharacter(TreePath value) {
    if (value.getLeaf() instanceof BinaryTree sum) {
      TreePath left = Syntax.child(value, sum.getLeftOperand());
      TreePath right = Syntax.child(value, sum.getRightOperand());
      return isEmptyText(left) && program.kind(right) == TypeKind.CHAR
          || isEmptyText(right) && program.kind(left) == TypeKind.CHAR;
    }
    if (!(value.getLeaf() instanceof MethodInvocationTree call)
        || !Program.owner(called(value)).startsWith("java.lang.")) {
      return false;
    }
    String name = Program.name(called(value));
    List<? extends ExpressionTree> arguments = call.getArguments();
    if (name.equals("substring") && arguments.size() == 2) {
      return source.spelling(arguments.get(1)).equals(source.spelling(arguments.get(0)) + "+1");
    }
    return (name.equals("valueOf") || name.equals("toString")) && arguments.size() == 1
        && program.kind(Syntax.child(value, arguments.get(0))) == TypeKind.CHAR;
  }

  private static boolean isEmptyText(TreePath path) {
    return path.getLeaf() instanceof LiteralTree literal && "".equals(literal.getValue());
  }
}
