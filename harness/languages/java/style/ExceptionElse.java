package hangjury.style;

import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.util.TreePath;

/** No ordinary code in the else of an if that throws. */
final class ExceptionElse extends ThrowRule {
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
}
