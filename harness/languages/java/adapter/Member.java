package hangjury.adapter;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Locale;
import java.util.Set;

/** A method that the assignment asks for. */
public enum Member {
  PATTERN("pattern", "pattern", String.class, null),
  WORDS("words", "words", Set.class, String.class),
  GUESSES_LEFT("guesses-left", "guessesLeft", int.class, null),
  GUESSES("guesses", "guesses", Set.class, Character.class),
  RECORD("record", "record", int.class, null);

  /** Its name in the protocol. */
  public final String key;

  public final String javaName;
  private final Class<?> result;
  private final Class<?> element;

  Member(String key, String javaName, Class<?> result, Class<?> element) {
    this.key = key;
    this.javaName = javaName;
    this.result = result;
    this.element = element;
  }

  String signature() {
    String type = result.getSimpleName();
    return "public " + (element == null ? type : type + "<" + element.getSimpleName() + ">") + " "
        + javaName + (this == RECORD ? "(char)" : "()");
  }

  boolean hasRightParameters(Method method) {
    Class<?>[] types = method.getParameterTypes();
    return this == RECORD ? types.length == 1 && types[0] == char.class : types.length == 0;
  }

  boolean canCall(Method method) {
    Class<?>[] types = method.getParameterTypes();
    if (this != RECORD) {
      return types.length == 0;
    }
    return types.length == 1
        && (types[0] == char.class || types[0] == int.class || types[0] == String.class
            || types[0].isAssignableFrom(Character.class));
  }

  boolean hasRightResult(Method method) {
    if (!result.isAssignableFrom(method.getReturnType())) {
      return false;
    }
    // A raw type is for the style checks to report.
    if (element != null && method.getGenericReturnType() instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      return arguments.length != 1 || arguments[0] == element;
    }
    return true;
  }

  /** How many slips it takes to get from this member's name to another; above 2 is unrelated. */
  int distanceTo(String name) {
    String wanted = javaName.toLowerCase(Locale.ROOT);
    String found = name.toLowerCase(Locale.ROOT).replace("_", "");
    if (found.equals("get" + wanted) || found.equals(wanted + "guess")) {
      return 1;
    }
    return editDistance(found, wanted);
  }

  /** How many letters must be added, dropped or replaced to turn one name into the other. */
  public static int editDistance(String found, String wanted) {
    int[] row = new int[wanted.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < found.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (found.charAt(i) == wanted.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[wanted.length()];
  }
}
