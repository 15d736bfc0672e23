package hangjury.adapter;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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
