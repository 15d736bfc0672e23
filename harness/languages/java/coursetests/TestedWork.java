package hangjury.coursetests;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import hangjury.adapter.Api;
import hangjury.compiler.Compilation;
import hangjury.compiler.Edits;
import hangjury.compiler.Source;
import hangjury.mend.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.tools.JavaFileManager;

/**
 * A copy of the work as a course's tests need it. Its class is in the course's package. A helper
 * class gets another name if the tests mean something else by its own, as they do by `Test`.
 */
public final class TestedWork {
  private static final String ASIDE = "$Student";

  private final JavaFileManager platform;
  private final List<String> options;
  private final Api api;
  private final List<Source> sources;
  private final String className;

  /** The class of that binary name is in the first source. */
  public TestedWork(JavaFileManager platform, List<String> options, Api api, List<Source> sources,
      String className) {
    this.platform = platform;
    this.options = options;
    this.api = api;
    this.sources = sources;
    this.className = className.substring(className.lastIndexOf('.') + 1);
  }

  /** If bridged, the tests reach the class through a {@link Facade}, however it is declared. */
  public Compilation compileWith(List<Source> tests, boolean bridged) throws IOException {
    Compilation work = new Compilation(platform, options, sources);
    Set<String> renamed = shadowingTypes(work, tests);
    List<Source> all = new ArrayList<>(tests);
    if (bridged) {
      renamed.add(api.className());
      all.add(Facade.of(api, binaryNameAmong(renamed), work.units));
    }
    for (int i = 0; i < sources.size(); i++) {
      Source source = sources.get(i);
      all.add(source.withText(editsOf(work, i, renamed).appliedTo(source.text())));
    }
    Compilation run = new Compilation(platform, options, all);
    run.analyze();
    run.generate();
    return run;
  }

  private Edits editsOf(Compilation work, int file, Set<String> renamed) {
    Edits edits = new Edits();
    CompilationUnitTree unit = work.units.get(file);
    String home = packageOf(work.units.get(0));
    if (packageOf(unit).equals(home) && !home.equals(api.packageName())) {
      edits.replace(
          0, home.isEmpty() ? 0 : work.end(unit, unit.getPackage()), Facade.packageLine(api));
    }
    String before = "";
    for (Token token : Token.of(sources.get(file).text())) {
      if (renamed.contains(token.text()) && !before.equals(".")) {
        edits.insert(token.end(), ASIDE);
      }
      before = token.text();
    }
    return edits;
  }

  static String packageOf(CompilationUnitTree unit) {
    return Objects.toString(unit.getPackageName(), "");
  }

  private String binaryNameAmong(Set<String> renamed) {
    List<String> parts = new ArrayList<>();
    for (String part : className.split("\\$")) {
      parts.add(renamed.contains(part) ? part + ASIDE : part);
    }
    return (api.packageName().isEmpty() ? "" : api.packageName() + ".") + String.join("$", parts);
  }

  /** The work's types whose names the tests use, and can resolve without the work. */
  private Set<String> shadowingTypes(Compilation work, List<Source> tests) throws IOException {
    Set<String> names = new HashSet<>();
    for (CompilationUnitTree unit : work.units) {
      for (Tree tree : unit.getTypeDecls()) {
        if (tree instanceof ClassTree type
            && packageOf(unit).equals(packageOf(work.units.get(0)))) {
          names.add(type.getSimpleName().toString());
        }
      }
    }
    names.remove(api.className());
    Set<String> used = new HashSet<>();
    tests.forEach(test -> Token.of(test.text()).forEach(token -> used.add(token.text())));
    names.retainAll(used);
    if (!names.isEmpty()) {
      names.removeAll(unresolvedIn(tests));
    }
    return names;
  }

  private Set<String> unresolvedIn(List<Source> tests) throws IOException {
    Compilation alone = new Compilation(platform, options, tests);
    alone.analyze();
    Set<String> names = new HashSet<>();
    for (int i = 0; i < tests.size(); i++) {
      for (var error : alone.errorsIn(alone.units.get(i))) {
        if (error.getCode().matches("compiler.err.(cant.resolve.*|doesnt.exist)")) {
          String text = tests.get(i).text();
          Token.of(text.substring((int) error.getStartPosition(), (int) error.getEndPosition()))
              .forEach(token -> names.add(token.text()));
        }
      }
    }
    return names;
  }
}
