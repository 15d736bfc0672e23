package hangjury.locate;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import hangjury.style.Syntax;
import java.io.IOException;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;

/**
 * Makes a copy of a source in which a loop throws once it has gone round too often. Passes are
 * counted instead of seconds, so every run names the same loop.
 */
public final class LoopCounters {
  /** Many more than any loop needs for the smallest failing game. */
  private static final int MOST_PASSES = 5000;

  private LoopCounters() {}

  /** Lines keep their numbers. The error's message is "endless loop LINE". */
  public static String addTo(CompilationUnitTree unit, SourcePositions positions)
      throws IOException {
    Map<Long, String> insertions = new TreeMap<>(Comparator.reverseOrder());
    for (TreePath path : Syntax.within(new TreePath(unit))) {
      Tree loop = path.getLeaf();
      Tree body = loop instanceof ForLoopTree counted ? counted.getStatement()
          : loop instanceof WhileLoopTree plain       ? plain.getStatement()
          : loop instanceof DoWhileLoopTree late      ? late.getStatement()
                                                      : null;
      if (body == null) {
        continue;
      }
      while (path.getParentPath().getLeaf() instanceof LabeledStatementTree) {
        path = path.getParentPath();
      }
      long start = positions.getStartPosition(unit, loop);
      String counter = "passes$" + start;
      insertions.merge(positions.getStartPosition(unit, path.getLeaf()),
          "{int " + counter + " = 0;", String::concat);
      insertions.merge(positions.getStartPosition(unit, body),
          "{if (++" + counter + " > " + MOST_PASSES + ") throw new java.lang.Error(\"endless loop "
              + unit.getLineMap().getLineNumber(start) + "\");",
          String::concat);
      // What ends at a place must be closed before anything begins there.
      insertions.merge(positions.getEndPosition(unit, body), "}", (there, end) -> end + there);
      insertions.merge(positions.getEndPosition(unit, loop), "}", (there, end) -> end + there);
    }
    StringBuilder text = new StringBuilder(unit.getSourceFile().getCharContent(true));
    insertions.forEach((place, inserted) -> text.insert(place.intValue(), inserted));
    return text.toString();
  }
}
