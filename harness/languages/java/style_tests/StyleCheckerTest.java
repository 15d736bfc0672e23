package hangjury.style;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import hangjury.adapter.Api;
import hangjury.adapter.Member;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs from the repository's root. A file cases/CHECK.txt or cases/CHECK.TOPIC.txt is Java source
 * in which exactly the lines that end in "// hit" break that check, once each.
 */
class StyleCheckerTest {
  private static final Path CASES = Path.of("harness/languages/java/style_tests/cases");
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
  private static final StyleSettings DEFAULTS =
      new StyleSettings(20, false, false, false, List.of());
  private static final StyleSettings STRICT = new StyleSettings(3, false, false, false,
      List.of("lambdas", "streams", "var", "StringBuilder", "java.util.Optional", "Map.Entry",
          "Map.merge", "Map.computeIfAbsent", "String.repeat", "Collections.max"));

  private static final Api API = new Api("HangmanManager", "", "",
      List.of(member("words", List.of(), "getWords", "word"),
          member("guessesLeft", List.of(), "guesses_left"), member("guesses", List.of(), "gueses"),
          member("pattern", List.of(), "Patern"), member("record", List.of("char")),
          member("fits", List.of("List<String>", "int"))),
      List.of());

  private static Member member(String name, List<String> types, String... nearNames) {
    return new Member("", "void", name,
        types.stream().map(type -> new Member.Parameter(type, "value", "")).toList(), List.of(),
        List.of(nearNames), List.of());
  }

  @TestFactory
  Stream<DynamicTest> exactlyTheMarkedLinesAreReported() throws IOException {
    return cases(text -> text);
  }

  @TestFactory
  Stream<DynamicTest> windowsLineEndsAndTabsChangeNothing() throws IOException {
    return cases(text -> text.replace("\n", "\r\n").replace("\n  ", "\n\t"));
  }

  @TestFactory
  Stream<DynamicTest> rightExamplesBreakNothing() throws IOException {
    return list(Path.of("submissions/java"), "right*")
        .stream()
        .map(folder -> dynamicTest(folder.toString(), () -> {
          List<String> texts = new ArrayList<>();
          for (Path file : list(folder, "*.java")) {
            texts.add(Files.readString(file));
          }
          assertEquals(List.of(), messages(check(DEFAULTS, texts)));
        }));
  }

  @Test
  void theRubricSaysWhichLinesCount() throws IOException {
    String text = "class A { void f() {\n\n // a\n /* b\n */\n {\n {\n }}\n {}\n f();\n}}";
    assertCounts(1, new StyleSettings(0, false, false, false, List.of()), text);
    assertCounts(2, new StyleSettings(0, true, false, false, List.of()), text);
    assertCounts(4, new StyleSettings(0, false, true, false, List.of()), text);
    assertCounts(5, new StyleSettings(0, false, false, true, List.of()), text);
    assertCounts(9, new StyleSettings(0, true, true, true, List.of()), text);
  }

  @Test
  void nothingIsForbiddenUnlessListed() throws IOException {
    String text = Files.readString(CASES.resolve("style-features.txt"));
    assertEquals(List.of(), lines(check(DEFAULTS, List.of(text)), "style-features"));
  }

  @Test
  void aViolationNamesItsOwnFile() throws IOException {
    List<Violation> found = check(
        DEFAULTS, List.of("class A { void f() {} }", "\nclass B { int x; { new A().f(); } }"));
    assertEquals(
        List.of("2: Other classes can reach the field x. Make it private."), messages(found));
    assertEquals("/1.java", found.get(0).unit().getSourceFile().getName());
  }

  private static void assertCounts(int count, StyleSettings settings, String text)
      throws IOException {
    String message = check(settings, List.of(text)).get(0).message();
    assertTrue(message.startsWith("f() has " + count + " lines"), message);
  }

  private static Stream<DynamicTest> cases(UnaryOperator<String> saving) throws IOException {
    return list(CASES, "*.txt").stream().map(file -> dynamicTest(file.toString(), () -> {
      String name = file.getFileName().toString();
      List<String> lines = Files.readAllLines(file);
      List<Long> marked = new ArrayList<>();
      for (int i = 0; i < lines.size(); i++) {
        if (lines.get(i).endsWith("// hit")) {
          marked.add(i + 1L);
        }
      }
      assertFalse(marked.isEmpty(), name);
      List<Violation> found = check(STRICT, List.of(saving.apply(Files.readString(file))));
      assertEquals(marked, lines(found, name.substring(0, name.indexOf('.'))), name);
    }));
  }

  private static List<Path> list(Path folder, String glob) throws IOException {
    List<Path> paths = new ArrayList<>();
    try (var entries = Files.newDirectoryStream(folder, glob)) {
      entries.forEach(paths::add);
    }
    assertFalse(paths.isEmpty(), folder + " has no " + glob);
    paths.sort(null);
    return paths;
  }

  private static List<Long> lines(List<Violation> found, String check) {
    return found.stream()
        .filter(v -> v.check().equals(check))
        .map(Violation::line)
        .sorted()
        .toList();
  }

  private static List<String> messages(List<Violation> found) {
    return found.stream().map(v -> v.line() + ": " + v.message()).toList();
  }

  private static List<Violation> check(StyleSettings settings, List<String> texts)
      throws IOException {
    List<JavaFileObject> files = new ArrayList<>();
    for (String text : texts) {
      files.add(new TextFile(files.size(), text));
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask) COMPILER.getTask(null, FILES, diagnostics, List.of("-proc:none"), null, files);
    Iterable<? extends CompilationUnitTree> units = task.parse();
    task.analyze();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      assertFalse(diagnostic.getKind() == Diagnostic.Kind.ERROR, diagnostic.toString());
    }
    return StyleChecker.check(task, units, API, settings);
  }

  private static final class TextFile extends SimpleJavaFileObject {
    private final String text;

    TextFile(int number, String text) {
      super(URI.create("text:///" + number + ".java"), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }
}
