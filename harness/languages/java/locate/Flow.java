package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** What a method runs, what a statement changes, and where a value may have come from. */
final class Flow {
  private static final String[] CHANGING_METHODS = {"add", "addAll", "append", "clear", "compute",
      "computeIfAbsent", "delete", "deleteCharAt", "insert", "merge", "pollFirst", "pollLast",
      "put", "putAll", "putIfAbsent", "remove", "removeAll", "removeIf", "retainAll", "set",
      "setCharAt", "setLength"};

  final Program program;
  /** Every node of the submission. */
  final List<TreePath> all;

  Flow(Program program, List<TreePath> all) {
    this.program = program;
    this.all = all;
  }

  /** The nodes of a method, with those of each helper where it is first called. Empty for null. */
  List<TreePath> runBy(Element method) {
    List<TreePath> nodes = new ArrayList<>();
    addRunBy(method, new HashSet<>(), nodes);
    return nodes;
  }

  private void addRunBy(Element method, Set<Element> seen, List<TreePath> nodes) {
    if (program.declaration(method) == null || !seen.add(method)) {
      return;
    }
    for (TreePath node : Syntax.within(program.declaration(method))) {
      nodes.add(node);
      addRunBy(calledBy(node), seen, nodes);
    }
  }

  /** The submission's own method or constructor that the node calls, or null. */
  ExecutableElement calledBy(TreePath node) {
    return is(node, Tree.Kind.METHOD_INVOCATION, Tree.Kind.NEW_CLASS, Tree.Kind.MEMBER_REFERENCE)
            && program.element(node) instanceof ExecutableElement method
            && program.declaration(method) != null
        ? method
        : null;
  }

  List<TreePath> returnsOf(Element method) {
    TreePath declared = program.declaration(method);
    Predicate<Tree> isFunction =
        tree -> tree instanceof MethodTree || tree instanceof LambdaExpressionTree;
    return declared == null ? List.of()
                            : where(ofKind(Syntax.within(declared), Tree.Kind.RETURN),
                                node -> around(node, isFunction).getLeaf() == declared.getLeaf());
  }

  /** The x of `x`, `this.x`, `x[i]` or `x.get(key)`; null for anything else. */
  Element variableOf(TreePath node) {
    if (node == null) {
      return null;
    }
    if (node.getLeaf() instanceof ArrayAccessTree access) {
      return variableOf(Syntax.child(node, access.getExpression()));
    }
    if (Syntax.isName(node.getLeaf())) {
      return program.element(node) instanceof VariableElement variable ? variable : null;
    }
    return variableOf(Syntax.receiver(node));
  }

  /** The variable that the node gives a value or whose contents it changes, or null. */
  Element changedBy(TreePath node) {
    if (node.getLeaf() instanceof VariableTree variable) {
      return variable.getInitializer() == null ? null : program.element(node);
    }
    if (calls(node, "fill", "reverse", "shuffle", "sort") && calledBy(node) == null
        && variableOf(node) == null && !argumentsOf(node).isEmpty()) {
      return variableOf(argumentsOf(node).get(0));
    }
    return variableOf(calls(node, CHANGING_METHODS) ? Syntax.receiver(node) : Syntax.target(node));
  }

  List<TreePath> changes(List<TreePath> nodes, Set<Element> variables) {
    return where(nodes, node -> {
      Element changed = changedBy(node);
      return changed != null && variables.contains(changed);
    });
  }

  /** The text of a literal or a constant that is a string or a character; otherwise "". */
  String constantText(TreePath node) {
    Object value = node.getLeaf() instanceof LiteralTree literal ? literal.getValue()
        : Syntax.isName(node.getLeaf()) && program.element(node) instanceof VariableElement variable
        ? variable.getConstantValue()
        : null;
    return value instanceof String || value instanceof Character ? value.toString() : "";
  }

  /**
   * The nodes that the values of the roots may be made of. It follows them back through helpers,
   * and through the variables that pass the test, whatever the order of the statements.
   */
  List<TreePath> sourcesOf(List<TreePath> roots, Predicate<Element> follows) {
    List<TreePath> nodes = new ArrayList<>();
    List<TreePath> pending = new ArrayList<>(roots);
    Set<Element> seen = new HashSet<>();
    for (int next = 0; next < pending.size(); next++) {
      for (TreePath node : Syntax.within(pending.get(next))) {
        nodes.add(node);
        ExecutableElement helper = calledBy(node);
        Element variable = Syntax.isName(node.getLeaf()) ? variableOf(node) : null;
        if (helper != null && seen.add(helper)) {
          pending.addAll(returnsOf(helper));
        } else if (program.declaration(variable) != null && constantText(node).isEmpty()
            && follows.test(variable) && seen.add(variable)) {
          pending.addAll(valuesOf(variable));
        }
      }
    }
    return nodes;
  }

  /** The variables that the node reads, itself or through helpers and local variables. */
  Set<Element> readBy(List<TreePath> roots) {
    Set<Element> read = new HashSet<>();
    for (TreePath node : sourcesOf(roots, variable -> !variable.getKind().isField())) {
      if (Syntax.isName(node.getLeaf()) && variableOf(node) != null) {
        read.add(variableOf(node));
      }
    }
    return read;
  }

  private List<TreePath> valuesOf(Element variable) {
    List<TreePath> values = new ArrayList<>(changes(all, Set.of(variable)));
    TreePath owner = program.declaration(variable).getParentPath();
    if (owner.getLeaf() instanceof EnhancedForLoopTree loop
        && loop.getVariable() == program.declaration(variable).getLeaf()) {
      values.add(Syntax.child(owner, loop.getExpression()));
    }
    for (TreePath call : ofKind(all, Tree.Kind.METHOD_INVOCATION)) {
      ExecutableElement helper = calledBy(call);
      if (helper == null || helper.isVarArgs()) {
        continue;
      }
      List<TreePath> arguments = argumentsOf(call);
      for (int i = 0; i < arguments.size(); i++) {
        Element parameter = helper.getParameters().get(i);
        if (parameter == variable) {
          values.add(arguments.get(i));
        } else if (variableOf(arguments.get(i)) == variable) {
          values.addAll(changes(all, Set.of(parameter))); // The helper may fill it.
        }
      }
    }
    return values;
  }
}
