package hangjury.style;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.adapter.Api;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Helper methods are private, unless Java or another class needs them not to be. */
final class PrivateMethods extends Rule {
  private final AssignmentMembers assigned;

  PrivateMethods(Api api) {
    super("style-private");
    assigned = new AssignmentMembers(api);
  }

  @Override
  protected void inspect(TreePath path) {
    if (path.getLeaf() instanceof MethodTree
        && program.element(path) instanceof ExecutableElement method && couldBePrivate(method)
        && isHelper(method) && !takesPartInOverriding(method)) {
      report(path,
          Program.name(method) + "() is a helper: the assignment does not ask for it, and no other"
              + " class needs it. Make it private.");
    }
  }

  private boolean couldBePrivate(ExecutableElement method) {
    Element type = method.getEnclosingElement();
    return method.getKind() == ElementKind.METHOD && !Program.isHidden(method)
        && !method.getModifiers().contains(Modifier.ABSTRACT) && !type.getKind().isInterface()
        && !Program.name(method).equals("main")
        && program.elements.recordComponentFor(method) == null;
  }

  private boolean isHelper(ExecutableElement method) {
    Element type = method.getEnclosingElement();
    Tree body = program.declaration(type).getLeaf();
    for (TreePath use : program.uses(method)) {
      if (!Syntax.isInside(use, body)) {
        return false;
      }
    }
    if (assigned.isAssignmentClass(type)) {
      return !assigned.includes(method);
    }
    // In any other class, a method that nothing calls is an unused service rather than a helper.
    // A misnamed class fails the interface check, so its members are not charged here as well.
    return !program.uses(method).isEmpty() && (hasAssignmentClass() || !assigned.includes(method));
  }

  private boolean hasAssignmentClass() {
    for (ExecutableElement method : program.methods) {
      if (assigned.isAssignmentClass(method.getEnclosingElement())) {
        return true;
      }
    }
    return false;
  }

  private boolean takesPartInOverriding(ExecutableElement method) {
    for (TypeElement ancestor : program.lineage((TypeElement) method.getEnclosingElement())) {
      for (Element member : ancestor.getEnclosedElements()) {
        if (member instanceof ExecutableElement inherited && overrides(method, inherited)) {
          return true;
        }
      }
    }
    for (ExecutableElement other : program.methods) {
      if (overrides(other, method)) {
        return true;
      }
    }
    return false;
  }

  private boolean overrides(ExecutableElement method, ExecutableElement inherited) {
    return program.elements.overrides(
        method, inherited, (TypeElement) method.getEnclosingElement());
  }
}
