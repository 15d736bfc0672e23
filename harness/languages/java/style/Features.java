package hangjury.style;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Nothing that the rubric forbids. Names match the library only, never the student's own. */
final class Features extends Rule {
  private final List<String> forbidden;

  Features(List<String> forbidden) {
    super("style-features");
    this.forbidden = forbidden;
  }

  @Override
  protected void inspect(TreePath path) {
    for (String feature : forbidden) {
      String found = find(feature, path);
      if (found != null) {
        // The calls of one pipeline share their start, and so one message.
        Tree tree = path.getLeaf();
        report(feature.equals("streams") ? source.start(tree) : source.focus(tree),
            "This uses " + found + ", which the course has not covered yet.");
      }
    }
  }

  // What to call the feature if the tree uses it, otherwise null.
  private String find(String feature, TreePath path) {
    Tree tree = path.getLeaf();
    switch (feature) {
      case "lambdas": return lambdaKind(tree);
      case "streams": return isStream(path) ? "a stream" : null;
      case "var": return tree instanceof VariableTree variable && usesVar(variable) ? "var" : null;
      default: return isNamed(namedType(path), feature) || calls(path, feature) ? feature : null;
    }
  }

  private static String lambdaKind(Tree tree) {
    if (tree instanceof MemberReferenceTree) {
      return "a method reference (::)";
    }
    return tree instanceof LambdaExpressionTree ? "a lambda (->)" : null;
  }

  private boolean isStream(TreePath path) {
    ExecutableElement method = called(path);
    TypeElement type = method != null ? program.classOf(method.getReturnType()) : namedType(path);
    return type != null && program.isA(type.asType(), "java.util.stream.BaseStream");
  }

  // The compiler swaps var for the inferred type, and may then start the declaration at its name.
  private boolean usesVar(VariableTree variable) {
    if (source.isWritten(variable.getType())) {
      return source.spelling(variable.getType()).equals("var");
    }
    int position = source.focus(variable);
    if (isVarAt(position) && !variable.getName().contentEquals("var")) {
      return true;
    }
    while (position > 0 && source.isGap(position - 1)) {
      position--;
    }
    return isVarAt(position - "var".length());
  }

  private boolean isVarAt(int position) {
    return source.code.startsWith("var", position) && source.isGap(position + "var".length());
  }

  private boolean calls(TreePath path, String feature) {
    ExecutableElement method = called(path);
    int dot = feature.lastIndexOf('.');
    if (dot < 0 || method == null || program.isOwn(method)
        || !Program.name(method).equals(feature.substring(dot + 1))) {
      return false;
    }
    TreePath receiver = path.getLeaf() instanceof MemberReferenceTree reference
        ? Syntax.child(path, reference.getQualifierExpression())
        : Syntax.receiver(path);
    TypeMirror type =
        receiver != null ? program.type(receiver) : method.getEnclosingElement().asType();
    for (TypeElement ancestor : program.lineage(program.classOf(type))) {
      if (isNamed(ancestor, feature.substring(0, dot))) {
        return true;
      }
    }
    return false;
  }

  private boolean isNamed(TypeElement type, String name) {
    return type != null && !program.isOwn(type)
        && ("." + type.getQualifiedName()).endsWith("." + name);
  }
}
