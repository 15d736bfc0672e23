package hangjury.adapter;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;

/**
 * The submission's nearest match for each member, so that a slip in a signature costs the
 * interface check and nothing else. Finding them runs none of the submission's code.
 */
final class Binding {
  private static final Class<?>[] DICTIONARY_TYPES = {Collection.class, ArrayList.class,
      LinkedList.class, TreeSet.class, LinkedHashSet.class, String[].class};

  final Class<?> type;

  /** Null when none can be called. */
  final Constructor<?> constructor;

  /** The first of DICTIONARY_TYPES that the constructor takes. */
  final Class<?> dictionaryType;

  /** Whether the guess is passed as a String. */
  final boolean takesText;
  private final Method[] methods = new Method[Member.values().length];

  Binding(Class<?> type) {
    this.type = type;
    constructor = findConstructor();
    dictionaryType = constructor == null ? null : DICTIONARY_TYPES[rank(constructor)];
    if (constructor != null) {
      constructor.setAccessible(true);
    }
    List<Method> all = allMethods();
    for (Member member : Member.values()) {
      Method method = nearest(member, all, true);
      if (method != null) {
        method.setAccessible(true);
        methods[member.ordinal()] = method;
      }
    }
    Method guess = method(Member.RECORD);
    takesText = guess != null && guess.getParameterTypes()[0] == String.class;
  }

  /** Null when none can be called. */
  Method method(Member member) {
    return methods[member.ordinal()];
  }

  /** A method that was probably meant for the member, though it cannot be called; or null. */
  Method lookalike(Member member) {
    return nearest(member, allMethods(), false);
  }

  /** The dictionary in a form that the constructor takes; the very same one if it can be. */
  Object argumentFor(Collection<String> dictionary) {
    if (dictionaryType == Collection.class
        || constructor.getParameterTypes()[0].isInstance(dictionary)) {
      return dictionary;
    } else if (dictionaryType == ArrayList.class) {
      return new ArrayList<>(dictionary);
    } else if (dictionaryType == LinkedList.class) {
      return new LinkedList<>(dictionary);
    } else if (dictionaryType == TreeSet.class) {
      return new TreeSet<>(dictionary);
    } else if (dictionaryType == LinkedHashSet.class) {
      return new LinkedHashSet<>(dictionary);
    }
    return dictionary.toArray(new String[0]);
  }

  private Constructor<?> findConstructor() {
    Constructor<?> best = null;
    for (Constructor<?> candidate : type.getDeclaredConstructors()) {
      if (rank(candidate) < (best == null ? DICTIONARY_TYPES.length : rank(best))) {
        best = candidate;
      }
    }
    return Signatures.whyNoObject(type) == null ? best : null;
  }

  private static int rank(Constructor<?> candidate) {
    Class<?>[] types = candidate.getParameterTypes();
    int rank = 0;
    while (rank < DICTIONARY_TYPES.length
        && !(types.length == 3 && takesInt(types[1]) && takesInt(types[2])
            && types[0].isAssignableFrom(DICTIONARY_TYPES[rank]))) {
      rank++;
    }
    return rank;
  }

  private static boolean takesInt(Class<?> type) {
    return type == int.class || type == Integer.class || type == long.class || type == double.class;
  }

  private List<Method> allMethods() {
    List<Method> all = new ArrayList<>();
    addMethods(type, all);
    return all;
  }

  private void addMethods(Class<?> owner, List<Method> all) {
    if (owner == null || owner.getClassLoader() != type.getClassLoader()) {
      return;
    }
    for (Method method : owner.getDeclaredMethods()) {
      // The abstract methods of an abstract class are found, so that they are not called missing.
      if (!method.isSynthetic() && (owner == type || !Modifier.isAbstract(method.getModifiers()))) {
        all.add(method);
      }
    }
    addMethods(owner.getSuperclass(), all);
    for (Class<?> parent : owner.getInterfaces()) {
      addMethods(parent, all);
    }
  }

  private static Method nearest(Member member, List<Method> all, boolean callable) {
    Method best = null;
    int bestCost = Integer.MAX_VALUE;
    for (Method method : all) {
      boolean exact = method.getName().equals(member.javaName);
      if (exact && member.hasRightParameters(method)) {
        return method;
      }
      int distance = exact ? 0 : 1 + member.distanceTo(method.getName());
      int cost = 2 * distance + (Modifier.isPublic(method.getModifiers()) ? 0 : 1);
      // Reflection lists methods in no fixed order, so their text settles a draw.
      boolean better =
          cost < bestCost || (cost == bestCost && method.toString().compareTo(best.toString()) < 0);
      if (distance <= 3 && better && (!callable || member.canCall(method))) {
        best = method;
        bestCost = cost;
      }
    }
    return best;
  }
}
