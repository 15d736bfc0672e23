package hangjury.style;

import hangjury.adapter.Member;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Tells the methods that an assignment asks for from a student's own helpers. */
final class AssignmentMembers {
  private static final int MAX_TYPOS = 2;
  private static final Map<String, List<String>> SIGNATURES = Map.of("HangmanManager",
      List.of("words()", "guessesLeft()", "guesses()", "pattern()", "record(char)"),
      "ChristmasHangman", List.of("startGame()"));

  private AssignmentMembers() {}

  static boolean isAssignmentClass(Element type) {
    return SIGNATURES.containsKey(Program.name(type));
  }

  /**
   * Whether the method is one that the assignment asks for, or an attempt at one that its class
   * lacks. A wrong attempt fails the interface check, and should not cost twice.
   */
  static boolean includes(ExecutableElement method) {
    return isAmong(
        method, SIGNATURES.getOrDefault(Program.name(method.getEnclosingElement()), List.of()));
  }

  /** The same for a class that is misnamed, which also fails the interface check. */
  static boolean anyIncludes(ExecutableElement method) {
    for (List<String> signatures : SIGNATURES.values()) {
      if (isAmong(method, signatures)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAmong(ExecutableElement method, List<String> signatures) {
    Element type = method.getEnclosingElement();
    for (String wanted : signatures) {
      if (signature(method).equals(wanted)
          || resembles(Program.name(method), wanted) && !declares(type, wanted)) {
        return true;
      }
    }
    return false;
  }

  private static boolean declares(Element type, String wanted) {
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof ExecutableElement method && signature(method).equals(wanted)) {
        return true;
      }
    }
    return false;
  }

  private static String signature(ExecutableElement method) {
    StringJoiner signature = new StringJoiner(",", Program.name(method) + "(", ")");
    for (VariableElement parameter : method.getParameters()) {
      signature.add(parameter.asType().toString());
    }
    return signature.toString();
  }

  private static boolean resembles(String name, String signature) {
    String found = name.replace("_", "").toLowerCase(Locale.ROOT);
    String wanted = signature.substring(0, signature.indexOf('(')).toLowerCase(Locale.ROOT);
    return found.contains(wanted) || Member.editDistance(found, wanted) <= MAX_TYPOS;
  }
}
