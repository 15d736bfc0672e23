package hangjury.adapter;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Says, in sentences, how a submission's class differs from the one that the course asks for. */
public final class InterfaceCheck {
  private final Binding binding;
  private final Api api;
  private final Class<?> type;

  public InterfaceCheck(Binding binding) {
    this.binding = binding;
    api = binding.api;
    type = binding.type;
  }

  /** The slips in the class's name and package. */
  List<String> problemsOfName() {
    List<String> problems = new ArrayList<>();
    String home = type.getPackageName();
    if (!home.equals(api.packageName())) {
      problems.add("The class is in " + (home.isEmpty() ? "no package" : "package " + home)
          + "; it must be in "
          + (api.packageName().isEmpty() ? "none, so remove the package line."
                                         : api.packageName() + ", so start the file with `package "
                      + api.packageName() + ";`."));
    }
    if (!type.getSimpleName().equals(api.className())) {
      problems.add("Found `class " + type.getSimpleName() + "`; did you mean `class "
          + api.className() + "`?");
    }
    return problems;
  }

  /** The other slips in how the class itself is declared. */
  public List<String> problemsOfClass() {
    List<String> problems = new ArrayList<>();
    if (type.isMemberClass()) {
      problems.add("The class is inside `" + type.getEnclosingClass().getSimpleName()
          + "`; it must stand on its own, outside every other class.");
    }
    if (!Modifier.isPublic(type.getModifiers())) {
      problems.add("The class must be public.");
    }
    if (Signatures.whyNoObject(type) != null) {
      problems.add(Signatures.whyNoObject(type));
    }
    if (!api.implemented().isEmpty() && !Fit.isA(type, api.implemented())) {
      problems.add("The class must be declared with `implements " + api.implemented() + "`.");
    }
    return problems;
  }

  public List<String> problemsOf(Member member) {
    Executable found = binding.find(member);
    if (found == null) {
      boolean explained = member.isConstructor() && Signatures.whyNoObject(type) != null;
      return explained ? List.of() : List.of(absenceOf(member));
    }
    List<String> problems = new ArrayList<>();
    if (!member.isConstructor() && !found.getName().equals(member.name())) {
      problems.add("A method is misnamed: found `" + found.getName() + member.parameterTypes()
          + "`; did you mean `" + member.name() + member.parameterTypes() + "`?");
    }
    if (!hasRightTypes(member, found) || !Modifier.isPublic(found.getModifiers())) {
      problems.add(mismatch(found, member));
    }
    problems.addAll(problemsOfThrows(found, member.exceptions()));
    return problems;
  }

  /** What stands in place of a member for which nothing can be called. */
  public String absenceOf(Member member) {
    if (!member.isConstructor()) {
      Executable lookalike = binding.lookalike(member);
      return lookalike == null ? "Found no method like `" + member.signature() + "`."
                               : mismatch(lookalike, member);
    }
    TreeSet<String> found = new TreeSet<>();
    for (Constructor<?> other : type.getDeclaredConstructors()) {
      found.add("`" + Signatures.of(other) + "`");
    }
    return "Found " + String.join(", ", found) + "; wanted `" + member.signature() + "`.";
  }

  public static String mismatch(Executable found, Member wanted) {
    return "Found `" + Signatures.of(found) + "`; wanted `" + wanted.signature() + "`.";
  }

  /** A sentence on the first checked exception that is none of those `allowed`, if there is one. */
  public static List<String> problemsOfThrows(Executable found, List<String> allowed) {
    for (Class<?> thrown : found.getExceptionTypes()) {
      boolean expected =
          RuntimeException.class.isAssignableFrom(thrown) || Error.class.isAssignableFrom(thrown);
      for (String name : allowed) {
        expected |= Fit.isA(thrown, name);
      }
      if (!expected) {
        return List.of("`" + Signatures.of(found) + "` declares `throws " + thrown.getSimpleName()
            + "`, so code written for the assignment cannot call it.");
      }
    }
    return List.of();
  }

  private boolean hasRightTypes(Member member, Executable found) {
    Class<?>[] types = found.getParameterTypes();
    for (int i = 0; i < types.length; i++) {
      if (Fit.ofParameter(member, i, types[i]) != Fit.RIGHT) {
        return false;
      }
    }
    return !(found instanceof Method method) || Fit.hasRightResult(member, method);
  }
}
