package hangjury.edits;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.edits.Proposals.Where;
import hangjury.edits.Work.Variable;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;

/** Proposes refusals: a further reason for one that is there, another exception, or a new guard. */
final class Guards {
  private final Work work;
  private final Proposals proposals;
  /** Expressions that make each exception which the course may want. */
  private final List<String> exceptions;

  Guards(Work work, Proposals proposals, List<String> exceptions) {
    this.work = work;
    this.proposals = proposals;
    this.exceptions = exceptions;
  }

  /** Whether the node is an `if` that throws at once. */
  static boolean refuses(TreePath node) {
    return node.getLeaf() instanceof IfTree test
        && Syntax.statements(test.getThenStatement())
               .stream()
               .anyMatch(statement -> statement.getKind() == Tree.Kind.THROW);
  }

  void proposeAt(TreePath node) {
    boolean throwsNow = node.getLeaf().getKind() == Tree.Kind.THROW;
    if (throwsNow || isEarlyReturn(node)) {
      for (String exception : exceptions) {
        proposals.put(proposals.edit(throwsNow ? "exception" : "not-refused", node), Where.BEFORE,
            node.getLeaf(), raising(exception));
      }
    } else if (node.getLeaf() instanceof CatchTree handler) {
      List<? extends StatementTree> body = handler.getBlock().getStatements();
      proposals.put(proposals.edit("swallowed", node), body.isEmpty() ? Where.AT_END : Where.BEFORE,
          body.isEmpty() ? handler.getBlock() : body.get(0),
          raising(handler.getParameter().getName().toString()));
    } else if (refuses(node)) {
      TreePath condition = Syntax.child(node, ((IfTree) node.getLeaf()).getCondition());
      for (String reason : reasonsAt(node, work.variablesAt(node))) {
        proposals.replace("narrow-guard", condition, work.text(condition) + " || " + reason);
      }
    }
  }

  private static boolean isEarlyReturn(TreePath node) {
    if (node.getLeaf().getKind() != Tree.Kind.RETURN) {
      return false;
    }
    TreePath parent = node.getParentPath();
    return (parent.getLeaf() instanceof BlockTree ? parent.getParentPath() : parent).getLeaf()
               instanceof IfTree;
  }

  /** For a member of the API: at its top, after the guards that it has, and at its end. */
  void proposeIn(TreePath body) {
    List<TreePath> statements = ((BlockTree) body.getLeaf())
                                    .getStatements()
                                    .stream()
                                    .map(statement -> new TreePath(body, statement))
                                    .filter(work::isWritten)
                                    .toList();
    TreePath firstWork = statements.stream().filter(one -> !refuses(one)).findFirst().orElse(null);
    if (firstWork == null) {
      return;
    }
    for (TreePath place : Stream.of(statements.get(0), firstWork).distinct().toList()) {
      insert(place, Where.BEFORE, place.getLeaf(), work.variablesAt(place));
    }
    if (EditedCopy.hasOpenEnd(body)) {
      List<Variable> made = work.variablesAtEndOf(body)
                                .stream()
                                .filter(one -> work.program.isCollection(one.type()))
                                .toList();
      insert(statements.get(statements.size() - 1), Where.AT_END, body.getLeaf(), made);
    }
  }

  private void insert(TreePath named, Where where, Tree place, List<Variable> variables) {
    for (String reason : reasonsAt(named, variables)) {
      for (String exception : exceptions) {
        proposals.put(proposals.edit("missing-guard", named), where, place,
            "if (" + reason + ") " + raising(exception));
      }
    }
  }

  /** The conditions under which a call might have to be refused. */
  private List<String> reasonsAt(TreePath node, List<Variable> variables) {
    List<String> reasons = new ArrayList<>();
    work.callsAt(node, "int").forEach(call -> reasons.add(call + " < 1"));
    List<Variable> letters =
        variables.stream().filter(one -> one.is(TypeKind.CHAR) && !one.isField()).toList();
    for (Variable variable : variables) {
      String name = variable.name();
      if (variable.is(TypeKind.INT)) {
        reasons.add(name + " < 1");
        if (variable.element().getKind() == ElementKind.PARAMETER) {
          reasons.add(name + " < 0");
        }
      } else if (work.program.isA(variable.type(), "java.util.Collection")) {
        if (!variable.type().toString().endsWith("Character>")) {
          reasons.add(name + " != null && " + name + ".isEmpty()");
        } else {
          letters.forEach(letter -> reasons.add(name + ".contains(" + letter.name() + ")"));
        }
      }
    }
    return reasons;
  }

  private static String raising(String exception) {
    return "raise$(" + exception + ");";
  }
}
