package hangjury.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds where closing braces are missing. Many places would compile, so indentation ranks them:
 * the best reading is the one under which the fewest lines are indented oddly.
 */
final class Braces {
  /** How many partial readings are carried on, for each number of braces put in. */
  private static final int KEPT = 60;
  /** A reading is plausible with up to this many more odd lines than the best has. */
  private static final int DOUBT = 3;
  private static final int MOST_OFFERED = 16;
  private static final int UNKNOWN = -1;

  /**
   * An open block.
   *
   * @param head the indentation of the statement that it belongs to
   * @param body that of its latest statement
   */
  private record Block(Block outer, Token brace, int head, int body) {
    Block withBody(int indentation) {
      return new Block(outer, brace, head, indentation);
    }
  }

  private record Closing(Token after, Token opening) {}

  /** A reading of the file so far. */
  private record Reading(Block open, List<Closing> closings, int oddness) {
    Reading in(Block block) {
      return new Reading(block, closings, oddness);
    }

    Reading judging(boolean fits) {
      return fits ? this : new Reading(open, closings, oddness + 1);
    }
  }

  private final String text;
  private final List<Token> tokens;
  private final int tabWidth;

  private Braces(String text, List<Token> tokens, int tabWidth) {
    this.text = text;
    this.tokens = tokens;
    this.tabWidth = tabWidth;
  }

  /** Each plausible way to close the file's blocks, the likeliest first. */
  static List<Draft> readings(Draft draft, int file) {
    List<Token> tokens = Token.of(draft.text(file));
    int missing = Token.surplus(tokens, "{", "}");
    if (missing <= 0 || draft.slips().size() + missing > Mender.MOST_SLIPS) {
      return missing == 0 ? List.of(draft) : List.of();
    }
    List<Reading> all = Stream.of(4, 8, 2)
                            .map(tab -> new Braces(draft.text(file), tokens, tab).search(missing))
                            .filter(found -> !found.isEmpty())
                            .min(Comparator.comparingInt(found -> found.get(0).oddness()))
                            .orElse(List.of());
    if (all.size() > MOST_OFFERED && all.get(MOST_OFFERED).oddness() == all.get(0).oddness()) {
      return List.of(); // The indentation tells nothing.
    }
    return all.stream()
        .limit(MOST_OFFERED)
        .filter(reading -> reading.oddness() <= all.get(0).oddness() + DOUBT)
        .map(reading -> closed(draft, file, reading.closings()))
        .toList();
  }

  private static Draft closed(Draft draft, int file, List<Closing> closings) {
    int shift = 0;
    for (Closing closing : closings) {
      draft = draft.inserting(file, closing.after().end() + shift++, "}",
          "A `}` is missing after line " + closing.after().line() + ", to close the `{` on line "
              + closing.opening().line() + ".");
    }
    return draft;
  }

  /** The best readings that put in so many braces, the best first. */
  private List<Reading> search(int missing) {
    List<Reading> readings =
        List.of(new Reading(new Block(null, null, UNKNOWN, UNKNOWN), List.of(), 0));
    int statement = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean starts = startsStatement(i, statement);
      if (starts) {
        statement = indentationOf(token);
        readings = i == 0 ? readings : withClosings(readings, tokens.get(i - 1), missing);
      }
      if (starts || token.is("{", "}")) {
        List<Reading> further = new ArrayList<>();
        for (Reading reading : readings) {
          if (!token.is("}") || reading.open().outer() != null) {
            further.add(passing(starts ? aligning(reading, token) : reading, token, statement));
          }
        }
        readings = further;
      }
    }
    return withClosings(readings, tokens.get(tokens.size() - 1), missing)
        .stream()
        .filter(reading -> reading.open().outer() == null)
        .toList();
  }

  /** Whether the token starts a line that does not merely go on with the one before. */
  private boolean startsStatement(int index, int statementIndentation) {
    if (index == 0) {
      return true;
    }
    Token token = tokens.get(index);
    Token before = tokens.get(index - 1);
    return token.line() > before.line()
        && (before.is(";", "{", "}", ":") || token.is("}")
            || token.isWord() && indentationOf(token) <= statementIndentation);
  }

  /** Holds the start of a line against the block that it is in. */
  private Reading aligning(Reading reading, Token token) {
    Block block = reading.open();
    int indentation = indentationOf(token);
    if (token.is("}")) {
      return reading.judging(
          indentation == block.head() || indentation == indentationOf(block.brace()));
    } else if (token.is("case", "default")) {
      return reading.in(block.withBody(UNKNOWN)).judging(indentation >= block.head());
    }
    return reading.in(block.withBody(indentation))
        .judging(indentation > block.head())
        .judging(block.body() == UNKNOWN || indentation == block.body());
  }

  private static Reading passing(Reading reading, Token token, int statement) {
    if (token.is("{")) {
      return reading.in(new Block(reading.open(), token, statement, UNKNOWN));
    }
    return token.is("}") ? reading.in(reading.open().outer()) : reading;
  }

  /** The best of the readings, each as it is and with blocks closed after the token. */
  private static List<Reading> withClosings(List<Reading> readings, Token after, int missing) {
    List<Reading> all = new ArrayList<>(readings);
    for (int i = 0; i < all.size(); i++) {
      Reading reading = all.get(i);
      Block block = reading.open();
      if (reading.closings().size() < missing && block.outer() != null) {
        all.add(new Reading(block.outer(),
            plus(reading.closings(), new Closing(after, block.brace())), reading.oddness()));
      }
    }
    all.sort(Comparator.comparingInt(Reading::oddness));
    int[] kept = new int[missing + 1];
    return all.stream().filter(reading -> kept[reading.closings().size()]++ < KEPT).toList();
  }

  private int indentationOf(Token token) {
    return token.indentation(text, tabWidth);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }
}
