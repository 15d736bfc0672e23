package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/** Finds faults in how the game's state is begun, kept and handed out. */
final class State {
  private final Game game;
  private final Flow flow;
  private final Failure failure;
  /** That of the call which went wrong. */
  private final String role;

  State(Game game, Failure failure) {
    this.game = game;
    this.flow = game.flow;
    this.failure = failure;
    role = failure.role();
  }

  Suspects atStart() {
    Set<Element> wrong =
        role.equals("construct") || role.equals("start") ? game.words : game.fieldsReadBy(role);
    List<TreePath> changes = flow.changes(game.start, wrong);
    return game.hiding(game.start, wrong)
        .or(each(changes, Nodes::testAround), "this test decides what the game starts with")
        .or(last(changes), "the game gets its first value here")
        .or(where(ofKind(game.start, Tree.Kind.VARIABLE),
                declared -> wrong.contains(game.program.element(declared))),
            "this field has no value when the game starts")
        .or(result());
  }

  /** For an accessor that gives a new object each time. */
  Suspects notStored() {
    List<TreePath> returns = failure.isDiagnosed("both-sets-copied")
        ? both(game.returnsOf("words"), game.returnsOf("guesses"))
        : game.returnsOf(role);
    return new Suspects()
        .or(where(returns, game::makesItsValue), "what this returns is made anew at each call")
        .or(flow.changes(game.runBy(role), game.fields), "this makes it anew at each call");
  }

  Suspects unsorted() {
    List<TreePath> sources = flow.sourcesOf(game.returnsOf(role),
        variable -> !variable.asType().toString().matches("[a-z]+|java.lang.String\\w*"));
    String elements = role.equals("guesses") ? "<java.lang.Character>" : "<java.lang.String>";
    List<TreePath> unordered = where(sources,
        node
        -> (is(node, Tree.Kind.NEW_CLASS) || calls(node, "toSet"))
            && !game.program.isA(game.program.type(node), "java.util.SortedSet")
            && game.program.type(node).toString().contains(elements)
            && !game.program.isA(game.program.type(node), "java.util.Map"));
    List<TreePath> ran = both(game.runBy(role), failure.guessed() ? game.turn : game.start);
    String reason = "the collection that is made here does not keep itself sorted";
    return new Suspects().or(both(among(unordered, ran), unordered), reason);
  }

  Suspects changedByLooking() {
    Suspects suspects = new Suspects();
    for (String accessor :
        List.of("pattern", "words", "guesses", "guesses-left", "word-count", "any-word")) {
      suspects.or(flow.changes(game.runBy(accessor), game.fields),
          "this changes the game in a method that should only report on it");
    }
    return suspects;
  }

  Suspects shared() {
    return new Suspects().or(where(ofKind(game.start, Tree.Kind.VARIABLE), declared -> {
      Element field = game.program.element(declared);
      return field.getModifiers().contains(Modifier.STATIC)
          && flow.changes(flow.all, Set.of(field))
                 .stream()
                 .anyMatch(change -> !is(change, Tree.Kind.VARIABLE));
    }), "all games share this field");
  }

  Suspects callersDictionary() {
    Set<Element> given = game.startParameter("dictionary");
    List<TreePath> aliases = where(ofKind(game.start, Tree.Kind.ASSIGNMENT),
        node
        -> !contains(node, part -> is(part, Tree.Kind.NEW_CLASS, Tree.Kind.METHOD_INVOCATION))
            && !Collections.disjoint(game.program.variablesIn(node), given));
    List<TreePath> removals = where(game.start, node -> calls(node, "remove", "removeIf"));
    return new Suspects()
        .or(flow.changes(game.start, given), "this changes the caller's collection")
        .or(aliases, "this keeps the caller's own collection")
        .or(removals, "this may take words out of the caller's collection");
  }

  /** For a query that a course adds, such as the number of words of a length. */
  Suspects answer() {
    List<TreePath> code = game.runBy(role);
    List<TreePath> readsOfTheGame =
        where(ofKind(code, Tree.Kind.IDENTIFIER, Tree.Kind.MEMBER_SELECT),
            node
            -> game.fields.contains(flow.variableOf(node))
                && !flow.changes(game.turn, Set.of(flow.variableOf(node))).isEmpty());
    return new Suspects()
        .orIf(failure.isDiagnosed("counts-remaining-words"), first(readsOfTheGame),
            "this reads a field that the guesses change")
        .or(result())
        .or(first(where(ofKind(code, Tree.Kind.IF), Nodes::isInLoop)),
            "this test decides the answer")
        .or(last(game.returnsOf(role)), "the answer is made here");
  }

  /** For a query that has one way out. */
  private Suspects result() {
    List<TreePath> returns = game.returnsOf(role);
    return new Suspects().orIf(
        returns.size() == 1 && game.statementsOf(role).size() <= 2 && !role.equals("record"),
        returns, "the answer is made here");
  }
}
