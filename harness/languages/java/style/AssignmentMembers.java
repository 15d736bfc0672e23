package hangjury.style;

import hangjury.adapter.Api;
import hangjury.adapter.Member;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Tells the methods that an assignment asks for from a student's own helpers. */
final class AssignmentMembers {
  private final Api api;

  AssignmentMembers(Api api) {
    this.api = api;
  }

  boolean isAssignmentClass(Element type) {
    return Program.name(type).equals(api.className());
  }

  /**
   * Whether the method is one that the assignment asks for, or an attempt at one that its class
   * lacks. A wrong attempt fails the interface check, and should not cost twice.
   */
  boolean includes(ExecutableElement method) {
    String name = Program.name(method);
    for (Member wanted : api.members()) {
      boolean resembles = wanted.name().equals(name) || wanted.nearNames().contains(name)
          || wanted.relatedNames().contains(name);
      if (resembles && !wanted.isConstructor()
          && (matches(method, wanted) || !declares(method.getEnclosingElement(), wanted))) {
        return true;
      }
    }
    return false;
  }

  private static boolean declares(Element type, Member wanted) {
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof ExecutableElement method && matches(method, wanted)) {
        return true;
      }
    }
    return false;
  }

  private static boolean matches(ExecutableElement method, Member wanted) {
    List<? extends VariableElement> parameters = method.getParameters();
    boolean same = Program.name(method).equals(wanted.name())
        && parameters.size() == wanted.parameters().size();
    for (int i = 0; same && i < parameters.size(); i++) {
      String qualified = "." + Member.erased(parameters.get(i).asType().toString());
      same = qualified.endsWith("." + Member.erased(wanted.parameters().get(i).type()));
    }
    return same;
  }
}
