package hangjury.style;

import com.sun.source.tree.IfTree;
import com.sun.source.util.TreePath;

/** No if that holds the ordinary work, with the refusal left to its else. */
final class GuardFirst extends ThrowRule {
  GuardFirst() {
    super("advice-guard-first");
  }

  @Override
  protected void inspect(TreePath path) {
    // A throw that ends a chain of choices is its default, and belongs there.
    if (!(path.getLeaf() instanceof IfTree test)
        || path.getParentPath().getLeaf() instanceof IfTree earlier
            && earlier.getElseStatement() == test && !onlyThrows(earlier.getThenStatement())) {
      return;
    }
    boolean refuses = test.getElseStatement() instanceof IfTree next
        ? onlyThrows(next.getThenStatement()) && onlyThrows(next.getElseStatement())
        : onlyThrows(test.getElseStatement());
    if (refuses && hasOrdinaryCode(test.getThenStatement())) {
      report(source.code.indexOf("else", source.end(test.getThenStatement())),
          "This else only throws. Test for the bad case first, and the rest needs no if around it.");
    }
  }
}
