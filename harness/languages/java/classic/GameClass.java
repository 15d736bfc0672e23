package hangjury.classic;

import hangjury.adapter.Signatures;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/** The student's class, bound to the nearest match for each member of the interface. */
final class GameClass {
  private static final String NAME = "ChristmasHangman";
  private static final String CONSTRUCTOR = "public " + NAME + "(String, int) throws IOException";
  private static final String START = "public void startGame()";
  private static final List<Class<?>> PARAMETERS = List.of(String.class, int.class);
  private static final List<Class<?>> PATHS = List.of(String.class, Path.class, File.class);
  private static final List<Class<?>> COUNTS = List.of(int.class, Integer.class, long.class);

  /** What students call startGame, folded, and the likeliest first. */
  private static final List<String> START_NAMES =
      List.of("startgame", "start", "playgame", "play", "rungame", "run", "begingame", "begin");

  private final Class<?> type;
  private final Constructor<?> constructor;
  private final Method start;

  GameClass(Class<?> type) {
    this.type = type;
    constructor = findConstructor();
    start = findStart();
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
    if (!home.isEmpty() && !home.equals("games")) {
      problems.add("The class is in package " + home + "; it must be in games, or in none.");
    }
    if (!type.getSimpleName().equals(NAME)) {
      problems.add("Found `class " + type.getSimpleName() + "`; wanted `class " + NAME + "`.");
    }
    problems.addAll(Signatures.problemsOf(type));
    if (Signatures.whyNoObject(type) != null) {
      return problems;
    }
    if (constructor == null) {
      problems.add("Found " + allConstructors() + "; wanted `" + CONSTRUCTOR + "`.");
    } else {
      boolean right = List.of(constructor.getParameterTypes()).equals(PARAMETERS);
      compare(constructor, right, CONSTRUCTOR, problems);
    }
    if (start == null) {
      problems.add("Found no method like `" + START + "`.");
    } else {
      boolean right = start.getName().equals("startGame") && start.getReturnType() == void.class;
      compare(start, right, START, problems);
    }
    return problems;
  }

  private static void compare(Executable found, boolean right, String wanted, List<String> to) {
    String signature = "`" + Signatures.of(found) + "`";
    if (!right || !Modifier.isPublic(found.getModifiers())) {
      to.add("Found " + signature + "; wanted `" + wanted + "`.");
    }
    for (Class<?> thrown : found.getExceptionTypes()) {
      // Every caller has to deal with IOException anyway, because of the constructor.
      if (!IOException.class.isAssignableFrom(thrown) && !Error.class.isAssignableFrom(thrown)
          && !RuntimeException.class.isAssignableFrom(thrown)) {
        to.add(signature + " declares `throws " + thrown.getSimpleName()
            + "`, so code written for the assignment cannot call it.");
      }
    }
  }

  private String allConstructors() {
    TreeSet<String> found = new TreeSet<>();
    for (Constructor<?> other : type.getDeclaredConstructors()) {
      found.add("`" + Signatures.of(other) + "`");
    }
    return String.join(", ", found);
  }

  private Constructor<?> findConstructor() {
    Constructor<?>[] all = type.getDeclaredConstructors();
    for (Class<?> path : PATHS) {
      for (Class<?> count : COUNTS) {
        Constructor<?> found = withParameters(all, List.of(path, count));
        found = found != null ? found : withParameters(all, List.of(count, path));
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private static Constructor<?> withParameters(Constructor<?>[] all, List<Class<?>> parameters) {
    for (Constructor<?> candidate : all) {
      if (List.of(candidate.getParameterTypes()).equals(parameters)) {
        return candidate;
      }
    }
    return null;
  }

  private Method findStart() {
    List<Method> methods = new ArrayList<>(List.of(type.getDeclaredMethods()));
    methods.addAll(List.of(type.getMethods()));
    Method best = null;
    for (Method method : methods) {
      if (method.getParameterCount() == 0 && rankOf(method) < rankOf(best)) {
        best = method;
      }
    }
    return best;
  }

  /** Lower is more like startGame. */
  private static int rankOf(Method method) {
    String name = method == null ? "" : method.getName();
    int rank = START_NAMES.indexOf(name.toLowerCase(Locale.ROOT).replace("_", ""));
    return name.equals("startGame") ? -1 : rank < 0 ? Integer.MAX_VALUE : rank;
  }
}
