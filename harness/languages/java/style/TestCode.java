package hangjury.style;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import hangjury.adapter.Api;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** A student's own test: `main`, and the methods and fields that only it uses. Style skips it. */
final class TestCode {
  private TestCode() {}

  /** Takes it out of what the rules are shown. */
  static void leaveOut(Program program, Api api) {
    List<Element> mains = new ArrayList<>();
    for (ExecutableElement method : program.methods) {
      if (Program.name(method).equals("main")
          && (method.getModifiers().contains(Modifier.STATIC)
              || method.getParameters().isEmpty())) {
        mains.add(method);
      }
    }
    if (mains.isEmpty()) {
      return;
    }
    Set<Element> test = usedBy(mains, program);
    AssignmentMembers assigned = new AssignmentMembers(api);
    List<Element> game = new ArrayList<>();
    for (Source source : program.sources) {
      for (TreePath path : source.written) {
        Element member = isMember(path) ? program.element(path) : null;
        if (member != null && (!test.contains(member) || isAskedFor(member, assigned))) {
          game.add(member);
        }
      }
    }
    test.removeAll(usedBy(game, program));
    for (Element member : test) {
      Tree declaration = program.declaration(member).getLeaf();
      for (Source source : program.sources) {
        source.written.removeIf(path -> Syntax.isInside(path, declaration));
      }
    }
  }

  private static boolean isAskedFor(Element member, AssignmentMembers assigned) {
    return member instanceof ExecutableElement method
        && (method.getKind() == ElementKind.CONSTRUCTOR
                ? assigned.isAssignmentClass(method.getEnclosingElement())
                : assigned.includes(method));
  }

  /** A method or field of a class that is not itself inside one. */
  private static boolean isMember(TreePath path) {
    if (!(path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof VariableTree)) {
      return false;
    }
    TreePath around = path.getParentPath();
    while (around.getLeaf() instanceof ClassTree) {
      around = around.getParentPath();
    }
    return around.getParentPath() == null;
  }

  /** The members, those that they name, and so on. */
  private static Set<Element> usedBy(List<Element> members, Program program) {
    Set<Element> used = new HashSet<>(members);
    List<Element> open = new ArrayList<>(members);
    while (!open.isEmpty()) {
      for (TreePath path : Syntax.within(program.declaration(open.remove(open.size() - 1)))) {
        Tree tree = path.getLeaf();
        boolean names = Syntax.isName(tree) || tree instanceof MemberReferenceTree
            || tree.getKind() == Tree.Kind.NEW_CLASS;
        Element named = names ? program.element(path) : null;
        TreePath declaration = program.declaration(named);
        if (declaration != null && isMember(declaration) && used.add(named)) {
          open.add(named);
        }
      }
    }
    return used;
  }
}
