package hangjury.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word, literal or mark of source that need not parse. Lines count from 1. */
public record Token(String text, int start, int line) {
  private static final Pattern PIECE =
      Pattern.compile("//[^\\r\\n]*|/\\*.*?\\*/|\"\"\"(?:[^\\\\\"]++|\\\\.|\"(?!\"\"))*+\"\"\""
              + "|\"(?:[^\\\\\"\\n]++|\\\\.)*+\"|'(?:[^\\\\'\\n]++|\\\\.)*+'"
              + "|\\p{javaJavaIdentifierPart}+|\\+\\+|--|\\S",
          Pattern.DOTALL);

  /** Comments are left out. */
  public static List<Token> of(String source) {
    return withComments(source).stream().filter(token -> !token.isComment()).toList();
  }

  public static List<Token> withComments(String source) {
    List<Token> tokens = new ArrayList<>();
    int line = 1;
    int counted = 0;
    for (Matcher piece = PIECE.matcher(source); piece.find();) {
      for (; counted < piece.start(); counted++) {
        line += source.charAt(counted) == '\n' ? 1 : 0;
      }
      tokens.add(new Token(piece.group(), piece.start(), line));
    }
    return tokens;
  }

  /** How many more of the first mark there are than of the second. */
  public static int surplus(List<Token> tokens, String opening, String closing) {
    int surplus = 0;
    for (Token token : tokens) {
      surplus += token.is(opening) ? 1 : token.is(closing) ? -1 : 0;
    }
    return surplus;
  }

  public int end() {
    return start + text.length();
  }

  boolean is(String... texts) {
    return List.of(texts).contains(text);
  }

  public boolean isComment() {
    return text.startsWith("//") || text.startsWith("/*");
  }

  public boolean isQuoted() {
    return text.startsWith("\"") || text.startsWith("'");
  }

  boolean isWord() {
    return Character.isJavaIdentifierPart(text.charAt(0));
  }

  /** The width of the white space with which its line starts. */
  int indentation(String source, int tabWidth) {
    int width = 0;
    for (int i = source.lastIndexOf('\n', start) + 1; " \t".indexOf(source.charAt(i)) >= 0; i++) {
      width += source.charAt(i) == '\t' ? tabWidth - width % tabWidth : 1;
    }
    return width;
  }
}
