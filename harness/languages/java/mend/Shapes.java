package hangjury.mend;

import com.sun.source.util.JavacTask;
import hangjury.adapter.Api;
import hangjury.adapter.Member;
import hangjury.style.Program;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Tells by their types which of a class's methods were meant for the members that it lacks. */
final class Shapes {
  private static final Set<String> OF_EVERY_CLASS = Set.of("toString", "hashCode", "equals");

  private final TypeElement type;
  private final JavacTask task;
  private final Api api;

  Shapes(TypeElement type, JavacTask task, Api api) {
    this.type = type;
    this.task = task;
    this.api = api;
  }

  /** The course's methods of whose name the class has none, not even by inheritance. */
  List<Member> missing() {
    List<String> names = ElementFilter.methodsIn(task.getElements().getAllMembers(type))
                             .stream()
                             .filter(method -> !has(method, Modifier.ABSTRACT))
                             .map(Program::name)
                             .toList();
    return api.members()
        .stream()
        .filter(member -> !member.isConstructor() && !names.contains(member.name()))
        .toList();
  }

  /** The methods that the class offers, though the course does not ask for them. */
  List<ExecutableElement> strays() {
    return ElementFilter.methodsIn(type.getEnclosedElements())
        .stream()
        .filter(method
            -> !has(method, Modifier.PRIVATE) && !has(method, Modifier.STATIC)
                && !OF_EVERY_CLASS.contains(Program.name(method))
                && api.members().stream().noneMatch(
                    member -> member.name().equals(Program.name(method))))
        .toList();
  }

  /** The one method that fits the member and no other that is missing, or null. */
  ExecutableElement onlyMethodFor(Member wanted) {
    List<ExecutableElement> fitting = strays().stream().filter(one -> fits(one, wanted)).toList();
    List<ExecutableElement> near =
        fitting.stream().filter(one -> wanted.nearNames().contains(Program.name(one))).toList();
    if (!near.isEmpty()) {
      return near.size() == 1 ? near.get(0) : null;
    }
    fitting = fitting.stream().filter(one -> has(one, Modifier.PUBLIC)).toList();
    boolean isOnly = fitting.size() == 1;
    for (Member other : missing()) {
      isOnly = isOnly && (other == wanted || !fits(fitting.get(0), other));
    }
    return isOnly ? fitting.get(0) : null;
  }

  boolean isConstructorButForVoid(ExecutableElement method) {
    int count = method.getParameters().size();
    return Program.name(method).equalsIgnoreCase(api.className())
        && type.getSimpleName().contentEquals(api.className())
        && method.getReturnType().getKind() == TypeKind.VOID
        && api.members().stream().anyMatch(
            member -> member.isConstructor() && member.parameters().size() == count)
        && ElementFilter.constructorsIn(type.getEnclosedElements())
               .stream()
               .noneMatch(real
                   -> real.getParameters().size() == count
                       && task.getElements().getOrigin(real) == Elements.Origin.EXPLICIT);
  }

  private boolean fits(ExecutableElement method, Member wanted) {
    boolean fits = method.getParameters().size() == wanted.parameters().size()
        && isA(method.getReturnType(), wanted.result());
    for (int i = 0; fits && i < wanted.parameters().size(); i++) {
      fits =
          written(method.getParameters().get(i).asType()).equals(wanted.parameters().get(i).type());
    }
    return fits;
  }

  boolean isA(TypeMirror found, String wanted) {
    return written(found).equals(wanted)
        || found.getKind() == TypeKind.DECLARED
        && task.getTypes().directSupertypes(found).stream().anyMatch(parent -> isA(parent, wanted));
  }

  /** As a rubric writes it: without packages. */
  static String written(TypeMirror type) {
    return type.toString().replaceAll("\\w+\\.| ", "");
  }

  private static boolean has(ExecutableElement method, Modifier modifier) {
    return method.getModifiers().contains(modifier);
  }
}
