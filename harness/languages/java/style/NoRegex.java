package hangjury.style;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** No java.util.regex, and String's regular-expression methods only on plain, fixed text. */
final class NoRegex extends Rule {
  private static final Pattern METACHARACTER = Pattern.compile("[\\\\^$.|?*+()\\[\\]{}]");
  private static final Set<String> METHODS =
      Set.of("split", "splitWithDelimiters", "matches", "replaceAll", "replaceFirst");

  /** Whether each variable met so far always holds plain text. */
  private final Map<Element, Boolean> plainVariables = new HashMap<>();

  NoRegex() {
    super("style-no-regex");
  }

  @Override
  protected void inspect(TreePath path) {
    ExecutableElement method = called(path);
    Element used = method != null ? method : namedType(path);
    if (used == null) {
      return;
    }
    if (program.packageOf(used).equals("java.util.regex")) {
      report(path, "This uses java.util.regex. Work with the characters themselves.");
    } else if (METHODS.contains(Program.name(method))
        && Program.owner(method).equals("java.lang.String")
        && !(path.getLeaf() instanceof MethodInvocationTree call
            && isPlain(Syntax.child(path, call.getArguments().get(0))))) {
      report(path,
          Program.name(method) + " reads its argument as a regular expression, and this one is not"
              + " plain, fixed text. Use charAt, indexOf or replace.");
    }
  }

  private boolean isPlain(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal) {
      return isPlain(String.valueOf(literal.getValue()));
    }
    if (tree instanceof BinaryTree sum && tree.getKind() == Tree.Kind.PLUS) {
      return isPlain(Syntax.child(path, sum.getLeftOperand()))
          && isPlain(Syntax.child(path, sum.getRightOperand()));
    }
    if (called(path) != null && tree instanceof MethodInvocationTree call) {
      return Program.owner(called(path)).equals("java.lang.String")
          && Program.name(called(path)).equals("valueOf")
          && isPlain(Syntax.child(path, call.getArguments().get(0)));
    }
    return Syntax.isName(tree) && program.element(path) instanceof VariableElement variable
        && holdsPlainText(variable);
  }

  // A variable that is set once is a constant, whether or not it is declared final.
  private boolean holdsPlainText(VariableElement element) {
    if (element.getConstantValue() != null) {
      return isPlain(element.getConstantValue().toString());
    }
    if (plainVariables.putIfAbsent(element, false) == null) {
      Variable variable = Variable.of(program, element);
      plainVariables.put(element,
          variable != null && variable.updates.isEmpty() && variable.values.size() == 1
              && isPlain(variable.values.get(0)));
    }
    return plainVariables.get(element);
  }

  private static boolean isPlain(String text) {
    return !METACHARACTER.matcher(text).find();
  }
}
