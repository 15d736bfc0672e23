package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.style.Syntax;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** For a refusal that never came: the guard that nearly makes it, or else the top of the method. */
final class Refusals {
  private final Game game;
  private final Failure failure;
  private final List<TreePath> thrown;

  /** The last argument is the student's own `throw` that ended the call, if one did. */
  Refusals(Game game, Failure failure, List<TreePath> thrown) {
    this.game = game;
    this.failure = failure;
    this.thrown = thrown;
  }

  Suspects badArgument() {
    List<TreePath> code = game.runBy(game.startRole);
    Set<Element> bad = failure.length() < 1 ? game.startParameter("length")
        : failure.max() < 0                 ? game.startParameter("max")
                                            : game.words;
    List<TreePath> tests = where(ofKind(code, Tree.Kind.IF), test -> !isInLoop(test));
    return new Suspects()
        .orIf(
            failure.isDiagnosed("missing-file-hidden") || failure.call().contains("does not exist"),
            ofKind(game.start, Tree.Kind.CATCH), "this catches the exception")
        .orIf(bad != game.words && !thrown.isEmpty() && !throwsFrom(reading(tests, bad)),
            first(where(reading(tests, bad), Refusals::throwsAtOnce)),
            "this test does not refuse the bad argument")
        .or(wrongException(reading(tests, bad)))
        .or(first(reading(tests, bad)), "this test does not refuse the bad argument")
        .or(first(where(tests, Refusals::throwsAtOnce)), "this test lets the bad argument through")
        .or(first(game.statementsOf(game.startRole)), "the arguments are not tested before this");
  }

  Suspects patternWithoutWords() {
    List<TreePath> guards = guardsOf(game.runBy("pattern"));
    return wrongException(guards)
        .or(first(reading(guards, game.words)), "this test does not refuse the call")
        .or(first(where(guards, Refusals::throwsAtOnce)), "this test lets the call through")
        .or(first(game.statementsOf("pattern")),
            "nothing before this tests whether a word is left");
  }

  Suspects guessAfterTheEnd() {
    List<TreePath> onCount = reading(guardsOf(game.turn), game.guessesLeft);
    List<TreePath> onWords = reading(guardsOf(game.turn), game.words);
    List<TreePath> guards = failure.isDiagnosed("no-words-not-tested") ? both(onWords, onCount)
                                                                       : both(onCount, onWords);
    return wrongException(guards)
        .or(first(guards), "this test decides whether the game is over")
        .or(first(game.statementsOf("record")),
            "nothing before this tests whether the game is over");
  }

  Suspects repeatedGuess() {
    List<TreePath> guards = reading(guardsOf(game.turn), game.guesses);
    return wrongException(guards)
        .or(first(guards), "this test does not refuse the repeated guess")
        .or(firstWork(), "nothing before this tests whether the guess is a repeat");
  }

  Suspects order() {
    List<TreePath> guards = guardsOf(game.turn);
    List<TreePath> onState = both(reading(guards, game.guessesLeft), reading(guards, game.words));
    List<TreePath> onRepeat = reading(guards, game.guesses);
    return new Suspects()
        .orIf(!onState.isEmpty(),
            first(among(onRepeat, before(game.turn, last(among(guards, onState))))),
            "this test is made before that of the game's state")
        .or(guessAfterTheEnd());
  }

  Suspects harmDone() {
    List<TreePath> refusals = ofKind(game.turn, Tree.Kind.THROW);
    List<TreePath> early = before(game.turn, last(refusals));
    Set<Element> harmed = failure.isDiagnosed("refused-guess-costs") ? game.guessesLeft
        : failure.isDiagnosed("refused-guess-recorded")              ? game.guesses
                                                                     : game.fields;
    return new Suspects().orIf(!refusals.isEmpty(), first(game.flow.changes(early, harmed)),
        "this changes the game before the call can be refused");
  }

  /** For a capital letter that is not taken for the small one. */
  Suspects capitals() {
    Element guess = game.method("record").getParameters().get(0);
    List<TreePath> lowerings = where(game.turn, node -> calls(node, "toLowerCase"));
    List<TreePath> asGiven = where(
        ofKind(
            before(game.turn, game.flow.changes(game.turn, Set.of(guess))), Tree.Kind.IDENTIFIER),
        node
        -> game.program.element(node) == guess
            && lowerings.stream().noneMatch(lowering -> Syntax.isInside(node, lowering.getLeaf())));
    return new Suspects()
        .orIf(!lowerings.isEmpty(), first(asGiven), "this uses the letter as it was given")
        .or(first(game.statementsOf("record")), "nothing before this makes the letter small");
  }

  /** The first statement of a guess that is no guard. */
  List<TreePath> firstWork() {
    return first(where(game.statementsOf("record"), statement -> !throwsAtOnce(statement)));
  }

  private Suspects wrongException(List<TreePath> guards) {
    return new Suspects().orIf(throwsFrom(guards) || failure.diagnosis().endsWith("-exception"),
        thrown, "this throws the exception that came out");
  }

  private boolean throwsFrom(List<TreePath> guards) {
    return !among(each(thrown, Nodes::testAround), guards).isEmpty();
  }

  /** Tests that throw, and then those that are made before the game is changed. */
  private List<TreePath> guardsOf(List<TreePath> code) {
    List<TreePath> tests = ofKind(code, Tree.Kind.IF);
    List<TreePath> early = among(tests, before(code, game.flow.changes(code, game.fields)));
    return both(where(tests, Refusals::throwsAtOnce),
        where(early, test -> !isInLoop(test) && !throwsAtOnce(test)));
  }

  private List<TreePath> reading(List<TreePath> tests, Set<Element> variables) {
    return where(tests,
        test -> !Collections.disjoint(game.flow.readBy(List.of(conditionOf(test))), variables));
  }

  private static boolean throwsAtOnce(TreePath test) {
    return contains(test,
        node
        -> is(node, Tree.Kind.THROW) && testAround(node) != null
            && testAround(node).getLeaf() == test.getLeaf());
  }
}
