package hangjury.adapter;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.TreeSet;

/** Calls what a student wrote for a member, with each value in the type that it takes. */
final class BoundMember {
  /** The values that a call may pass. Its member takes those that its parameters name. */
  record Arguments(
      Collection<String> words, File file, int length, int max, String difficulty, String guess) {
    /** For a call that starts no game. */
    static Arguments of(String guess, int length) {
      return new Arguments(null, null, length, 0, "", guess);
    }
  }

  final Member wanted;
  final Value.Form form;
  final boolean takesDictionary;
  final boolean takesFile;

  private final Executable found;
  private final Class<?>[] types;

  BoundMember(Member wanted, Executable found) {
    this.wanted = wanted;
    this.found = found;
    form = wanted.role().isEmpty() ? Value.Form.ANY : Value.Form.of(wanted.result());
    int dictionary = wanted.indexOf("dictionary");
    takesDictionary = dictionary >= 0;
    takesFile = takesDictionary && Fit.isFile(wanted.parameters().get(dictionary).type());
    types = found.getParameterTypes();
    found.setAccessible(true);
  }

  /** A constructor needs no target, and a member with no parameters no arguments. */
  Object invoke(Object target, Arguments given) throws ReflectiveOperationException {
    Object[] values = types.length == 0 ? null : new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      values[i] = valueFor(wanted.parameters().get(i), types[i], given);
    }
    return call(target, values);
  }

  /** Takes the values in the types that the course gives them. */
  @SuppressWarnings("unchecked")
  Object invokeWith(Object target, Object[] values) throws ReflectiveOperationException {
    for (int i = 0; i < types.length; i++) {
      if (values[i] instanceof Character letter && types[i] == String.class) {
        values[i] = letter.toString();
      } else if (values[i] != null && i == wanted.indexOf("dictionary")) {
        values[i] = takesFile ? fileAs(types[i], new File(values[i].toString()))
                              : wordsAs(types[i], (Collection<String>) values[i]);
      }
    }
    return call(target, values);
  }

  private Object call(Object target, Object[] values) throws ReflectiveOperationException {
    return found instanceof Method method ? method.invoke(target, values)
                                          : ((Constructor<?>) found).newInstance(values);
  }

  private Object valueFor(Member.Parameter parameter, Class<?> type, Arguments given)
      throws ReflectiveOperationException {
    if (!parameter.constant().isEmpty()) {
      return parameter.type().equals("boolean") ? (Object) Boolean.valueOf(parameter.constant())
                                                : (Object) Integer.valueOf(parameter.constant());
    }
    String byType = parameter.type().equals("char") ? "guess" : "length";
    switch (wanted.role().isEmpty() ? byType : parameter.name()) {
      case "guess": return type == String.class ? given.guess() : (Object) given.guess().charAt(0);
      case "length": return given.length();
      case "max": return given.max();
      case "difficulty": return constantOf(type, given.difficulty());
      default: return takesFile ? fileAs(type, given.file()) : wordsAs(type, given.words());
    }
  }

  private static Object constantOf(Class<?> type, String name) throws ReflectiveOperationException {
    Field constant = type.getDeclaredField(name);
    constant.setAccessible(true);
    return constant.get(null);
  }

  private static Object fileAs(Class<?> type, File file) {
    return type.isInstance(file) ? file : type.isInstance("") ? file.getPath() : file.toPath();
  }

  /** The very same collection if it can be. */
  private static Object wordsAs(Class<?> type, Collection<String> words) {
    if (type.isInstance(words)) {
      return words;
    }
    Class<?> form = Fit.nearestForm("Collection", type);
    return form == ArrayList.class    ? new ArrayList<>(words)
        : form == LinkedList.class    ? new LinkedList<>(words)
        : form == TreeSet.class       ? new TreeSet<>(words)
        : form == LinkedHashSet.class ? new LinkedHashSet<>(words)
                                      : words.toArray(new String[0]);
  }
}
