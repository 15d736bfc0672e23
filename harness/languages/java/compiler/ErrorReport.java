package hangjury.compiler;

import hangjury.mend.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Turns javac's errors into what a beginner can use: the first few, and a hint on the first. */
public final class ErrorReport {
  private static final int MOST_SHOWN = 4;

  /** For an error whose code and message, joined by a space, match. $1 is the first group. */
  private record Hint(String pattern, String text) {}

  /** The first that matches counts. */
  private static final List<Hint> HINTS = List.of(
      new Hint(
          "cant.resolve.*symbol: +method (length|size)\\(\\)|cant.resolve.*variable (length|size)\\s+location: variable",
          "A String has `length()`, an array has `length`, and a collection has `size()`."),
      new Hint("cant.resolve.*symbol: +method (\\w+).*location: variable (\\w+) of type (\\S+)",
          "`$2` has the type $3, which has no such method `$1`. Check the spelling, and which "
              + "methods that type offers."),
      new Hint("cant.resolve.*symbol: +method (\\w+)",
          "No method `$1` that takes these arguments is known here. Check the spelling, capitals "
              + "included, and that you have written it."),
      new Hint("cant.resolve.*symbol: +variable (\\w+)",
          "No variable `$1` is known at this line. Check the spelling, capitals included. A "
              + "variable exists only inside the braces in which it is declared."),
      new Hint("cant.resolve.*symbol: +class (\\w+)",
          "No class `$1` is known here. Check the spelling, capitals included. If it is your own, "
              + "hand in its file; if it is a library's, it needs an import."),
      new Hint("doesnt.exist package (\\S+)",
          "Java cannot find `$1`. Check the spelling, capitals included. Only the standard library "
              + "and the files that you hand in can be used."),
      new Hint("missing.ret.stmt",
          "The method can reach its closing brace without returning a value. Every way through it "
              + "needs a `return` or a `throw`, even when no `if` holds or a loop never runs."),
      new Hint("var.might.not.have.been.initialized variable (\\w+)|var.not.initialized",
          "On some way to this line, the variable is never given a value."),
      new Hint("already.defined (\\w+) (\\w+)",
          "There is already a $1 `$2` here. A type before a name declares it anew, so only the "
              + "first mention of a variable has one, and two methods must differ in their "
              + "parameters."),
      new Hint("unreachable.stmt",
          "This line can never run: what comes before it always returns, throws, jumps or loops."),
      new Hint("type.found.req.*found: +(int|char|boolean|double)",
          "`$1` cannot stand between `<` and `>`. Use its class: Integer, Character, Boolean or "
              + "Double."),
      new Hint(
          "prob.found.req.*: (char cannot be converted to java.lang.String|java.lang.String cannot be converted to char)",
          "A char, as in 'a', and a String, as in \"a\", are different types."),
      new Hint("prob.found.req.*: java.lang.Object cannot be converted",
          "The compiler knows this value only as an Object. If it comes from a collection, declare "
              + "what that holds, as in Set<String>."),
      new Hint("prob.found.req.*(unexpected|missing) return value",
          "The `return` does not suit the method's header. A `void` method returns no value, and "
              + "any other must."),
      new Hint("prob.found.req.*: (.+) cannot be converted to boolean",
          "A boolean is needed here, and this has the type $1. Note that `=` assigns, and `==` "
              + "compares."),
      new Hint(
          "(?:prob.found.req|cant.apply).*?(?:types:|mismatch;) ([^\\n]+) cannot be converted to ([^\\n)]+)",
          "This value has the type $1, but $2 is needed here."),
      new Hint("prob.found.req.*lossy conversion from (\\w+) to (\\w+)",
          "Not every $1 fits into the type $2, so Java does not convert it unasked."),
      new Hint("cant.apply",
          "The arguments do not fit the parameters. Compare their number, order and types."),
      new Hint("cant.deref (\\w+)",
          "The value before the dot is a plain $1, which has no methods. Compare such values with "
              + "`==`."),
      new Hint("incomparable.types|operator.cant.be.applied",
          "The operator does not work on these types. Check the type of each side. A char has "
              + "single quotes and a String double ones."),
      new Hint("abstract.cant.be.instantiated (\\S+)",
          "`new` needs a class that can be made, and $1 is an interface or abstract. A Set, for "
              + "example, is made as a TreeSet."),
      new Hint("non-static.cant.be.ref",
          "Static code belongs to no object, so it cannot use an object's fields or methods "
              + "without naming the object."),
      new Hint("unreported.exception.*exception (\\S+);",
          "This can throw $1. The method must catch it, or declare it with `throws`."),
      new Hint("does.not.override.abstract.*abstract method (\\w+)",
          "The class must have the method `$1`, with exactly the name and parameters that its "
              + "interface or superclass gives."),
      new Hint("method.does.not.override",
          "`@Override` promises that an interface or superclass has this method, but none has one "
              + "with this name and these parameters."),
      new Hint("array.req.but.found",
          "Square brackets work only on arrays. A String has `charAt`, and a List or Map has `get`."),
      new Hint("foreach.not.applicable",
          "A for-each loop needs an array or a collection. A String is neither, and a Map offers "
              + "`keySet()`."),
      new Hint("cant.assign.val.to", "A `final` variable can be given a value only once."),
      new Hint("invalid.meth.decl.ret.type.req",
          "A method needs a result type before its name. Only a constructor has none, and it has "
              + "exactly the name of its class."),
      new Hint("else.without.if",
          "No `if` ends just before this `else`. Look for a `;` straight after the condition, or "
              + "for several statements without braces around them."),
      new Hint("unclosed.str.lit", "A string starts on this line, and its closing \" is missing."),
      new Hint("unclosed.char.lit|empty.char.lit",
          "Single quotes hold exactly one character. Any other text needs double quotes."),
      new Hint("unclosed.comment", "A comment starts here with `/*`, and no `*/` ends it."),
      new Hint("illegal.char",
          "This character is not part of Java. It may have come in with pasted text: type the line "
              + "again."),
      new Hint("not.stmt",
          "This works out a value and does nothing with it. A statement must assign, call or "
              + "declare something."),
      new Hint("expected ';' expected",
          "Java looked for the end of a statement at the mark. A `;` is missing there, or something "
              + "just before it is mistyped."));

  /** The errors that a parser gives when it has lost its way. */
  private static final Pattern LOST = Pattern.compile(
      "compiler.err.(expected\\d?|premature.eof|illegal.start.of.\\w+|class.*expected|else.without.if|statement.not.expected|extraneous.semicolon)");

  private ErrorReport() {}

  /** The first errors, without those that repeat one or only follow from one. */
  public static List<Diagnostic<? extends JavaFileObject>> worthShowing(
      List<Diagnostic<? extends JavaFileObject>> errors) {
    List<Diagnostic<? extends JavaFileObject>> shown = new ArrayList<>();
    Set<String> said = new HashSet<>();
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      MissingImport missing = MissingImport.of(error);
      String gist = missing != null                 ? missing.home()
          : LOST.matcher(error.getCode()).matches() ? "lost in " + error.getSource()
                                                    : error.getMessage(Locale.ROOT);
      if (said.add(gist) && shown.size() < MOST_SHOWN) {
        shown.add(error);
      }
    }
    return shown;
  }

  /** What the first error means, or "" if that is not known. */
  public static String hint(List<Diagnostic<? extends JavaFileObject>> errors) throws IOException {
    Diagnostic<? extends JavaFileObject> first = errors.get(0);
    if (MissingImport.of(first) != null) {
      return importHint(MissingImport.among(
          errors.stream().filter(error -> error.getSource() == first.getSource()).toList()));
    }
    if (LOST.matcher(first.getCode()).matches()) {
      List<Token> tokens = Token.of(first.getSource().getCharContent(true).toString());
      for (String pair : List.of("{}", "()")) {
        String hint = balanceHint(tokens, pair.substring(0, 1), pair.substring(1));
        if (!hint.isEmpty()) {
          return hint;
        }
      }
    }
    String error = first.getCode() + " " + first.getMessage(Locale.ROOT);
    for (Hint hint : HINTS) {
      Matcher match = Pattern.compile("compiler.err.(?:" + hint.pattern() + ").*", Pattern.DOTALL)
                          .matcher(error);
      if (match.matches()) {
        return match.replaceFirst(hint.text()).replaceAll("java\\.(lang|util|io)\\.(?=[A-Z])", "");
      }
    }
    return "";
  }

  private static String importHint(List<MissingImport> missing) {
    Set<String> names = new TreeSet<>();
    Set<String> lines = new TreeSet<>();
    for (MissingImport one : missing) {
      names.add(one.name());
      lines.add("`import " + one.home() + ".*;`");
    }
    return "The file uses " + String.join(", ", names) + " without an import. It needs "
        + String.join(" and ", lines) + " at the top.";
  }

  private static String balanceHint(List<Token> tokens, String opening, String closing) {
    int surplus = Token.surplus(tokens, opening, closing);
    if (surplus == 0) {
      return "";
    }
    return "The file has " + Math.abs(surplus) + " more `" + (surplus > 0 ? opening : closing)
        + "` than `" + (surplus > 0 ? closing : opening) + "`. The compiler often notices that "
        + "late, so look at the line of the error and at those above it.";
  }
}
