package hangjury.style;

import com.sun.source.util.TreePath;
import javax.lang.model.element.ExecutableElement;

/** No String.toCharArray. */
final class NoCharArray extends Rule {
  NoCharArray() {
    super("style-no-char-array");
  }

  @Override
  protected void inspect(TreePath path) {
    ExecutableElement method = called(path);
    if (Program.name(method).equals("toCharArray")
        && Program.owner(method).equals("java.lang.String")) {
      report(path, "toCharArray copies the whole string. Read its characters with charAt.");
    }
  }
}
