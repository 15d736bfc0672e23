package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import hangjury.adapter.Api;
import hangjury.compiler.Compilation;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.List;

/**
 * Names the statements that a failed check may come from, by reading the typed syntax tree. These
 * are only suspects: the grader tries edits there first, and falls back on them if none is
 * confirmed. So a rule is needed only for a mistake that no small edit mends.
 *
 * <p>The judge has already charged the bug to one rule, and often named the mistake, so the search
 * is narrow. {@link Game} finds the code and the fields behind each of the course's roles, and
 * {@link Flow} follows values through variables and helpers. A check may have a rule that lists
 * its evidence, the strongest first (see {@link Suspects}).
 *
 * <p>For example, `sorted-sets` fails on a call of `guesses()`. That returns a field, the field is
 * assigned a `new HashSet` in the constructor, and that assignment is the suspect.
 */
public final class Locator {
  /** The reason says why the line is suspected, and never how to change it. */
  public record Place(String file, long line, String reason, String hint, boolean together) {}

  private static final int MOST_PLACES = 3;
  private static final int MOST_TOGETHER = 8;

  private final SourcePositions positions;
  private final Game game;

  /** The units must have been analyzed without errors. */
  public Locator(Compilation run, Program program, Api api, String className) {
    positions = run.trees.getSourcePositions();
    List<TreePath> all = new ArrayList<>();
    run.units.forEach(unit -> all.addAll(Syntax.within(new TreePath(unit))));
    game = new Game(new Flow(program, all), api, program.elements.getTypeElement(className));
  }

  /** The likeliest first. Empty if nothing points to a statement. */
  public List<Place> locate(Failure failure) {
    Suspects suspects = suspectsFor(failure);
    return suspects.found.stream()
        .map(suspect
            -> new Place(fileOf(suspect.at()), lineOf(statementOf(suspect.at())), suspect.reason(),
                suspect.hint(), suspects.together))
        .distinct()
        .limit(suspects.together ? MOST_TOGETHER : MOST_PLACES)
        .toList();
  }

  private Suspects suspectsFor(Failure failure) {
    List<TreePath> onLine = where(game.flow.all,
        node
        -> failure.line() > 0 && lineOf(node) == failure.line()
            && fileOf(node).equals(failure.file())
            && !is(node, Tree.Kind.COMPILATION_UNIT, Tree.Kind.BLOCK));
    Crashes crashes = new Crashes(game, failure, onLine);
    State state = new State(game, failure);
    return despiteCrash(failure, crashes, state)
        .or(onLine.isEmpty() ? wrongValue(failure, state) : crashes.cause());
  }

  /** These checks say more about the cause than the line that threw does. */
  private static Suspects despiteCrash(Failure failure, Crashes crashes, State state) {
    switch (failure.check()) {
      case "call-order": return state.changedByLooking();
      case "games-independent": return state.shared();
      case "dictionary-untouched": return state.callersDictionary();
      default: return crashes.nullField();
    }
  }

  private Suspects wrongValue(Failure failure, State state) {
    switch (failure.check()) {
      case "initial-state", "constructor-accepts": return state.atStart();
      case "pattern-format": return new Patterns(game, failure).spacing();
      case "pattern-letters": return new Patterns(game, failure).letters();
      case "pattern-stored", "sets-stored": return state.notStored();
      case "sorted-sets": return state.unsorted();
      case "largest-family": return new Families(game, failure).wrongFamily();
      case "tie-break": return new Families(game, failure).wrongTie();
      case "difficulty": return new Families(game, failure).wrongForLevel();
      case "record-result": return new Counts(game, failure).collection();
      case "guesses-left": return new Counts(game, failure).charge();
      case "record-count": return new Counts(game, failure).result();
      case "guesses-recorded": return new Counts(game, failure).memory();
      case "any-word", "already-guessed", "words-of-length": return state.answer();
      default: return new Suspects();
    }
  }

  private static String fileOf(TreePath node) {
    return node.getCompilationUnit().getSourceFile().getName();
  }

  private long lineOf(TreePath node) {
    CompilationUnitTree unit = node.getCompilationUnit();
    long start = positions.getStartPosition(unit, node.getLeaf());
    return start < 0 ? 0 : unit.getLineMap().getLineNumber(start);
  }
}
