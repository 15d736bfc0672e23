package hangjury.style;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;

/** No ordinary code in the else of an if that throws. */
final class ExceptionElse extends Rule {
  ExceptionElse() {
    super("style-exception-else");
  }

  @Override
  protected void inspect(TreePath path) {
    if (!(path.getLeaf() instanceof IfTree guard) || !onlyThrows(guard.getThenStatement())) {
      return;
    }
    StatementTree rest = guard.getElseStatement();
    boolean chainGoesOn = rest instanceof IfTree next && onlyThrows(next.getThenStatement());
    if (!chainGoesOn && hasOrdinaryCode(rest) && earlierBranchesLeave(path)) {
      report(source.code.indexOf("else", source.end(guard.getThenStatement())),
          "The if before this else throws, so the else is not needed. Put its code after the if.");
    }
  }

  // After a branch that carries on, the else is what keeps the later code from running.
  private static boolean earlierBranchesLeave(TreePath path) {
    if (path.getParentPath().getLeaf() instanceof IfTree earlier
        && earlier.getElseStatement() == path.getLeaf()) {
      StatementTree last = last(earlier.getThenStatement());
      return (last instanceof ThrowTree || last instanceof ReturnTree)
          && earlierBranchesLeave(path.getParentPath());
    }
    return true;
  }

  private boolean hasOrdinaryCode(StatementTree statement) {
    if (statement == null || statement instanceof EmptyStatementTree || onlyThrows(statement)) {
      return false;
    }
    if (statement instanceof IfTree test) {
      return hasOrdinaryCode(test.getThenStatement()) || hasOrdinaryCode(test.getElseStatement());
    }
    if (statement instanceof BlockTree block) {
      for (StatementTree inner : block.getStatements()) {
        if (hasOrdinaryCode(inner)) {
          return true;
        }
      }
      return false;
    }
    return true;
  }

  // Statements before the throw may prepare its message, as long as none gets out another way.
  private boolean onlyThrows(StatementTree statement) {
    if (!(last(statement) instanceof ThrowTree)) {
      return false;
    }
    for (TreePath inner : Syntax.within(new TreePath(new TreePath(source.unit), statement))) {
      Tree tree = inner.getLeaf();
      if (tree instanceof ReturnTree || tree instanceof BreakTree || tree instanceof ContinueTree) {
        return false;
      }
    }
    return true;
  }

  private static StatementTree last(StatementTree statement) {
    return statement instanceof BlockTree block && !block.getStatements().isEmpty()
        ? last(block.getStatements().get(block.getStatements().size() - 1))
        : statement;
  }
}
