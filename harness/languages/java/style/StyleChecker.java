package hangjury.style;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import hangjury.adapter.Api;
import java.util.ArrayList;
import java.util.List;

/** Finds what breaks the style and advice checks, on the compiler's typed syntax tree. */
public final class StyleChecker {
  private StyleChecker() {}

  /**
   * Checks the files of one submission. Call it after {@code task.analyze()} has found no error and
   * before {@code generate()}, which rewrites the trees. Violations come by rule, then by file in
   * the order given, then by line.
   */
  public static List<Violation> check(JavacTask task, Iterable<? extends CompilationUnitTree> units,
      Api api, StyleSettings settings) {
    Program program = new Program(task, units);
    TestCode.leaveOut(program, api);
    Rule[] rules = {
        new TreeCollections(),
        new Generics(),
        new NoCharArray(),
        new NoRegex(),
        new ExceptionElse(),
        new MethodLength(settings),
        new PrivateMethods(api),
        new Features(settings.forbidden()),
        new MapLookup(),
        new UnneededCollection(),
        new NeedlessCopy(),
        new FittingTypes(),
        new RepeatedCall(),
        new RepeatedBlock(),
        new PrivateFields(),
        new GuardFirst(),
    };
    List<Violation> violations = new ArrayList<>();
    for (Rule rule : rules) {
      for (Source source : program.sources) {
        violations.addAll(rule.check(program, source));
      }
    }
    return violations;
  }
}
