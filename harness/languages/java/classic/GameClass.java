package hangjury.classic;

import hangjury.adapter.Api;
import hangjury.adapter.Binding;
import hangjury.adapter.InterfaceCheck;
import hangjury.adapter.Member;
import hangjury.adapter.Signatures;
import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The student's class, bound to the nearest match for each member of the interface. */
final class GameClass {
  private static final List<Class<?>> PATHS = List.of(String.class, Path.class, File.class);
  private static final List<Class<?>> COUNTS = List.of(int.class, Integer.class, long.class);

  private final Api api;
  private final Class<?> type;
  private final InterfaceCheck check;
  private final Constructor<?> constructor;
  private final Method start;

  GameClass(Api api, Class<?> type) {
    this.api = api;
    this.type = type;
    Binding binding = new Binding(api, type);
    check = new InterfaceCheck(binding);
    constructor = findConstructor();
    start = (Method) binding.find(api.member("start"));
  }

  boolean isPlayable() {
    return constructor != null && start != null && Signatures.whyNoObject(type) == null;
  }

  Object construct(String path, int rounds) throws ReflectiveOperationException {
    Class<?>[] types = constructor.getParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      Object file = types[i] == Path.class ? Path.of(path) : new File(path);
      arguments[i] = COUNTS.contains(types[i]) ? rounds : types[i] == String.class ? path : file;
    }
    constructor.setAccessible(true);
    return constructor.newInstance(arguments);
  }

  void start(Object game) throws ReflectiveOperationException {
    start.setAccessible(true);
    start.invoke(game);
  }

  /** The ways in which it departs from the interface, as sentences. */
  List<String> problems() {
    List<String> problems = new ArrayList<>();
    String home = type.getPackageName();
    if (!home.isEmpty() && !home.equals(api.packageName())) {
      problems.add("The class is in package " + home + "; it must be in "
          + (api.packageName().isEmpty() ? "" : api.packageName() + ", or in ") + "none.");
    }
    if (!type.getSimpleName().equals(api.className())) {
      problems.add(
          "Found `class " + type.getSimpleName() + "`; wanted `class " + api.className() + "`.");
    }
    problems.addAll(check.problemsOfClass());
    if (Signatures.whyNoObject(type) != null) {
      return problems;
    }
    for (Member member : api.members()) {
      problems.addAll(member.role().isEmpty()
              ? check.problemsOf(member)
              : problemsOf(member.isConstructor() ? constructor : start, member));
    }
    return problems;
  }

  private List<String> problemsOf(Executable found, Member wanted) {
    if (found == null) {
      return List.of(check.absenceOf(wanted));
    }
    List<String> problems = new ArrayList<>();
    if (!isAsWanted(found, wanted) || !Modifier.isPublic(found.getModifiers())) {
      problems.add(InterfaceCheck.mismatch(found, wanted));
    }
    // Every caller has to deal with the constructor's exceptions anyway.
    List<String> allowed = new ArrayList<>(wanted.exceptions());
    allowed.addAll(api.member("construct").exceptions());
    problems.addAll(InterfaceCheck.problemsOfThrows(found, allowed));
    return problems;
  }

  private static boolean isAsWanted(Executable found, Member wanted) {
    if (found instanceof Method method) {
      return method.getName().equals(wanted.name())
          && method.getReturnType().getSimpleName().equals(wanted.result());
    }
    Class<?>[] types = found.getParameterTypes();
    boolean same = types.length == wanted.parameters().size();
    for (int i = 0; same && i < types.length; i++) {
      same = types[i].getSimpleName().equals(wanted.parameters().get(i).type());
    }
    return same;
  }

  /** One that takes a path and a count in either order: the one that is wanted, if it is there. */
  private Constructor<?> findConstructor() {
    Constructor<?> best = null;
    int bestRank = Integer.MAX_VALUE;
    for (Constructor<?> candidate : type.getDeclaredConstructors()) {
      Class<?>[] types = candidate.getParameterTypes();
      for (int path = 0; path < 2 && types.length == 2; path++) {
        int pathRank = PATHS.indexOf(types[path]);
        int countRank = COUNTS.indexOf(types[1 - path]);
        int rank = isAsWanted(candidate, api.member("construct"))
            ? -1
            : 2 * (pathRank * COUNTS.size() + countRank) + path;
        if (pathRank >= 0 && countRank >= 0 && rank < bestRank) {
          best = candidate;
          bestRank = rank;
        }
      }
    }
    return best;
  }
}
