package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import hangjury.style.Syntax;
import java.util.List;
import javax.lang.model.type.TypeKind;

/** Follows a wrong pattern back to the statements that built it. */
final class Patterns {
  private final Game game;
  private final Failure failure;
  /** What the pattern is made of, in the part of the game that went wrong. */
  private final List<TreePath> sources;

  Patterns(Game game, Failure failure) {
    this.game = game;
    this.failure = failure;
    List<TreePath> ran = both(game.runBy("pattern"), failure.guessed() ? game.turn : game.start);
    sources = among(ran,
        game.flow.sourcesOf(
            game.returnsOf("pattern"), variable -> variable.asType().getKind() != TypeKind.INT));
  }

  Suspects spacing() {
    List<TreePath> spaces = where(sources, node -> game.flow.constantText(node).contains(" "));
    return new Suspects()
        .orIf(failure.isDiagnosed("spacing-grows"),
            game.flow.changes(game.runBy("pattern"), game.fields),
            "this changes the pattern each time it is asked for")
        .or(where(spaces, Nodes::isInLoop), "the pattern gets its spaces here")
        .or(spaces, "the pattern gets its spaces here")
        .or(where(blanks(), Nodes::isInLoop), "the pattern is put together here, with no space")
        .or(blanks(), "the pattern is put together here, with no space")
        .or(where(appends(), Nodes::isInLoop), "the pattern is put together here")
        .togetherWith(rebuilding(), "a guess builds or reads the pattern here, letter by letter");
  }

  /** What a guess does to the pattern that depends on where its letters stand. */
  private List<TreePath> rebuilding() {
    List<TreePath> all = among(game.turn,
        game.flow.sourcesOf(
            game.returnsOf("pattern"), variable -> variable.asType().getKind() != TypeKind.INT));
    return where(all,
        node
        -> isAppend(node) && isInLoop(node)
            || calls(node, "charAt") && game.pattern.contains(game.flow.variableOf(node)));
  }

  Suspects letters() {
    if (!failure.guessed()) {
      List<TreePath> repeated = where(blanks(), Nodes::isInLoop);
      return game.hiding(game.start, game.pattern)
          .orIf(failure.isDiagnosed("wrong-blank"), blanks(), "the blanks are written here")
          .or(each(repeated, Nodes::loopAround), "this loop decides how many blanks there are")
          .or(blanks(), "the first pattern is made here");
    }
    List<TreePath> updates = game.flow.changes(game.turn, game.pattern);
    boolean neverSet = updates.isEmpty() && !game.pattern.isEmpty();
    return game.hiding(game.turn, game.pattern)
        .or(discardedText(), "the result of this call is thrown away",
            "A String never changes: its methods return a new one. What becomes of it here?")
        .orIf(neverSet, last(game.flow.changes(game.turn, game.words)),
            "the words are narrowed here, but no guess ever changes the pattern")
        .orIf(neverSet, last(game.statementsOf("record")),
            "the guess ends here, and has not changed the pattern")
        .orIf(failure.isDiagnosed("earlier-letters-forgotten", "wrong-blank"), blanks(),
            "this writes a blank into the new pattern")
        .orIf(failure.isDiagnosed("first-occurrence-only"),
            both(where(sources, node -> calls(node, "indexOf", "replaceFirst")),
                both(ofKind(game.turn, Tree.Kind.BREAK),
                    where(game.turn, node -> calls(node, "indexOf")))),
            "this stops at the letter's first place")
        .or(skippedLetters(game, sources))
        .orIf(failure.isDiagnosed("earlier-letters-forgotten"),
            first(where(appends(), Nodes::isInLoop)), "the new pattern is put together here")
        .or(last(updates), "the pattern gets its new value here")
        .or(each(appends(), Nodes::testAround), "this test decides which letters are shown");
  }

  /** Loops around the nodes that go over a text, but leave out its first or its last letter. */
  static Suspects skippedLetters(Game game, List<TreePath> nodes) {
    List<TreePath> loops =
        among(ofKind(game.turn, Tree.Kind.FOR_LOOP), each(nodes, Nodes::loopAround));
    return new Suspects().or(
        where(loops, Patterns::skipsAnEnd), "this loop does not visit every position");
  }

  private static boolean skipsAnEnd(TreePath node) {
    ForLoopTree loop = (ForLoopTree) node.getLeaf();
    boolean startsLate = loop.getInitializer().stream().anyMatch(
        start -> start instanceof VariableTree index && Syntax.isNumber(index.getInitializer(), 1));
    boolean endsEarly = loop.getCondition() instanceof BinaryTree bound
        && bound.getKind() == Tree.Kind.LESS_THAN
        && bound.getRightOperand().getKind() == Tree.Kind.MINUS;
    // A fencepost loop leaves that letter to a statement beside it.
    TreePath block = node.getParentPath();
    boolean fencepost = contains(block,
        other
        -> calls(other, "charAt") && !Syntax.isInside(other, loop)
            && (loopAround(other) == null || Syntax.isInside(node, loopAround(other).getLeaf())));
    return (startsLate || endsEarly) && !fencepost && contains(node, part -> calls(part, "charAt"));
  }

  private List<TreePath> blanks() {
    return where(sources, node -> game.flow.constantText(node).matches(" *[^ \\w] *| *_ *"));
  }

  private List<TreePath> appends() {
    return where(sources, this::isAppend);
  }

  private boolean isAppend(TreePath node) {
    return calls(node, "append", "setCharAt")
        || is(node, Tree.Kind.PLUS, Tree.Kind.PLUS_ASSIGNMENT)
        && game.program.isA(game.program.type(node), "java.lang.String");
  }

  private List<TreePath> discardedText() {
    return where(game.turn,
        node
        -> is(node.getParentPath(), Tree.Kind.EXPRESSION_STATEMENT) && Syntax.receiver(node) != null
            && game.program.isA(game.program.type(Syntax.receiver(node)), "java.lang.String"));
  }
}
