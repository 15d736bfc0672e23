package hangjury.style;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;

/** Questions about the shape of a tree, which need no types. */
public final class Syntax {
  private Syntax() {}

  /** The tree and everything in it, parents first. */
  public static List<TreePath> within(TreePath root) {
    List<TreePath> paths = new ArrayList<>();
    paths.add(root);
    root.getLeaf().accept(new TreeScanner<Void, TreePath>() {
      @Override
      public Void scan(Tree tree, TreePath parent) {
        if (tree != null) {
          TreePath path = new TreePath(parent, tree);
          paths.add(path);
          tree.accept(this, path);
        }
        return null;
      }
    }, root);
    return paths;
  }

  /** The path to a child of the parent, without the parentheses around it. */
  public static TreePath child(TreePath parent, Tree child) {
    TreePath path = new TreePath(parent, child);
    return child instanceof ParenthesizedTree inner ? child(path, inner.getExpression()) : path;
  }

  /** The path to the parent, passing over parentheses. */
  public static TreePath parent(TreePath path) {
    TreePath parent = path.getParentPath();
    return parent.getLeaf() instanceof ParenthesizedTree ? parent(parent) : parent;
  }

  public static boolean isInside(TreePath path, Tree ancestor) {
    return path != null && (path.getLeaf() == ancestor || isInside(path.getParentPath(), ancestor));
  }

  /** The nearest tree around the path that may be skipped or repeated as a whole. */
  static Tree branch(TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    boolean optional = parent instanceof IfTree test && test.getCondition() != tree
        || parent instanceof ConditionalExpressionTree choice && choice.getCondition() != tree
        || isLoop(parent) && tree instanceof StatementTree || parent instanceof ClassTree
        || parent instanceof LambdaExpressionTree;
    return optional || tree instanceof BlockTree || tree instanceof CaseTree
        ? tree
        : branch(path.getParentPath());
  }

  public static boolean isName(Tree tree) {
    return tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
  }

  public static boolean isLoop(Tree tree) {
    return tree instanceof ForLoopTree || tree instanceof EnhancedForLoopTree
        || tree instanceof WhileLoopTree || tree instanceof DoWhileLoopTree;
  }

  /** The x of a call x.f(), or null for anything else. */
  public static TreePath receiver(TreePath path) {
    return path.getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree select
        ? child(child(path, select), select.getExpression())
        : null;
  }

  /** The call x.f() of which the path is the x, or null. */
  static TreePath callOn(TreePath path) {
    TreePath select = parent(path);
    return select.getLeaf() instanceof MemberSelectTree
            && select.getParentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect() == select.getLeaf()
        ? select.getParentPath()
        : null;
  }

  /** The variable that an assignment, ++ or -- changes, or null for any other tree. */
  public static TreePath target(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof AssignmentTree assignment) {
      return child(path, assignment.getVariable());
    }
    if (tree instanceof CompoundAssignmentTree assignment) {
      return child(path, assignment.getVariable());
    }
    Tree.Kind kind = tree.getKind();
    boolean steps = kind == Tree.Kind.PREFIX_INCREMENT || kind == Tree.Kind.POSTFIX_INCREMENT
        || kind == Tree.Kind.PREFIX_DECREMENT || kind == Tree.Kind.POSTFIX_DECREMENT;
    return steps ? child(path, ((UnaryTree) tree).getExpression()) : null;
  }

  /** The statements of a block, or the statement alone. */
  public static List<? extends StatementTree> statements(StatementTree statement) {
    return statement instanceof BlockTree block ? block.getStatements() : List.of(statement);
  }

  public static boolean isNumber(Tree tree, int value) {
    return tree instanceof LiteralTree literal && literal.getValue() instanceof Number number
        && number.doubleValue() == value;
  }
}
