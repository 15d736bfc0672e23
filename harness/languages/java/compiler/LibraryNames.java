package hangjury.compiler;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** Tells whether a name that a rubric forbids means anything in this JDK. */
final class LibraryNames {
  private final Map<String, Boolean> answers = new HashMap<>();

  /** Takes what StyleSettings does. */
  boolean knows(String name) {
    // A word in small letters is a feature, which the rubric's reader has checked.
    return name.matches("[a-z]+") || answers.computeIfAbsent(name, LibraryNames::isInLibrary);
  }

  private static boolean isInLibrary(String name) {
    int dot = name.lastIndexOf('.');
    boolean isMethod = dot > 0 && Character.isLowerCase(name.charAt(dot + 1));
    String type = isMethod ? name.substring(0, dot) : name;
    for (Module module : ModuleLayer.boot().modules()) {
      for (String pack : module.getPackages()) {
        Class<?> found = module.isExported(pack) ? typeIn(module, pack, type) : null;
        if (found != null && (!isMethod || hasMethod(found, name.substring(dot + 1)))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The name may start with the end of the package's, and go on to a nested type. */
  private static Class<?> typeIn(Module module, String pack, String name) {
    int start = 0;
    while (Character.isLowerCase(name.charAt(start)) && name.indexOf('.', start) > 0) {
      start = name.indexOf('.', start) + 1;
    }
    if (!("." + pack + ".").endsWith("." + name.substring(0, start))) {
      return null;
    }
    return Class.forName(module, pack + "." + name.substring(start).replace('.', '$'));
  }

  private static boolean hasMethod(Class<?> type, String name) {
    for (Method method : type.getMethods()) {
      if (method.getName().equals(name)) {
        return true;
      }
    }
    return false;
  }
}
