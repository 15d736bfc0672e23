package hangjury.mend;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import hangjury.compiler.Compilation;
import hangjury.compiler.MissingImport;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Takes out an import that Java refuses, and puts in one of java.util that is missing. */
final class Imports {
  private Imports() {}

  /** The draft itself if it has neither slip. */
  static Draft mendOne(Draft draft, Compilation trial) {
    for (int file = 0; file < trial.units.size(); file++) {
      CompilationUnitTree unit = trial.units.get(file);
      List<Diagnostic<? extends JavaFileObject>> errors = trial.errorsIn(unit);
      for (ImportTree line : unit.getImports()) {
        int start = trial.start(unit, line);
        int end = trial.end(unit, line);
        if (errors.stream().anyMatch(error -> isWithin(error, start, end))
            && mayGo(line, draft.text(file).substring(end))) {
          return without(draft, file, start, end);
        }
      }
      int top = unit.getPackage() == null ? 0 : trial.end(unit, unit.getPackage());
      Draft added = withMissing(draft, file, top, errors);
      if (added != draft) {
        return added;
      }
    }
    return draft;
  }

  private static boolean isWithin(Diagnostic<?> error, int start, int end) {
    return error.getPosition() >= start && error.getPosition() < end;
  }

  /** Another library's class must not give way to a namesake. A misspelt java.util may. */
  private static boolean mayGo(ImportTree line, String rest) {
    String name = line.getQualifiedIdentifier().toString();
    String last = name.substring(name.lastIndexOf('.') + 1);
    return name.matches("(?i)java\\..*") || last.equals("*")
        || Token.of(rest).stream().noneMatch(token -> token.is(last));
  }

  private static Draft without(Draft draft, int file, int start, int end) {
    String written = draft.text(file).substring(start, end);
    int line = draft.line(file, start);
    return draft.replacing(file, start, end, "")
        .noting("compiles", file, line, written, "",
            "`" + written + "` on line " + line + " names something that Java cannot find.");
  }

  private static Draft withMissing(
      Draft draft, int file, int top, List<Diagnostic<? extends JavaFileObject>> errors) {
    List<MissingImport> missing = MissingImport.among(errors)
                                      .stream()
                                      .filter(one -> one.home().startsWith("java.util"))
                                      .toList();
    if (missing.isEmpty()) {
      return draft;
    }
    String home = missing.get(0).home();
    Set<String> names = new TreeSet<>();
    missing.stream().filter(one -> one.home().equals(home)).forEach(one -> names.add(one.name()));
    String line = "import " + home + ".*;";
    return draft.replacing(file, top, top, line)
        .noting("compiles", file, missing.get(0).line(), "", line,
            "`" + line + "` is missing from the top of the file, which uses "
                + String.join(", ", names) + ".");
  }
}
