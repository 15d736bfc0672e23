package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.style.Syntax;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** Finds where a guess groups the words, chooses a family and keeps it. */
final class Families {
  private final Game game;
  private final Flow flow;
  private final Failure failure;

  Families(Game game, Failure failure) {
    this.game = game;
    this.flow = game.flow;
    this.failure = failure;
  }

  Suspects wrongFamily() {
    List<TreePath> narrowings = flow.changes(game.turn, game.words);
    List<TreePath> keys = flow.sourcesOf(
        each(puts(), put -> argumentsOf(put).get(0)), variable -> !variable.getKind().isField());
    List<TreePath> keySteps = where(flow.changes(keys, flow.readBy(keys)),
        step -> isInLoop(step) && !is(step, Tree.Kind.VARIABLE) && !isLoopControl(step));
    List<TreePath> choices = each(narrowings, Nodes::testAround);
    return new Suspects()
        .or(where(puts(), this::storesOneSet), "every family is given the same set here",
            "Putting a set into a map does not copy it. How many sets does this loop make, and how "
                + "many families are there?")
        .or(first(where(puts(), this::fillsOldMap)),
            "this map still holds the last guess's families",
            "The map outlives the guess. What is in it when the next guess begins?")
        .or(where(game.turn, this::comparesObjects), "this compares two strings as objects",
            "Two strings can have the same letters and still be different objects. Which of the "
                + "two does this comparison ask about?")
        .or(where(narrowings, this::removesByIndex), "this moves the later words down by one place",
            "After a removal the next word has the same index. Does the loop look at it?")
        .or(game.hiding(game.turn, game.words))
        .orIf(narrowings.isEmpty(), last(sizeTests()),
            "a family is chosen here, but no guess ever changes the words")
        .orIf(narrowings.isEmpty(), last(game.statementsOf("record")),
            "the guess ends here, and has not changed the words")
        .orIf(failure.isDiagnosed("family-loses-first-word", "family-keeps-one-word"), puts(),
            "a family is begun here")
        .orIf(failure.isDiagnosed(
                  "positions-ignored", "keeps-words-with-letter", "keeps-words-without-letter"),
            first(where(game.turn, this::looksForLetter)),
            "this asks only whether a word has the letter")
        .orIf(failure.isDiagnosed(
                  "words-never-narrowed", "words-narrowed-late", "miss-removes-nothing"),
            last(narrowings), "this should narrow the words at every guess")
        .or(Patterns.skippedLetters(game, keys))
        .orIf(failure.isDiagnosed("positions-ignored"), first(keySteps),
            "the key of a word's family is made here")
        .orIf(failure.diagnosis().isEmpty(), where(keySteps, this::addsNumber),
            "this can give two families the same key")
        .orIf(narrowings.size() > 1 || failure.diagnosis().isEmpty(),
            first(where(choices, test -> !isInLoop(test))), "this test decides which words remain")
        .or(first(sizeTests()), "this comparison chooses the family")
        .or(first(choices), "this test decides which words remain")
        .or(last(narrowings), "the words that remain are chosen here");
  }

  Suspects wrongTie() {
    List<TreePath> tests = sizeTests();
    List<TreePath> unordered = where(ofKind(both(game.turn, game.start), Tree.Kind.NEW_CLASS),
        made
        -> game.program.isA(game.program.type(made), "java.util.Map")
            && !game.program.isA(game.program.type(made), "java.util.SortedMap"));
    List<TreePath> onEqual =
        where(tests, test -> !is(test, Tree.Kind.GREATER_THAN, Tree.Kind.LESS_THAN));
    boolean firstStepIsRight =
        failure.isDiagnosed("ties-by-fewest-letters") && failure.tiesGoOnFromFewest();
    List<TreePath> afterSizes =
        among(game.turn.subList(before(game.turn, tests).size(), game.turn.size()), choosing());
    // Code that tests for a tie does not depend on the order of its map.
    return new Suspects()
        .orIf(firstStepIsRight, last(where(afterSizes, Families::decidesByPlace)),
            "this takes the last step in breaking a tie")
        .or(last(where(game.turn, node -> calls(node, "compareTo") && flow.calledBy(node) == null)),
            "this comparison decides between families of one size")
        .or(first(ofKind(tests, Tree.Kind.EQUAL_TO)), "this test handles families of one size")
        .orIf(!failure.isDiagnosed("ties-go-last", "ties-by-first-to-fill"), unordered,
            "this map decides in which order the families are met")
        .or(first(onEqual), "this comparison decides between families of one size")
        .or(first(tests), "this comparison decides between families of one size");
  }

  /** Where the guess depends on the level that the game was started at. */
  Suspects wrongForLevel() {
    Set<Element> levels = game.startParameter("difficulty");
    List<TreePath> reads = where(ofKind(game.turn, Tree.Kind.IDENTIFIER, Tree.Kind.MEMBER_SELECT),
        node
        -> game.fields.contains(flow.variableOf(node))
            && levels.stream().anyMatch(
                level -> level.asType().equals(flow.variableOf(node).asType())));
    return new Suspects()
        .orIf(!failure.isDiagnosed("difficulty-ignored"), ofKind(game.turn, Tree.Kind.REMAINDER),
            "this decides which guesses are the easier ones")
        .or(reads, "this decides what the level means for the guess");
  }

  /** The code of the methods that have a say in which family is kept. */
  private List<TreePath> choosing() {
    return where(game.turn, node -> {
      TreePath method = around(node, tree -> tree.getKind() == Tree.Kind.METHOD);
      return method == null || !flow.returnsOf(game.program.element(method)).isEmpty()
          || !flow.changes(Syntax.within(method), game.words).isEmpty();
    });
  }

  private static boolean decidesByPlace(TreePath node) {
    return is(node, Tree.Kind.IF, Tree.Kind.RETURN)
        && contains(is(node, Tree.Kind.IF) ? conditionOf(node) : node,
            part -> calls(part, "charAt", "indexOf", "lastIndexOf", "compareTo"));
  }

  /** Whether the step works a position into a number, or writes it into a text as digits. */
  private boolean addsNumber(TreePath step) {
    TreePath added = step.getLeaf() instanceof CompoundAssignmentTree sum
        ? Syntax.child(step, sum.getExpression())
        : step;
    return game.program.kind(added).isPrimitive()
        && !List.of(TypeKind.CHAR, TypeKind.BOOLEAN).contains(game.program.kind(added));
  }

  private List<TreePath> puts() {
    return where(game.turn,
        node
        -> calls(node, "put", "putIfAbsent", "computeIfAbsent", "merge")
            && flow.calledBy(node) == null && argumentsOf(node).size() > 1);
  }

  /** Comparisons of two numbers, neither of them a literal, of which one is a family's size. */
  private List<TreePath> sizeTests() {
    List<TreePath> tests = where(game.turn, this::comparesSizes);
    return both(where(tests, Nodes::isInLoop),
        both(where(game.turn, node -> calls(node, "max", "min", "sort")), tests));
  }

  private boolean comparesSizes(TreePath node) {
    if (!(node.getLeaf() instanceof BinaryTree test) || game.program.kind(node) != TypeKind.BOOLEAN
        || is(node, Tree.Kind.CONDITIONAL_AND, Tree.Kind.CONDITIONAL_OR) || isLoopControl(node)
        || List.of(Tree.Kind.INT_LITERAL, Tree.Kind.NULL_LITERAL)
               .contains(test.getRightOperand().getKind())) {
      return false;
    }
    return flow.sourcesOf(List.of(node), variable -> variable.asType().getKind() == TypeKind.INT)
        .stream()
        .anyMatch(part
            -> calls(part, "size") && !isLoopControl(part)
                || game.program.isA(game.program.type(part), "java.lang.Integer"));
  }

  private boolean storesOneSet(TreePath put) {
    TreePath value = argumentsOf(put).get(1);
    TreePath loop = loopAround(put);
    Element set = Syntax.isName(value.getLeaf()) ? flow.variableOf(value) : null;
    return loop != null && set != null && game.program.isCollection(set.asType())
        && !contains(loop,
            node
            -> is(node, Tree.Kind.ASSIGNMENT, Tree.Kind.VARIABLE)
                && (flow.changedBy(node) == set || game.program.element(node) == set));
  }

  /** In a loop that counts up, and does not step back. */
  private boolean removesByIndex(TreePath change) {
    TreePath loop = loopAround(change);
    return calls(change, "remove") && loop != null && is(loop, Tree.Kind.FOR_LOOP)
        && argumentsOf(change).stream().anyMatch(index -> game.program.kind(index) == TypeKind.INT)
        && !contains(loop,
            node
            -> is(node, Tree.Kind.POSTFIX_DECREMENT, Tree.Kind.PREFIX_DECREMENT,
                Tree.Kind.MINUS_ASSIGNMENT, Tree.Kind.MINUS));
  }

  private boolean fillsOldMap(TreePath put) {
    Element map = flow.changedBy(put);
    return game.fields.contains(map)
        && flow.changes(game.turn, Set.of(map))
               .stream()
               .noneMatch(change -> is(change, Tree.Kind.ASSIGNMENT) || calls(change, "clear"));
  }

  private boolean comparesObjects(TreePath node) {
    return is(node, Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO)
        && node.getLeaf() instanceof BinaryTree test
        && isText(Syntax.child(node, test.getLeftOperand()))
        && isText(Syntax.child(node, test.getRightOperand()))
        && !is(Syntax.child(node, test.getRightOperand()), Tree.Kind.STRING_LITERAL);
  }

  private boolean looksForLetter(TreePath node) {
    return calls(node, "contains", "indexOf") && isInLoop(node) && Syntax.receiver(node) != null
        && isText(Syntax.receiver(node));
  }

  private boolean isText(TreePath node) {
    return game.program.isA(game.program.type(node), "java.lang.String");
  }
}
