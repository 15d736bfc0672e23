package hangjury.adapter;

import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** How well the types that a student declared fit those that the course asks for. */
final class Fit {
  static final int RIGHT = 0;

  /** The costs between RIGHT and this are slips that a call can get round. */
  static final int UNCALLABLE = 1000;

  private static final List<Class<?>> COLLECTIONS = List.of(
      ArrayList.class, LinkedList.class, TreeSet.class, LinkedHashSet.class, String[].class);
  private static final List<Class<?>> FILES = List.of(File.class, String.class, Path.class);

  private Fit() {}

  static int ofParameters(Member wanted, Executable found) {
    Class<?>[] types = found.getParameterTypes();
    if (types.length != wanted.parameters().size()) {
      return UNCALLABLE;
    }
    int cost = RIGHT;
    for (int i = 0; i < types.length; i++) {
      cost += ofParameter(wanted, i, types[i]);
    }
    return Math.min(cost, UNCALLABLE);
  }

  static int ofParameter(Member member, int index, Class<?> found) {
    String wanted = Member.erased(member.parameters().get(index).type());
    if (index == member.indexOf("dictionary")) {
      Class<?> passed = dictionaryTypeFor(wanted, found);
      return passed == null                       ? UNCALLABLE
          : passed.getSimpleName().equals(wanted) ? RIGHT
                                                  : 1 + formsOf(wanted).indexOf(passed);
    } else if (found.getSimpleName().equals(wanted)) {
      return RIGHT;
    }
    return canPass(wanted, found) ? 1 : UNCALLABLE;
  }

  private static boolean canPass(String wanted, Class<?> found) {
    switch (wanted) {
      case "int": return found == Integer.class || found == long.class || found == double.class;
      case "char":
        return found == int.class || found == String.class
            || found.isAssignableFrom(Character.class);
      case "boolean": return found == Boolean.class;
      default: return found.isEnum();
    }
  }

  /** What a parameter of type `found` can be given: the `wanted` type if it can be; or null. */
  static Class<?> dictionaryTypeFor(String wanted, Class<?> found) {
    for (Class<?> type :
        List.of(Collection.class, List.class, Set.class, File.class, String.class)) {
      if (type.getSimpleName().equals(wanted) && found.isAssignableFrom(type)) {
        return type;
      }
    }
    return nearestForm(wanted, found);
  }

  /** The first class in which a `wanted` dictionary can be made that is a `found`, or null. */
  static Class<?> nearestForm(String wanted, Class<?> found) {
    for (Class<?> type : formsOf(wanted)) {
      if (found.isAssignableFrom(type)) {
        return type;
      }
    }
    return null;
  }

  static boolean isFile(String wanted) {
    return wanted.equals("File") || wanted.equals("String");
  }

  private static List<Class<?>> formsOf(String wanted) {
    return isFile(wanted) ? FILES : COLLECTIONS;
  }

  /** Whether code written for the course could use the result: a subtype will do. */
  static boolean hasRightResult(Member wanted, Method found) {
    String result = wanted.result();
    if (!isA(found.getReturnType(), Member.erased(result))) {
      return false;
    }
    // A raw type is for the style checks to report.
    if (result.endsWith(">") && found.getGenericReturnType() instanceof ParameterizedType generic) {
      String arguments = result.substring(result.indexOf('<'));
      String own = Signatures.argumentsOf(generic).replace(" ", "");
      return own.equals(arguments) || own.split(",").length != arguments.split(",").length;
    }
    return true;
  }

  /** Whether the type is, extends or implements one with this simple name. */
  static boolean isA(Class<?> type, String name) {
    if (type == null || type.getSimpleName().equals(name)) {
      return type != null;
    }
    for (Class<?> parent : type.getInterfaces()) {
      if (isA(parent, name)) {
        return true;
      }
    }
    return isA(type.getSuperclass(), name);
  }
}
