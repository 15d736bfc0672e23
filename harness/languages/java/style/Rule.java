package hangjury.style;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** One style rule. It is shown each tree that the student wrote, imports aside. */
abstract class Rule {
  protected Program program;
  protected Source source;

  private final String check;
  private final Map<Long, Set<String>> messagesByLine = new TreeMap<>();

  Rule(String check) {
    this.check = check;
  }

  /** Reports what is wrong with this one tree. Its children follow. */
  protected abstract void inspect(TreePath path);

  /** The violations in one file, by line. A line gets each message once. */
  final List<Violation> check(Program program, Source source) {
    this.program = program;
    this.source = source;
    messagesByLine.clear();
    for (TreePath path : source.written) {
      inspect(path);
    }
    List<Violation> violations = new ArrayList<>();
    for (Map.Entry<Long, Set<String>> line : messagesByLine.entrySet()) {
      for (String message : line.getValue()) {
        violations.add(new Violation(check, source.unit, line.getKey(), message));
      }
    }
    return violations;
  }

  protected final void report(TreePath path, String message) {
    report(source.focus(path.getLeaf()), message);
  }

  protected final void report(int position, String message) {
    long line = source.line(position);
    messagesByLine.putIfAbsent(line, new LinkedHashSet<>());
    messagesByLine.get(line).add(message);
  }

  /** The method or constructor that a call or method reference names, or null for other trees. */
  protected final ExecutableElement called(TreePath path) {
    Tree tree = path.getLeaf();
    return (tree instanceof MethodInvocationTree || tree instanceof MemberReferenceTree)
            && program.element(path) instanceof ExecutableElement method
        ? method
        : null;
  }

  /** The class that a name stands for, or null for other trees. */
  protected final TypeElement namedType(TreePath path) {
    return Syntax.isName(path.getLeaf()) && program.element(path) instanceof TypeElement type
        ? type
        : null;
  }
}
