package hangjury.adapter;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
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

  /** Such as "<String, Integer>". */
  static String argumentsOf(ParameterizedType type) {
    StringJoiner arguments = new StringJoiner(", ", "<", ">");
    for (Type argument : type.getActualTypeArguments()) {
      arguments.add(simpleName(argument));
    }
    return arguments.toString();
  }

  private static String simpleName(Type type) {
    if (type instanceof ParameterizedType generic) {
      return simpleName(generic.getRawType()) + argumentsOf(generic);
    }
    return type instanceof Class<?> plain
        ? plain.getSimpleName()
        : type.getTypeName().replace("java.lang.", "").replace("java.util.", "");
  }
}
