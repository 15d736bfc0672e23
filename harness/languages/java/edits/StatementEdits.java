package hangjury.edits;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import hangjury.edits.Proposals.Edit;
import hangjury.edits.Proposals.Where;
import hangjury.edits.Work.Variable;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Proposes to take out, change, move or put under a test each statement that the student wrote. */
final class StatementEdits {
  private static final int FURTHEST_MOVE = 6;
  private static final int MOST_REPEATS = 30;

  private final Work work;
  private final Program program;
  private final Proposals proposals;
  private final TreePath node;

  private StatementEdits(Work work, Proposals proposals, TreePath node) {
    this.work = work;
    this.proposals = proposals;
    this.node = node;
    program = work.program;
  }

  static void propose(Work work, Proposals proposals, TreePath node) {
    StatementEdits edits = new StatementEdits(work, proposals, node);
    Tree tree = node.getLeaf();
    proposals.put(proposals.edit("none", node), Where.BEFORE, tree, "");
    if (tree instanceof ExpressionStatementTree statement) {
      edits.ofAction(Syntax.child(node, statement.getExpression()));
    } else if (tree instanceof VariableTree local && local.getInitializer() != null) {
      edits.ofHiding(work.program.element(node));
    } else if (tree.getKind() == Tree.Kind.BREAK || tree.getKind() == Tree.Kind.CONTINUE) {
      proposals.replace("needless-statement", node, "");
    } else if (tree instanceof IfTree && Guards.refuses(node)) {
      edits.move();
    } else if (tree instanceof IfTree test && test.getElseStatement() == null) {
      edits.repeat(test);
    } else if (tree instanceof ForLoopTree loop) {
      edits.reverse(loop);
    }
  }

  private void ofAction(TreePath action) {
    TreePath target = Syntax.target(action);
    Element changed = target == null ? null : program.element(target);
    List<Variable> variables = work.variablesAt(node);
    if (changed != null
        && (changed.getModifiers().contains(Modifier.FINAL)
            || variables.stream().noneMatch(variable -> variable.element() == changed))) {
      return; // The compiler counts on this to give the variable a value.
    }
    boolean prints = work.text(action).matches("System\\.(out|err)\\..*");
    boolean isSideEffect =
        changed != null && changed.getKind().isField() && Work.isInAccessor(node);
    proposals.replace(prints ? "prints"
            : isSideEffect   ? "side-effect"
                             : "needless-statement",
        node, "");
    CollectionEdits.propose(work, proposals, action);
    if (target != null) {
      ofChange(action, work.text(target));
      ofHiding(changed);
    }
    TreePath receiver = Syntax.receiver(action);
    if (receiver != null && Syntax.isName(receiver.getLeaf()) && work.isText(program.type(action))
        && work.isText(program.type(receiver))) {
      proposals.replace("discarded", node, work.text(receiver) + " = " + work.text(node));
    }
    if (action.getLeaf() instanceof MethodInvocationTree
        && program.declaration(program.element(action)) != null) {
      variables.stream()
          .filter(one -> work.fits(program.type(action), one.type()) && work.mayAssign(one, node))
          .limit(2)
          .forEach(one -> proposals.replace("unused", node, one.name() + " = " + work.text(node)));
    }
    if (changed != null && changed.getKind().isField()
        && !(action.getLeaf() instanceof AssignmentTree)) {
      variables.stream()
          .filter(one -> one.is(TypeKind.INT) && !one.isField())
          .limit(2)
          .forEach(count
              -> proposals.replace(
                  "unconditional", node, "if (" + count.name() + " == 0) " + work.text(node)));
    }
    move();
  }

  private void ofChange(TreePath action, String target) {
    Tree.Kind kind = action.getLeaf().getKind();
    boolean isNumber = program.kind(action) == TypeKind.INT;
    if (action.getLeaf() instanceof CompoundAssignmentTree change) {
      String value = work.text(action, change.getExpression());
      if (isNumber) {
        proposals.replace("arithmetic", node,
            target + (kind == Tree.Kind.PLUS_ASSIGNMENT ? " -= " : " += ") + value + ";");
      }
      proposals.replace("arithmetic", node,
          target + " = " + (work.isText(program.type(action)) ? "\"\" + " : "") + "(" + value
              + ");");
    } else if (action.getLeaf() instanceof AssignmentTree change) {
      if (isNumber || work.isText(program.type(action))) {
        proposals.replace(
            "arithmetic", node, target + " += " + work.text(action, change.getExpression()) + ";");
      }
    } else {
      boolean adds = kind == Tree.Kind.POSTFIX_INCREMENT || kind == Tree.Kind.PREFIX_INCREMENT;
      proposals.replace("arithmetic", node, target + (adds ? "--;" : "++;"));
    }
  }

  /** For an `if` that tests what `indexOf` found: as if it went on to the later places too. */
  private void repeat(IfTree test) {
    Set<Element> tested = program.variablesIn(Syntax.child(node, test.getCondition()));
    for (Variable index : work.variablesAt(node)) {
      TreePath declared =
          tested.contains(index.element()) ? program.declaration(index.element()) : null;
      if (declared != null && work.text(declared).matches("int \\w+ ?= ?\\w+\\.indexOf\\(\\w+\\);")
          && work.mayAssign(index, node)) {
        String next = work.text(declared)
                          .substring("int ".length())
                          .replace(");", ", " + index.name() + " + 1)");
        proposals.replace("once", node,
            "for (int pass$ = 0; pass$++ < %d && %s; %s) %s".formatted(MOST_REPEATS,
                work.text(node, test.getCondition()),
                work.changesOf(index.element(), node).isEmpty() ? next : "",
                work.text(node, test.getThenStatement())));
      }
    }
  }

  /** For `for (int i = 0; i < n; ...)`: as if it went from the other end. */
  private void reverse(ForLoopTree loop) {
    if (loop.getInitializer().size() != 1
        || !(loop.getInitializer().get(0) instanceof VariableTree index)
        || program.kind(new TreePath(node, index)) != TypeKind.INT
        || !Syntax.isNumber(index.getInitializer(), 0)
        || !(loop.getCondition() instanceof BinaryTree bound)
        || bound.getKind() != Tree.Kind.LESS_THAN) {
      return;
    }
    Edit edit = proposals.edit("direction", node);
    String mirrored = "(" + work.text(node, bound.getRightOperand()) + ") - 1 - " + index.getName();
    work.readsOf(
            program.element(new TreePath(node, index)), new TreePath(node, loop.getStatement()))
        .forEach(read -> proposals.put(edit, Where.INSTEAD, read, mirrored));
  }

  /** For a local variable that gets the value which was meant for the field of its name. */
  private void ofHiding(Element local) {
    for (Variable field : work.variablesAt(node)) {
      if (local != null && !local.getKind().isField() && field.isField() && !field.isFinal()
          && Program.name(field.element()).equals(Program.name(local))) {
        proposals.put(proposals.edit("hidden-field", node), Where.AFTER, node.getLeaf(),
            field.name() + " = " + Program.name(local) + ";");
      }
    }
  }

  /** To the other places in its block, and to either side of the statement around that. */
  private void move() {
    TreePath parent = node.getParentPath();
    if (parent.getLeaf() instanceof IfTree
        && parent.getParentPath().getLeaf() instanceof BlockTree) {
      Edit edit = proposals.edit("misplaced", node);
      proposals.put(edit, Where.INSTEAD, node.getLeaf(), "");
      proposals.put(edit, Where.AFTER, parent.getLeaf(), work.text(node));
    }
    if (!(parent.getLeaf() instanceof BlockTree block)) {
      return;
    }
    int index = block.getStatements().indexOf(node.getLeaf());
    for (int place = Math.max(0, index - FURTHEST_MOVE); place <= index + FURTHEST_MOVE; place++) {
      if (place != index && place != index + 1) {
        moveTo(parent, place);
      }
    }
    TreePath owner = parent.getParentPath();
    if (owner.getParentPath().getLeaf() instanceof BlockTree outer) {
      int place = outer.getStatements().indexOf(owner.getLeaf());
      moveTo(owner.getParentPath(), place);
      moveTo(owner.getParentPath(), place + 1);
    }
  }

  private void moveTo(TreePath block, int place) {
    List<? extends StatementTree> statements = ((BlockTree) block.getLeaf()).getStatements();
    if (place > statements.size()) {
      return;
    }
    List<Variable> there = place == statements.size()
        ? work.variablesAtEndOf(block)
        : work.variablesAt(new TreePath(block, statements.get(place)));
    Set<Element> needed = program.variablesIn(node);
    needed.removeIf(variable -> variable.getKind().isField());
    there.forEach(variable -> needed.remove(variable.element()));
    if (needed.isEmpty() && (place < statements.size() || EditedCopy.hasOpenEnd(block))) {
      Edit edit = proposals.edit("misplaced", blamedForMove(block, place));
      proposals.put(edit, Where.INSTEAD, node.getLeaf(), "");
      boolean isAtEnd = place == statements.size();
      proposals.put(edit, isAtEnd ? Where.AT_END : Where.BEFORE,
          isAtEnd ? block.getLeaf() : statements.get(place), work.text(node));
    }
  }

  /** A loop that needs what a later helper does is the one that runs too early. */
  private TreePath blamedForMove(TreePath block, int place) {
    List<? extends StatementTree> statements = ((BlockTree) block.getLeaf()).getStatements();
    int index = statements.indexOf(node.getLeaf());
    boolean callsHelper = node.getLeaf() instanceof ExpressionStatementTree statement
        && statement.getExpression() instanceof MethodInvocationTree call
        && program.declaration(program.element(new TreePath(node, call))) != null;
    return callsHelper && place < index && Syntax.isLoop(statements.get(index - 1))
        ? new TreePath(block, statements.get(index - 1))
        : node;
  }
}
