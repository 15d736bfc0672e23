package hangjury.adapter;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes what reflection found as the student wrote it. */
public final class Signatures {
  private Signatures() {}

  /** Such as "private int record(Character)". */
  public static String of(Executable member) {
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (Type type : member.getGenericParameterTypes()) {
      parameters.add(simpleName(type));
    }
    String name = member instanceof Method method
        ? simpleName(method.getGenericReturnType()) + " " + method.getName()
        : member.getDeclaringClass().getSimpleName();
    int modifiers = member.getModifiers() & Modifier.methodModifiers();
    return (Modifier.toString(modifiers & ~Modifier.STRICT) + " " + name + parameters).strip();
  }

  /** Why no object of the type can be made, whatever its constructors are; or null. */
  public static String whyNoObject(Class<?> type) {
    String name = "`" + type.getSimpleName() + "`";
    if (type.isInterface() || type.isEnum()) {
      return name + " is an " + (type.isEnum() ? "enum" : "interface")
          + ", so no object of it can be made. It must be a class.";
    }
    if (Modifier.isAbstract(type.getModifiers())) {
      return "The class " + name
          + " is abstract, so no object of it can be made. Remove the word `abstract`, and give every method a body.";
    }
    boolean needsOuter = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    return needsOuter ? "No " + name + " can be made without an object of the class around it."
                      : null;
  }

  /** The slips in how the class itself is declared, other than its name and package. */
  public static List<String> problemsOf(Class<?> type) {
    List<String> problems = new ArrayList<>();
    if (type.isMemberClass()) {
      problems.add("The class is inside `" + type.getEnclosingClass().getSimpleName()
          + "`; it must stand on its own, outside every other class.");
    }
    if (!Modifier.isPublic(type.getModifiers())) {
      problems.add("The class must be public.");
    }
    if (whyNoObject(type) != null) {
      problems.add(whyNoObject(type));
    }
    return problems;
  }

  /** The first checked exception that callers would have to handle, or null. */
  static Class<?> checkedException(Executable member) {
    for (Class<?> type : member.getExceptionTypes()) {
      if (!RuntimeException.class.isAssignableFrom(type) && !Error.class.isAssignableFrom(type)) {
        return type;
      }
    }
    return null;
  }

  private static String simpleName(Type type) {
    return type.getTypeName().replace("java.lang.", "").replace("java.util.", "");
  }
}
