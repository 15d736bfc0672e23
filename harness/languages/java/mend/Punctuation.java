package hangjury.mend;

import hangjury.adapter.Api;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.Diagnostic;

/** Makes one file parse, by trying a `;` or a `)` wherever one could get past its first error. */
final class Punctuation {
  private final Trials trials;
  private final Api api;
  private final int file;

  Punctuation(Trials trials, Api api, int file) {
    this.trials = trials;
    this.api = api;
    this.file = file;
  }

  /** A draft is given up if it has an error before {@code soundUntil}: its edit did not help. */
  private record Attempt(Draft draft, int soundUntil) {}

  /** Every way to make the file parse that needs the fewest edits. */
  List<Draft> readings(Draft start) throws IOException {
    List<Draft> parsed = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    List<Attempt> attempts = List.of(new Attempt(start, 0));
    while (parsed.isEmpty() && !attempts.isEmpty()) {
      List<Attempt> further = new ArrayList<>();
      for (Attempt attempt : attempts) {
        Draft draft = attempt.draft();
        if (!seen.add(draft.text(file))) {
          continue;
        }
        Diagnostic<?> error = trials.firstSyntaxError(draft.files().get(file));
        if (error == null) {
          parsed.add(draft);
        } else if (error.getPosition() >= attempt.soundUntil()
            && draft.slips().size() < Mender.MOST_SLIPS) {
          further.addAll(attemptsAt(error, draft));
        }
      }
      attempts = further;
    }
    return parsed;
  }

  private List<Attempt> attemptsAt(Diagnostic<?> error, Draft draft) {
    int position = (int) error.getPosition();
    List<Token> tokens = Token.of(draft.text(file));
    // The token at which the parser stopped. It reports a missing mark at the end of the one
    // before.
    int stop = 0;
    while (stop < tokens.size() && tokens.get(stop).end() <= position) {
      stop++;
    }
    List<Attempt> attempts = new ArrayList<>();
    if (error.getCode().equals("compiler.err.invalid.meth.decl.ret.type.req")) {
      Draft named = Names.withConstructorRenamed(draft, file, tokens.get(stop), api);
      return List.of(new Attempt(named, position));
    }
    // A line that lacks its `;` may run on into the next for a few tokens before it goes wrong.
    for (int i = Math.min(stop, tokens.size() - 1); i >= 0 && i >= stop - 4; i--) {
      if (maySemicolonFollow(tokens, i, draft.text(file))) {
        Token token = tokens.get(i);
        String message =
            "A `;` is missing after `" + token.text() + "` on line " + token.line() + ".";
        attempts.add(new Attempt(draft.inserting(file, token.end(), ";", message), position + 2));
      }
    }
    if (Token.surplus(tokens, "(", ")") > 0) {
      Deque<Integer> open = openParentheses(tokens, stop);
      for (int i = open.isEmpty() ? stop : open.getLast(); i < stop; i++) {
        Token token = tokens.get(i);
        if (mayEndValue(token) || token.is("(", ">")) {
          String message = "A `)` is missing on line " + token.line() + ".";
          attempts.add(new Attempt(draft.inserting(file, token.end(), ")", message), position + 1));
        }
      }
    }
    return attempts;
  }

  /** The indices of those that are open before a token, the innermost first. */
  private static Deque<Integer> openParentheses(List<Token> tokens, int before) {
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < before; i++) {
      if (tokens.get(i).is("(")) {
        open.push(i);
      } else if (tokens.get(i).is(")")) {
        open.poll();
      }
    }
    return open;
  }

  private static boolean mayEndValue(Token token) {
    return token.isWord() && !token.is("else", "do", "new") || token.is(")", "]", "}", "++", "--")
        || token.isQuoted();
  }

  /** Leaves out the places where a `;` would compile, but something else is likelier missing. */
  private static boolean maySemicolonFollow(List<Token> tokens, int index, String text) {
    Token token = tokens.get(index);
    if (index + 1 == tokens.size() || !mayEndValue(token) && !token.is("*")
        || endsHeader(tokens, index)) {
      return false;
    }
    Token next = tokens.get(index + 1);
    Integer open = openParentheses(tokens, index + 1).peek();
    if (open != null && open > 0 && tokens.get(open - 1).is("for")) {
      return !next.is(")", ";");
    }
    return next.is("}") || next.line() > token.line() && !goesOn(tokens, index, text);
  }

  /** Whether a `;` here would become the whole body of an if or a loop. */
  private static boolean endsHeader(List<Token> tokens, int index) {
    Integer open = tokens.get(index).is(")") ? openParentheses(tokens, index).peek() : null;
    if (open == null || open < 2) {
      return false;
    }
    Token keyword = tokens.get(open - 1);
    return keyword.is("if", "for") || keyword.is("while") && !closesDo(tokens, open - 2);
  }

  private static boolean closesDo(List<Token> tokens, int index) {
    int depth = 0;
    for (int i = index; i > 0 && tokens.get(index).is("}"); i--) {
      depth += Token.surplus(tokens.subList(i, i + 1), "}", "{");
      if (depth == 0) {
        return tokens.get(i - 1).is("do");
      }
    }
    return false;
  }

  /**
   * Whether an indented call follows an assignment, as if an operator were missing between them.
   */
  private static boolean goesOn(List<Token> tokens, int index, String text) {
    Token next = tokens.get(index + 1);
    int first = index;
    while (first > 0 && !tokens.get(first - 1).is(";", "{", "}")) {
      first--;
    }
    return tokens.subList(first, index).stream().anyMatch(token -> token.is("="))
        && next.indentation(text, 4) > tokens.get(first).indentation(text, 4)
        && index + 2 < tokens.size() && tokens.get(index + 2).is("(", ".")
        && !next.is("if", "for", "while", "switch", "return", "this");
  }
}
