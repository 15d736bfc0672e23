package hangjury.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import hangjury.adapter.Channel;
import java.util.ArrayDeque;
import java.util.Deque;

/** Reports the line on which each method of a file is declared, for findings to point at. */
final class Declarations {
  private Declarations() {}

  /** The unit must be freshly parsed: analysis adds members that the student did not write. */
  static void send(CompilationUnitTree unit, SourcePositions positions, Channel channel) {
    // Outer classes come first, since the first method of a name is the one that counts.
    Deque<Tree> types = new ArrayDeque<>(unit.getTypeDecls());
    while (!types.isEmpty()) {
      if (!(types.remove() instanceof ClassTree declared)) {
        continue;
      }
      for (Tree member : declared.getMembers()) {
        types.add(member);
        if (member instanceof MethodTree method) {
          // The result type stands on the method's own line, where annotations may not.
          Tree anchor = method.getReturnType() == null ? method : method.getReturnType();
          long line = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, anchor));
          channel.begin("declares").add(method.getName().toString());
          channel.add(unit.getSourceFile().getName()).add(line).end();
        }
      }
    }
  }
}
