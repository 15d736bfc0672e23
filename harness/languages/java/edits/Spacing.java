package hangjury.edits;

import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.edits.Proposals.Where;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/**
 * Proposes to space the pattern rightly wherever it is stored or built, and to read it without its
 * spaces. These edits are meant to be tried together, since one place relies on another.
 */
final class Spacing {
  private final Work work;
  private final Program program;
  private final Proposals proposals;
  private final Set<List<Object>> built = new HashSet<>();

  private Spacing(Work work, Proposals proposals) {
    this.work = work;
    this.proposals = proposals;
    program = work.program;
  }

  /** The nodes are all of the work's, and `accessor` is the name of the pattern's method. */
  static void propose(Work work, Proposals proposals, List<TreePath> nodes, String accessor) {
    Spacing spacing = new Spacing(work, proposals);
    for (TreePath node : nodes) {
      if (node.getLeaf() instanceof ReturnTree result && result.getExpression() != null
          && Work.methodAround(node) != null
          && Work.methodAround(node).getName().contentEquals(accessor)) {
        spacing.ofStored(Syntax.child(node, result.getExpression()), nodes);
      }
    }
    nodes.forEach(spacing::ofBuilding);
  }

  private void ofStored(TreePath returned, List<TreePath> nodes) {
    Element field = Syntax.isName(returned.getLeaf()) ? program.element(returned) : null;
    if (field == null || !field.getKind().isField() || !work.isText(field.asType())
        || field.getModifiers().contains(Modifier.FINAL)) {
      return;
    }
    for (TreePath node : nodes) {
      if (!Syntax.isName(node.getLeaf()) || program.element(node) != field
          || node.getLeaf() == returned.getLeaf()) {
        continue;
      }
      TreePath user = node.getParentPath();
      if (Syntax.target(user) == null || Syntax.target(user).getLeaf() != node.getLeaf()) {
        proposals.replace("unspaced", node, "unspaced$(" + work.text(node) + ")");
      } else if (loopThatBuilds(node, user) == null) {
        spaceAfter(user.getParentPath(), node);
      }
    }
  }

  private void ofBuilding(TreePath action) {
    if (action.getParentPath().getLeaf().getKind() != Tree.Kind.EXPRESSION_STATEMENT) {
      return;
    }
    TreePath text = Syntax.target(action) != null ? Syntax.target(action) : action;
    while (Syntax.receiver(text) != null && Program.name(program.element(text)).equals("append")) {
      text = Syntax.receiver(text);
    }
    TreePath loop = loopThatBuilds(text, action);
    if (loop != null && built.add(List.of(loop.getLeaf(), program.element(text)))) {
      spaceAfter(loop, text);
    }
  }

  /** The loop in which the action adds to a text that is declared outside it, or null. */
  private TreePath loopThatBuilds(TreePath text, TreePath action) {
    Element variable = Syntax.isName(text.getLeaf()) ? program.element(text) : null;
    TreePath loop = Work.around(action, Syntax::isLoop);
    if (variable == null || loop == null
        || !program.isA(variable.asType(), "java.lang.CharSequence")
        || Syntax.isInside(program.declaration(variable), loop.getLeaf())) {
      return null;
    }
    boolean adds = action.getLeaf().getKind() != Tree.Kind.ASSIGNMENT
        || work.text(action).replace(" ", "").startsWith(
            work.text(text) + "=" + work.text(text) + "+");
    return adds ? loop : null;
  }

  private void spaceAfter(TreePath statement, TreePath text) {
    String name = work.text(text);
    proposals.put(proposals.edit("spacing", text), Where.AFTER, statement.getLeaf(),
        work.isText(program.type(text))
            ? name + " = spaced$(" + name + ");"
            : name + ".replace(0, " + name + ".length(), spaced$(" + name + ".toString()));");
  }
}
