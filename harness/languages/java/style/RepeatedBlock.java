package hangjury.style;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** No run of statements that is written out twice in a class. */
final class RepeatedBlock extends Rule {
  private static final int MIN_STATEMENTS = 4;
  private static final int MIN_CHARACTERS = 80;

  private record Place(List<? extends StatementTree> block, int index) {}

  private final Map<String, Place> firstPlaces = new HashMap<>();
  /** Statements within a reported run, whose parts need no report of their own. */
  private final Set<Tree> reported = new HashSet<>();

  RepeatedBlock() {
    super("advice-recomputed");
  }

  @Override
  protected void inspect(TreePath path) {
    if (path.getLeaf() instanceof ClassTree
        && path.getParentPath().getLeaf() instanceof CompilationUnitTree) {
      firstPlaces.clear();
    }
    if (!(path.getLeaf() instanceof BlockTree block) || reported.contains(block)) {
      return;
    }
    List<StatementTree> statements = new ArrayList<>(block.getStatements());
    for (int i = 0; i < statements.size();) {
      Place here = new Place(statements, i);
      Place first = firstPlaces.putIfAbsent(source.spelling(statements.get(i)), here);
      int length = first == null ? 0 : commonLength(first, here);
      if (length > 0) {
        inspectRun(path, statements.subList(i, i + length), first.block.get(first.index));
      }
      i += Math.max(length, 1);
    }
  }

  private int commonLength(Place first, Place second) {
    int limit = Math.min(second.block.size() - second.index,
        (first.block == second.block ? second.index : first.block.size()) - first.index);
    int length = 0;
    while (length < limit
        && source.spelling(first.block.get(first.index + length))
               .equals(source.spelling(second.block.get(second.index + length)))) {
      length++;
    }
    return length;
  }

  private void inspectRun(TreePath block, List<StatementTree> run, Tree original) {
    List<Tree> blocks = new ArrayList<>();
    int statements = 0;
    int characters = 0;
    for (StatementTree statement : run) {
      characters += source.spelling(statement).length();
      for (TreePath inner : Syntax.within(Syntax.child(block, statement))) {
        Tree tree = inner.getLeaf();
        if (tree instanceof BlockTree) {
          blocks.add(tree);
        } else if (tree instanceof StatementTree && source.isWritten(tree)
            && !isLoopHeader(inner)) {
          statements++;
        }
      }
    }
    if (statements >= MIN_STATEMENTS && characters >= MIN_CHARACTERS) {
      reported.addAll(blocks);
      // Blocks are met outermost first, so the one met first may stand later in the file.
      int one = source.start(original);
      int other = source.start(run.get(0));
      report(Math.max(one, other),
          "These statements repeat those from line " + source.line(Math.min(one, other))
              + ". Write them once, in a helper method.");
    }
  }

  private static boolean isLoopHeader(TreePath path) {
    Tree parent = path.getParentPath().getLeaf();
    return parent instanceof ForLoopTree loop && loop.getStatement() != path.getLeaf()
        || parent instanceof EnhancedForLoopTree each && each.getVariable() == path.getLeaf();
  }
}
