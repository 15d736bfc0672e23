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

/** A rule about where an if statement throws. */
abstract class ThrowRule extends Rule {
  ThrowRule(String check) {
    super(check);
  }

  protected final boolean hasOrdinaryCode(StatementTree statement) {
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
  protected final boolean onlyThrows(StatementTree statement) {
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

  protected static StatementTree last(StatementTree statement) {
    return statement instanceof BlockTree block && !block.getStatements().isEmpty()
        ? last(block.getStatements().get(block.getStatements().size() - 1))
        : statement;
  }
}
