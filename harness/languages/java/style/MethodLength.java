package hangjury.style;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;

/** No method or constructor has too many lines between its braces. */
final class MethodLength extends Rule {
  private final StyleSettings settings;

  MethodLength(StyleSettings settings) {
    super("style-method-length");
    this.settings = settings;
  }

  @Override
  protected void inspect(TreePath path) {
    if (!(path.getLeaf() instanceof MethodTree method) || !source.isWritten(method.getBody())) {
      return;
    }
    int lines = countLines(source.start(method.getBody()) + 1, source.end(method.getBody()) - 1);
    if (lines > settings.maxMethodLines()) {
      String name = method.getReturnType() == null ? "The constructor" : method.getName() + "()";
      report(path,
          name + " has " + lines + " lines that count, and the limit is "
              + settings.maxMethodLines() + ". Move a part of it into a private helper method.");
    }
  }

  private int countLines(int start, int end) {
    String body = source.code.substring(start, end).replace("\r\n", "\n").replace('\r', '\n');
    String[] lines = body.split("\n", -1);
    int count = 0;
    for (int i = 0; i < lines.length; i++) {
      count += counts(lines[i], i == 0 || i == lines.length - 1) ? 1 : 0;
    }
    return count;
  }

  // The lines of the body's own braces count only when they hold code as well.
  private boolean counts(String line, boolean outermost) {
    boolean comment = false;
    boolean brace = false;
    boolean punctuation = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == Source.COMMENT) {
        comment = true;
      } else if (c == '{' || c == '}') {
        brace = true;
      } else if (c == ')' || c == ';' || c == ',') {
        punctuation = true;
      } else if (!Character.isWhitespace(c)) {
        return true;
      }
    }
    if (outermost) {
      return false;
    }
    if (brace) {
      return settings.countBraceLines();
    }
    return punctuation || (comment ? settings.countCommentLines() : settings.countBlankLines());
  }
}
