package hangjury.style;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import hangjury.mend.Token;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** The text of one file, and where its trees stand in it. */
final class Source {
  /** What {@link #code} has in place of each visible character of a comment. */
  static final char COMMENT = '\0';

  final CompilationUnitTree unit;
  /** The text with comments masked, and every character of a quoted literal turned into a quote. */
  final String code;
  /** The trees that the student wrote in the file's classes, parents first. */
  final List<TreePath> written = new ArrayList<>();

  private final String text;
  private final SourcePositions positions;

  Source(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
    try {
      text = unit.getSourceFile().getCharContent(true).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    code = mask(text);
    for (Tree type : unit.getTypeDecls()) {
      for (TreePath path : Syntax.within(new TreePath(new TreePath(unit), type))) {
        if (isWritten(path.getLeaf())) {
          written.add(path);
        }
      }
    }
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  /** Whether the tree stands in the text, rather than being made by the compiler. */
  boolean isWritten(Tree tree) {
    return tree != null && start(tree) >= 0 && end(tree) > start(tree);
  }

  long line(int position) {
    return unit.getLineMap().getLineNumber(Math.max(position, 0));
  }

  /** Where to point for a tree: past a declaration's annotations, and at a call's name. */
  int focus(Tree tree) {
    if (tree instanceof MethodInvocationTree call && isWritten(call.getMethodSelect())) {
      return end(call.getMethodSelect()) - 1;
    }
    ModifiersTree modifiers = null;
    if (tree instanceof MethodTree method) {
      modifiers = method.getModifiers();
    } else if (tree instanceof VariableTree variable) {
      modifiers = variable.getModifiers();
    }
    int position = Math.max(isWritten(modifiers) ? end(modifiers) : start(tree), 0);
    while (position < code.length() && isGap(position)) {
      position++;
    }
    return position;
  }

  /** Whether the position holds white space or a comment. */
  boolean isGap(int position) {
    return code.charAt(position) == COMMENT || Character.isWhitespace(code.charAt(position));
  }

  /** The tree's text without white space and comments, for telling whether two are the same. */
  String spelling(Tree tree) {
    StringBuilder spelling = new StringBuilder();
    if (isWritten(tree)) {
      for (int i = start(tree), end = end(tree); i < end; i++) {
        if (!isGap(i)) {
          spelling.append(text.charAt(i));
        }
      }
    }
    return spelling.toString();
  }

  private static String mask(String text) {
    char[] code = text.toCharArray();
    for (Token token : Token.withComments(text)) {
      for (int i = token.start(); i < token.end() && (token.isQuoted() || token.isComment()); i++) {
        if (code[i] != '\n' && code[i] != '\r') {
          code[i] = token.isQuoted() ? '"' : COMMENT;
        }
      }
    }
    return new String(code);
  }
}
