package hangjury.coursetests;

import com.sun.source.tree.CompilationUnitTree;
import hangjury.adapter.Api;
import hangjury.adapter.Member;
import hangjury.compiler.Source;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes the class exactly as the course asks for it. Each member passes its call over a Bridge to
 * what the student wrote, so a slip in a declaration costs the tests no more than it does the
 * games.
 */
final class Facade {
  private static final String CLASS = "%s import java.io.*; import java.util.*; %s"
      + "public class %s %s {"
      + "  private static final hangjury.adapter.Bridge BRIDGE = new hangjury.adapter.Bridge(\"%s\");"
      + "  private final Object own;"
      + "  %s"
      + "}";

  private Facade() {}

  /** The units are the work's and the course's, whose types the signatures may name. */
  static Source of(Api api, String studentsClass, List<CompilationUnitTree> units) {
    StringBuilder imports = new StringBuilder();
    for (CompilationUnitTree unit : units) {
      String home = TestedWork.packageOf(unit);
      if (!home.isEmpty() && !home.equals(TestedWork.packageOf(units.get(0)))) {
        imports.append("import " + home + ".*;");
      }
    }
    StringBuilder members = new StringBuilder();
    for (int i = 0; i < api.members().size(); i++) {
      members.append(declaration(api.members().get(i), i));
    }
    String parent = api.implemented().isEmpty() ? "" : "implements " + api.implemented();
    String text =
        CLASS.formatted(packageLine(api), imports, api.className(), parent, studentsClass, members);
    return new Source("Facade$.java", "", text).withText(text);
  }

  static String packageLine(Api api) {
    return api.packageName().isEmpty() ? "" : "package " + api.packageName() + ";";
  }

  private static String declaration(Member member, int index) {
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    StringJoiner values = new StringJoiner(", ", "new Object[] {", "}");
    for (int i = 0; i < member.parameters().size(); i++) {
      parameters.add(member.parameters().get(i).type() + " value" + i);
      values.add("value" + i);
    }
    String use = member.isConstructor()  ? "own ="
        : member.result().equals("void") ? ""
                                         : "return (" + member.result() + ")";
    return "%s { %s BRIDGE.call(%d, %s, %s); }\n".formatted(
        member.signature().replace(member.parameterTypes(), parameters.toString()), use, index,
        member.isConstructor() ? "null" : "own", values);
  }
}
