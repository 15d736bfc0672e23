package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** Goes from the line that threw, or from a null, to the statement that made it so. */
final class Crashes {
  private final Game game;
  private final Failure failure;
  private final List<TreePath> onLine;

  /** The last argument is the nodes on the line that threw. */
  Crashes(Game game, Failure failure, List<TreePath> onLine) {
    this.game = game;
    this.failure = failure;
    this.onLine = onLine;
  }

  Suspects cause() {
    return new Suspects()
        .orIf(failure.check().matches("runs-cleanly|constructor-accepts"),
            each(ofKind(onLine, Tree.Kind.THROW), Nodes::testAround),
            "this test refuses a call that the rules allow")
        .or(threw("OutOfBounds") ? loopsThatGoTooFar() : List.of(),
            "this loop's last pass uses an index that is past the end",
            "The last index of a string or a list is one less than its length. What is the "
                + "largest index that this loop lets through?")
        .orIf(threw("ConcurrentModification"), changesUnderLoop(),
            "this changes the collection that the loop around it goes over");
  }

  /** For a field that was null, whichever check came upon it. */
  Suspects nullField() {
    Set<Element> unset = new HashSet<>();
    for (Element field : game.fields) {
      if (failure.exceptionMessage().contains("\"this." + Program.name(field) + "\" is null")) {
        unset.add(field);
      }
    }
    if (failure.returnedNull()) {
      unset.addAll(game.fieldsReadBy(failure.role()));
    }
    List<TreePath> settings =
        ofKind(game.flow.changes(game.start, unset), Tree.Kind.ASSIGNMENT, Tree.Kind.VARIABLE);
    List<TreePath> earlyEnds = where(ofKind(before(game.start, settings), Tree.Kind.RETURN),
        end -> end.getLeaf().toString().equals("return;"));
    List<TreePath> declarations = where(ofKind(game.start, Tree.Kind.VARIABLE),
        declared -> unset.contains(game.program.element(declared)));
    List<TreePath> lookups = where(game.flow.changes(game.turn, unset),
        change -> is(change, Tree.Kind.ASSIGNMENT) && contains(change, node -> calls(node, "get")));
    boolean neverSet = !failure.guessed() || game.flow.changes(game.turn, unset).isEmpty();
    return game.hiding(game.start, unset)
        .or(each(settings, Nodes::testAround), "a field gets its value only if this test allows")
        .orIf(!settings.isEmpty(), each(earlyEnds, Nodes::testAround),
            "this test ends the call before a field has its value")
        .or(settings.isEmpty() && neverSet ? declarations : List.of(),
            "this field has no value when the game starts",
            "A field is null until it is given a value. Where should this one get its first?")
        .orIf(failure.guessed(), lookups, "this can make the field null");
  }

  private boolean threw(String kind) {
    return failure.exception().contains(kind);
  }

  /** Loops around the line that go up to and including a length, with an index that it uses. */
  private List<TreePath> loopsThatGoTooFar() {
    List<TreePath> loops = new ArrayList<>();
    for (TreePath loop = loopAround(onLine.get(onLine.size() - 1)); loop != null;
         loop = loopAround(loop)) {
      Tree test = loop.getLeaf() instanceof ForLoopTree counted ? counted.getCondition()
          : loop.getLeaf() instanceof WhileLoopTree plain       ? plain.getCondition()
                                                                : null;
      TreePath bound = test == null ? null : Syntax.child(loop, test);
      if (bound != null && is(bound, Tree.Kind.LESS_THAN_EQUAL)
          && !contains(bound, node -> is(node, Tree.Kind.MINUS))
          && !Collections.disjoint(
              game.program.variablesIn(bound), game.program.variablesIn(onLine.get(0)))) {
        loops.add(loop);
      }
    }
    return first(loops);
  }

  private List<TreePath> changesUnderLoop() {
    for (TreePath loop : ofKind(onLine, Tree.Kind.ENHANCED_FOR_LOOP)) {
      Element over = game.flow.variableOf(
          Syntax.child(loop, ((EnhancedForLoopTree) loop.getLeaf()).getExpression()));
      if (over != null) {
        return ofKind(
            game.flow.changes(Syntax.within(loop), Set.of(over)), Tree.Kind.METHOD_INVOCATION);
      }
    }
    return List.of();
  }
}
