package hangjury.style;

import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Fields are private. Constants may be public. */
final class PrivateFields extends Rule {
  PrivateFields() {
    super("advice-private-fields");
  }

  @Override
  protected void inspect(TreePath path) {
    if (path.getLeaf() instanceof VariableTree
        && program.element(path) instanceof VariableElement field
        && field.getKind() == ElementKind.FIELD && !Program.isHidden(field) && !isConstant(field)) {
      report(
          path, "Other classes can reach the field " + Program.name(field) + ". Make it private.");
    }
  }

  private static boolean isConstant(VariableElement field) {
    return field.getConstantValue() != null
        || field.getModifiers().containsAll(List.of(Modifier.STATIC, Modifier.FINAL));
  }
}
