package hangjury.mend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hangjury.adapter.Api;
import hangjury.adapter.Member;
import hangjury.compiler.Compilation;
import hangjury.compiler.ErrorReport;
import hangjury.compiler.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.tools.JavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Runs from the repository's root. -Dslips=N sets how many random slips each example is given. */
class MenderTest {
  private static final JavaFileManager FILES =
      ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null);
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "--limit-modules", "java.base");
  private static final Api API = new Api("Game", "", "",
      List.of(member("", "Game", "int"), member("Set<String>", "words"), member("int", "left"),
          member("int", "size"), member("String", "pattern"), member("int", "record", "char")),
      List.of());
  private static final String RIGHT = read("harness/languages/java/mend_tests/Game.txt");

  private static String read(String path) {
    try {
      return Files.readString(Path.of(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Member member(String result, String name, String... types) {
    return new Member(name, result, name,
        Stream.of(types).map(type -> new Member.Parameter(type, "value", "")).toList(), List.of(),
        List.of("my" + name), List.of());
  }

  @Test
  void eachKindOfSlipIsPutRightOnItsOwnLine() throws IOException {
    assertMended("compiles:6", "n = max;", "n = max");
    assertMended("compiles:13", "i < 2;", "i < 2");
    assertMended("compiles:14", "charAt(0)", "charAt(0");
    assertMended("compiles:15", "n--;\n      }", "n--;");
    assertMended("compiles:3", "import java.util.*;", "");
    assertMended("compiles:1", "util.*;", "util.*; import org.junit.Test;");
    assertMended("compiles:1", "util.*;", "util.*; import sun.security.util.Debug;");
    assertMended("compiles:1", "util.*;", "util.*; import java.util.JumboEnumSet;");
    assertMended("compiles:1 compiles:3", "util.*", "utils.*");
    assertMended("compiles:5", "Game(int", "Gmae(int");
    assertMended("interface:5", "Game(int", "void Game(int");
    assertMended("interface:12", "record", "play");
    assertMended("interface:11", "pattern", "shown");
    assertMended("interface:9 interface:10", "int left", "int myleft", "int size", "int count");
    assertMended("compiles:6 compiles:3 interface:8", "max;", "max", "import java.util.*;", "",
        "words", "rest");
  }

  @Test
  void aClassIsRenamedWithItsConstructorAndItsFile() throws IOException {
    Source file = new Source("Evil.java", "Evil.java", RIGHT.replace("Game", "Evil"));
    Draft mended = new Mender(FILES, OPTIONS, API).readings(List.of(file), "Evil").get(0);
    Source renamed = mended.files().get(0);
    assertEquals(List.of("Game.java", "Evil.java", RIGHT),
        List.of(renamed.name(), renamed.getName(), renamed.text()));
  }

  @Test
  void whatCouldBeMeantInTwoWaysIsReadInBoth() throws IOException {
    assertAmongSeveral("(n + i)", "(n + i");
    assertAmongSeveral("n--;\n      }\n", "n--;\n  ");
  }

  @Test
  void aMethodThatOnlyFitsIsOfferedUnderBothNames() throws IOException {
    assertEquals(List.of(List.of("", "words"), List.of("")),
        mend(with("max;", "max", "words", "rest"))
            .stream()
            .map(draft -> draft.slips().stream().map(Draft.Slip::assumedRole).toList())
            .toList());
  }

  @Test
  void whatGivesTooLittleToGoByIsLeftAlone() throws IOException {
    assertLeft("n--;\n      }", "n--;", "\n      ", "\n", "\n    ", "\n", "\n  ", "\n");
    assertLeft("int left", "int a", "int size", "int b");
    assertLeft("n = max;", "n = max\n        + 1\n        left();");
    assertLeft("n = max;", "if (max > 0)\n    int m = max;");
    assertLeft("; i++)", ")");
  }

  @Test
  void aHelperIsNotTakenForAMemberThatIsNotWrittenYet() throws IOException {
    assertLeft("public int record", "private int count");
    assertLeft("record", "count", "return n; }", "return count('a'); }");
    assertLeft("pattern", "toString");
  }

  @Test
  void moreThanThreeSlipsAndOtherErrorsAreLeftAlone() throws IOException {
    assertLeft("max;", "max", "n--;", "n--", "* 2;", "* 2", "int n;", "int n");
    assertLeft("words", "a", "int left", "int b", "pattern", "c", "record", "d");
    assertLeft("max;", "max", "n--", "m--");
    assertLeft("util.*;", "util.*; import other.TreeSet;");
    assertLeft();
  }

  @Test
  void theFirstErrorGetsATrueHint() throws IOException {
    assertHint("uses Set, TreeSet without an import", "import java.util.*;", "");
    assertHint("`import java.io.*;`", "int n;", "int n; File f;");
    assertHint("No variable `m`", "n--", "m--");
    assertHint("a collection has `size()`", "all.size()", "all.length()");
    assertHint("no such method `put`", "all.size()", "all.put()");
    assertHint("without returning a value", "return n;\n", "\n");
    assertHint("type String, but int is needed", "n = max", "n = \"\"");
    assertHint("`==` compares", "pattern().charAt(0) == c", "n = 1");
    assertHint("`int` cannot stand", "int n;", "int n; Set<int> s;");
    assertHint("plain char", "pattern().charAt(0) == c", "c.equals(c)");
    assertHint("already a variable `max`", "n = max", "int max");
    assertHint("1 more `{` than `}`", "n--;\n      }", "n--;");
    assertHint("A `;` is missing", "max;", "max");
    assertHint("can throw Exception", "n = max", "throw new Exception()");
  }

  @Test
  void anImportThatIsMissingIsOneError() throws IOException {
    assertEquals(1, ErrorReport.worthShowing(trial(with("import java.util.*;", "")).errors).size());
  }

  /** One of the readings must compile to what the example did before it was given its slips. */
  @Test
  void randomSlipsAreNearlyAlwaysMendedAndNeverWrongly() throws IOException {
    Api anyClass = new Api("HangmanManager", "", "", List.of(), List.of());
    Random random = new Random(1);
    List<String> left = new ArrayList<>();
    int tried = 0;
    for (String example : List.of("right", "right-lazy", "right-streams")) {
      String right = read("submissions/java/" + example + "/HangmanManager.java");
      String meaning = classFilesOf(draft("HangmanManager", right));
      for (int i = 0; i < Integer.getInteger("slips", 12); i++, tried++) {
        String text = right;
        for (int slips = i % 4 == 3 ? 2 + random.nextInt(2) : 1; slips > 0; slips--) {
          String mark = List.of(";", ")", "}").get(random.nextInt(3));
          List<Token> marks = Token.of(text).stream().filter(token -> token.is(mark)).toList();
          Token lost = marks.get(random.nextInt(marks.size()));
          text = text.substring(0, lost.start()) + " " + text.substring(lost.end());
        }
        List<Draft> mended = new Mender(FILES, OPTIONS, anyClass)
                                 .readings(draft("HangmanManager", text).files(), "HangmanManager");
        if (mended.isEmpty()) {
          left.add(text);
        } else {
          assertTrue(isAmong(meaning, mended), text);
        }
      }
    }
    System.out.println("mended " + (tried - left.size()) + " of " + tried);
    assertTrue(left.size() <= tried / 6, String.join("\n", left));
  }

  private static void assertMended(String slips, String... edits) throws IOException {
    Draft mended = mend(with(edits)).get(0);
    assertEquals(List.of(slips.split(" ")),
        mended.slips().stream().map(slip -> slip.check() + ":" + slip.line()).toList());
    assertEquals(with(edits).lines().count(), mended.text(0).lines().count());
    assertTrue(classFilesOf(draft("Game", RIGHT)).equals(classFilesOf(mended)), mended.text(0));
  }

  private static void assertLeft(String... edits) throws IOException {
    assertEquals(List.of(), mend(with(edits)));
  }

  private static void assertAmongSeveral(String... edits) throws IOException {
    List<Draft> readings = mend(with(edits));
    assertTrue(readings.size() > 1 && isAmong(classFilesOf(draft("Game", RIGHT)), readings));
  }

  private static boolean isAmong(String classFiles, List<Draft> readings) throws IOException {
    for (Draft reading : readings) {
      if (classFiles.equals(classFilesOf(reading))) {
        return true;
      }
    }
    return false;
  }

  private static void assertHint(String words, String... edits) throws IOException {
    String hint = ErrorReport.hint(trial(with(edits)).errors);
    assertTrue(hint.contains(words), words + " is not in: " + hint);
  }

  /** The right class, with each text replaced by the one after it. */
  private static String with(String... edits) {
    String text = RIGHT;
    for (int i = 0; i < edits.length; i += 2) {
      assertTrue(text.contains(edits[i]), edits[i]);
      text = text.replace(edits[i], edits[i + 1]);
    }
    return text;
  }

  private static Draft draft(String name, String text) {
    return new Draft(List.of(new Source(name + ".java", name + ".java", text)), name, List.of());
  }

  private static List<Draft> mend(String text) throws IOException {
    return new Mender(FILES, OPTIONS, API).readings(draft("Game", text).files(), "Game");
  }

  private static Compilation trial(String text) throws IOException {
    return new Trials(FILES, OPTIONS).analyze(draft("Game", text));
  }

  private static String classFilesOf(Draft draft) throws IOException {
    return Trials.classFilesOf(new Trials(FILES, OPTIONS).analyze(draft));
  }
}
