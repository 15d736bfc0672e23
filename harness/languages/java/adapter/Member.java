package hangjury.adapter;

import java.util.List;
import java.util.StringJoiner;

/**
 * A constructor or method that a course asks for. Types are written as in its rubric.
 *
 * @param role its verb in the protocol, or "" if it must exist but is never called
 * @param result "" for a constructor
 * @param exceptions the checked exceptions that it may declare
 * @param nearNames the submission's names that were probably meant for it, the likeliest first
 * @param relatedNames the submission's names that contain its name
 */
public record Member(String role, String result, String name, List<Parameter> parameters,
    List<String> exceptions, List<String> nearNames, List<String> relatedNames) {
  /** Its name says which value is passed, unless it has a constant. */
  public record Parameter(String type, String name, String constant) {}

  public boolean isConstructor() {
    return result.isEmpty();
  }

  /** The index of the parameter that takes a value such as "dictionary", or -1. */
  int indexOf(String value) {
    for (int i = 0; i < parameters.size() && !role.isEmpty(); i++) {
      if (parameters.get(i).name().equals(value) && parameters.get(i).constant().isEmpty()) {
        return i;
      }
    }
    return -1;
  }

  /** Such as "public void load(File, int) throws IOException". */
  public String signature() {
    return ("public " + (isConstructor() ? "" : result + " ")).replace(",", ", ") + name
        + parameterTypes()
        + (exceptions.isEmpty() ? "" : " throws " + String.join(", ", exceptions));
  }

  /** Such as "(File, int)". */
  public String parameterTypes() {
    StringJoiner types = new StringJoiner(", ", "(", ")");
    for (Parameter parameter : parameters) {
      types.add(parameter.type().replace(",", ", "));
    }
    return types.toString();
  }

  /** A type without its type arguments. */
  public static String erased(String type) {
    int open = type.indexOf('<');
    return open < 0 ? type : type.substring(0, open) + type.substring(type.lastIndexOf('>') + 1);
  }
}
