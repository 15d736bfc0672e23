package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.style.Syntax;
import java.util.List;
import javax.lang.model.type.TypeKind;

/** Finds where a guess is counted, charged for and remembered. */
final class Counts {
  private final Game game;
  private final Flow flow;
  private final Failure failure;

  Counts(Game game, Failure failure) {
    this.game = game;
    this.flow = game.flow;
    this.failure = failure;
  }

  Suspects charge() {
    List<TreePath> charges = flow.changes(game.turn, game.guessesLeft);
    List<TreePath> outright = where(charges, charge -> testAround(charge) == null);
    return game.hiding(game.turn, game.guessesLeft)
        .orIf(charges.isEmpty(), where(game.returnsOf("guesses-left"), game::makesItsValue),
            "the guesses left are worked out here")
        .or(where(charges, Nodes::isInLoop), "this charge is made inside a loop")
        .orIf(failure.isDiagnosed("miss-charged-twice"), charges, "a miss is charged here")
        .or(outright, "this charge has no test of its own")
        .or(each(charges, Nodes::testAround), "this test decides whether the guess costs")
        .or(last(game.returnsOf("record")), "the guess ends here, and nothing has charged for it");
  }

  Suspects result() {
    List<TreePath> returns = game.returnsOf("record");
    List<TreePath> sources = among(game.turn,
        flow.sourcesOf(returns, variable -> variable.asType().getKind() == TypeKind.INT));
    List<TreePath> settings =
        where(sources, node -> Syntax.target(node) != null && !isLoopControl(node));
    List<TreePath> steps = where(settings, Nodes::isInLoop);
    List<TreePath> ones = where(both(settings, ofKind(sources, Tree.Kind.RETURN)),
        node -> node.getLeaf().toString().matches("(?s)(return|.* =|.* \\?) 1\\b.*"));
    List<TreePath> keptCounters = where(steps, step -> game.fields.contains(flow.changedBy(step)));
    return new Suspects()
        .orIf(failure.isDiagnosed("count-at-most-one"),
            both(ones, ofKind(game.turn, Tree.Kind.BREAK)), "the count cannot get past 1 here")
        .orIf(failure.isDiagnosed("returns-guesses-left", "returns-family-size"), last(returns),
            "this is the number that came back")
        .or(Patterns.skippedLetters(game, steps))
        .orIf(failure.isDiagnosed("count-sums-over-words"), steps,
            "this adds to the count for every word")
        .or(keptCounters, "this counts in a field, which outlives the guess")
        .or(each(steps, Nodes::testAround), "this test decides what is counted")
        .or(steps, "the count is made here")
        .or(last(returns), "this is the number that came back");
  }

  /** For a guess that returns words, positions or families. */
  Suspects collection() {
    List<TreePath> returns = game.returnsOf("record");
    List<TreePath> changes = flow.changes(game.turn, flow.readBy(returns));
    return new Suspects()
        .or(first(where(changes, change -> calls(change, "remove", "clear"))),
            "this takes something out of what the guess returns")
        .or(last(where(changes, change -> calls(change, "put", "add", "merge"))),
            "what the guess returns is filled here")
        .or(last(returns), "this is what came back");
  }

  Suspects memory() {
    List<TreePath> changes = flow.changes(game.turn, game.guesses);
    return game.hiding(game.turn, game.guesses)
        .or(where(changes, change -> is(change, Tree.Kind.ASSIGNMENT) || calls(change, "clear")),
            "this replaces the earlier guesses")
        .orIf(!changes.isEmpty() && each(changes, Nodes::testAround).isEmpty(),
            where(game.returnsOf("guesses"), game::makesItsValue), "the guesses are reported here")
        .or(changes, "the guess is remembered only if this line is reached");
  }
}
