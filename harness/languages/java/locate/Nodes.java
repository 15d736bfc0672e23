package hangjury.locate;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Picks from lists of tree nodes, and moves from a node to those around it. */
final class Nodes {
  private Nodes() {}

  static List<TreePath> where(List<TreePath> nodes, Predicate<TreePath> test) {
    return nodes.stream().filter(test).toList();
  }

  static List<TreePath> ofKind(List<TreePath> nodes, Tree.Kind... kinds) {
    return where(nodes, node -> is(node, kinds));
  }

  /** Leaves out the nodes that the step takes to null. */
  static List<TreePath> each(List<TreePath> nodes, UnaryOperator<TreePath> step) {
    return nodes.stream().map(step).filter(Objects::nonNull).toList();
  }

  static List<TreePath> both(List<TreePath> some, List<TreePath> more) {
    List<TreePath> all = new ArrayList<>(some);
    all.addAll(more);
    return all;
  }

  /** Those of the nodes that are also among the others. */
  static List<TreePath> among(List<TreePath> nodes, List<TreePath> others) {
    Set<Tree> trees = new HashSet<>();
    others.forEach(other -> trees.add(other.getLeaf()));
    return where(nodes, node -> trees.contains(node.getLeaf()));
  }

  /** The nodes that come before the first of the marks; all of them if there is none. */
  static List<TreePath> before(List<TreePath> nodes, List<TreePath> marks) {
    List<TreePath> met = among(nodes, marks);
    return met.isEmpty() ? nodes : nodes.subList(0, nodes.indexOf(met.get(0)));
  }

  static List<TreePath> first(List<TreePath> nodes) {
    return nodes.subList(0, Math.min(1, nodes.size()));
  }

  static List<TreePath> last(List<TreePath> nodes) {
    return nodes.subList(Math.max(0, nodes.size() - 1), nodes.size());
  }

  static boolean is(TreePath node, Tree.Kind... kinds) {
    return List.of(kinds).contains(node.getLeaf().getKind());
  }

  static boolean contains(TreePath root, Predicate<TreePath> test) {
    return Syntax.within(root).stream().anyMatch(test);
  }

  /** The nearest node around this one that passes the test, or null. */
  static TreePath around(TreePath node, Predicate<Tree> test) {
    TreePath parent = node.getParentPath();
    return parent == null || test.test(parent.getLeaf()) ? parent : around(parent, test);
  }

  static TreePath loopAround(TreePath node) {
    return around(node, Syntax::isLoop);
  }

  static boolean isInLoop(TreePath node) {
    return loopAround(node) != null;
  }

  /** Whether the node is in the head of a loop. */
  static boolean isLoopControl(TreePath node) {
    TreePath statement = statementOf(node);
    Tree tree = statement.getLeaf();
    return Syntax.isLoop(tree)
        || statement.getParentPath().getLeaf() instanceof ForLoopTree loop
        && loop.getStatement() != tree;
  }

  /** The `if` that decides whether the node runs, with no loop between them; or null. */
  static TreePath testAround(TreePath node) {
    TreePath test = around(node, tree -> tree instanceof IfTree || Syntax.isLoop(tree));
    return test != null && is(test, Tree.Kind.IF) ? test : null;
  }

  static TreePath conditionOf(TreePath test) {
    return Syntax.child(test, ((IfTree) test.getLeaf()).getCondition());
  }

  /** The statement or field that the node is, or is part of. */
  static TreePath statementOf(TreePath node) {
    Predicate<Tree> isStatement = tree
        -> tree instanceof StatementTree && !(tree instanceof BlockTree)
        || tree instanceof MethodTree || tree instanceof CatchTree;
    return isStatement.test(node.getLeaf()) ? node : around(node, isStatement);
  }

  /** Whether the node calls a method with one of the names. */
  static boolean calls(TreePath node, String... names) {
    if (!(node.getLeaf() instanceof MethodInvocationTree call)) {
      return false;
    }
    Tree method = call.getMethodSelect();
    return List.of(names).contains(method instanceof MemberSelectTree select
            ? select.getIdentifier().toString()
            : ((IdentifierTree) method).getName().toString());
  }

  static List<TreePath> argumentsOf(TreePath call) {
    return ((MethodInvocationTree) call.getLeaf())
        .getArguments()
        .stream()
        .map(argument -> Syntax.child(call, argument))
        .toList();
  }
}
