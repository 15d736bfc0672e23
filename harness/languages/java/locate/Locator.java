package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import hangjury.adapter.Api;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the statement that a failed check most likely comes from. It reads the typed syntax tree,
 * and runs nothing.
 *
 * <p>The judge has already charged the bug to one rule, and often named the mistake, so the search
 * is narrow. {@link Game} finds the code and the fields behind each of the course's roles, and
 * {@link Flow} follows values through variables and helpers. Each check then has a rule that lists
 * its evidence, the strongest first (see {@link Suspects}).
 *
 * <p>For example, `sorted-sets` fails on a call of `guesses()`. That returns a field, the field is
 * assigned a `new HashSet` in the constructor, and that assignment is the suspect.
 */
public final class Locator {
  /** The reason says why the line is suspected, and never how to change it. */
  public record Place(String file, long line, String reason, String hint) {}

  private static final int MOST_PLACES = 3;

  private final SourcePositions positions;
  private final Game game;

  /** The units must have been analyzed without errors. */
  public Locator(
      JavacTask task, Iterable<? extends CompilationUnitTree> units, Api api, String className) {
    positions = Trees.instance(task).getSourcePositions();
    List<TreePath> all = new ArrayList<>();
    units.forEach(unit -> all.addAll(Syntax.within(new TreePath(unit))));
    game = new Game(
        new Flow(new Program(task, units), all), api, task.getElements().getTypeElement(className));
  }

  /** The likeliest first. Empty if nothing points to a statement. */
  public List<Place> locate(Failure failure) {
    return suspectsFor(failure)
        .found.stream()
        .map(suspect
            -> new Place(fileOf(suspect.at()), lineOf(statementOf(suspect.at())), suspect.reason(),
                suspect.hint()))
        .distinct()
        .limit(MOST_PLACES)
        .toList();
  }

  private Suspects suspectsFor(Failure failure) {
    List<TreePath> onLine = where(game.flow.all,
        node
        -> failure.line() > 0 && lineOf(node) == failure.line()
            && fileOf(node).equals(failure.file())
            && !is(node, Tree.Kind.COMPILATION_UNIT, Tree.Kind.BLOCK));
    Crashes crashes = new Crashes(game, failure, onLine);
    Refusals refusals = new Refusals(game, failure, ofKind(onLine, Tree.Kind.THROW));
    State state = new State(game, failure);
    return despiteCrash(failure, crashes, refusals, state)
        .or(onLine.isEmpty() ? wrongValue(failure, refusals, state) : crashes.cause());
  }

  /** These checks expect a refusal, or say more about the cause than the line that threw does. */
  private static Suspects despiteCrash(
      Failure failure, Crashes crashes, Refusals refusals, State state) {
    switch (failure.check()) {
      case "constructor-rejects": return refusals.badArgument();
      case "pattern-empty": return crashes.nullField().or(refusals.patternWithoutWords());
      case "record-state": return crashes.nullField().or(refusals.guessAfterTheEnd());
      case "record-repeat": return refusals.repeatedGuess();
      case "exception-order": return refusals.order();
      case "rejected-call-harmless": return refusals.harmDone();
      case "call-order": return state.changedByLooking();
      case "games-independent": return state.shared();
      case "dictionary-untouched": return state.callersDictionary();
      case "starts-afresh": return state.leftOver();
      case "ignores-case": return refusals.capitals();
      default: return crashes.nullField();
    }
  }

  private Suspects wrongValue(Failure failure, Refusals refusals, State state) {
    switch (failure.check()) {
      case "initial-state", "constructor-accepts": return state.atStart();
      case "pattern-format": return new Patterns(game, failure).spacing();
      case "pattern-letters": return new Patterns(game, failure).letters();
      case "pattern-stored", "sets-stored": return state.notStored();
      case "sorted-sets": return state.unsorted();
      case "largest-family": return new Families(game, failure).wrongFamily();
      case "tie-break": return new Families(game, failure).wrongTie();
      case "difficulty": return new Families(game, failure).wrongForLevel();
      case "guesses-left": return new Counts(game, failure).charge();
      case "record-count": return new Counts(game, failure).result();
      case "record-result": return new Counts(game, failure).collection();
      case "guesses-recorded": return new Counts(game, failure).memory(refusals.firstWork());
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
