package hangjury.edits;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import hangjury.edits.Proposals.Edit;
import hangjury.edits.Proposals.Where;
import hangjury.edits.Work.Variable;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Proposes statements that may be missing from a block: one that resets, stores or notes a value.
 */
final class Additions {
  private final Work work;
  private final Proposals proposals;
  private final TreePath block;
  private final List<TreePath> statements;

  private Additions(Work work, Proposals proposals, TreePath block) {
    this.work = work;
    this.proposals = proposals;
    this.block = block;
    statements = ((BlockTree) block.getLeaf())
                     .getStatements()
                     .stream()
                     .map(statement -> new TreePath(block, statement))
                     .filter(work::isWritten)
                     .toList();
  }

  static void propose(Work work, Proposals proposals, TreePath block, boolean isOfApi) {
    Additions additions = new Additions(work, proposals, block);
    Tree owner = block.getParentPath().getLeaf();
    if (owner instanceof MethodTree method && !additions.isAccessor(method)) {
      if (isOfApi) {
        additions.atStart(method.getReturnType() == null);
      }
      additions.atEnd(true);
    } else if (owner instanceof IfTree test && !Guards.refuses(block.getParentPath())) {
      additions.atEnd(false);
      additions.keepingTheBest(Syntax.child(block.getParentPath(), test.getCondition()));
    } else if (Syntax.isLoop(owner) && !additions.statements.isEmpty()) {
      additions.atEachPass();
    }
  }

  /** A variable that only this loop uses may have been meant to be declared inside it. */
  private void atEachPass() {
    for (Variable local : work.variablesAt(block.getParentPath())) {
      TreePath declared = work.program.declaration(local.element());
      if (!local.isField() && declared != null
          && declared.getLeaf() instanceof VariableTree variable
          && variable.getInitializer() != null
          && declared.getParentPath().getLeaf() == block.getParentPath().getParentPath().getLeaf()
          && work.program.uses(local.element())
                 .stream()
                 .allMatch(use -> Syntax.isInside(use, block.getLeaf()))
          && work.mayAssign(local, block)
          && !work.text(declared, variable.getInitializer()).startsWith("{")) {
        proposals.put(proposals.edit("once", declared), Where.BEFORE, statements.get(0).getLeaf(),
            local.name() + " = " + work.text(declared, variable.getInitializer()) + ";");
      }
    }
  }

  private boolean isAccessor(MethodTree method) {
    return statements.isEmpty()
        || method.getParameters().isEmpty()
        && statements.stream().allMatch(
            one -> Guards.refuses(one) || one.getLeaf().getKind() == Tree.Kind.RETURN);
  }

  private void atStart(boolean ofConstructor) {
    TreePath first = statements.stream()
                         .filter(one -> !Guards.refuses(one))
                         .findFirst()
                         .orElse(statements.get(0));
    for (Variable variable : work.variablesAt(first)) {
      String reset = variable.isField() ? resetOf(variable) : "";
      TreePath declared = work.program.declaration(variable.element());
      // To reset a static field would hide that games share it.
      if (!reset.isEmpty() && !variable.element().getModifiers().contains(Modifier.STATIC)) {
        boolean isUnset = ofConstructor && !variable.type().getKind().isPrimitive()
            && ((VariableTree) declared.getLeaf()).getInitializer() == null;

        proposals.put(isUnset
                ? proposals.edit("unset", declared)
                : proposals.edit("not-reset", first, Program.name(variable.element())),
            Where.BEFORE, first.getLeaf(), reset);
      } else if (variable.is(TypeKind.CHAR) && !variable.isField()) {
        lowering(variable);
      }
    }
  }

  private String resetOf(Variable field) {
    if (work.program.isCollection(field.type())) {
      String name = field.name();
      return field.isFinal() ? name + ".clear();"
                             : name + " = new " + work.classFor(field.type()) + "<>();";
    }
    return field.isFinal()           ? ""
        : field.is(TypeKind.INT)     ? field.name() + " = 0;"
        : field.is(TypeKind.BOOLEAN) ? field.name() + " = false;"
        : work.isText(field.type())  ? field.name() + " = \"\";"
                                     : "";
  }

  /** As if the method began by making its letter small. If it does, a later use is to blame. */
  private void lowering(Variable letter) {
    List<Tree> reads = work.readsOf(letter.element(), block);
    TreePath blamed =
        Syntax.within(block)
            .stream()
            .filter(use
                -> reads.contains(use.getLeaf()) && work.text(block).contains("toLowerCase")
                    && !work.text(use.getParentPath()).contains("toLowerCase"))
            .findFirst()
            .orElse(statements.get(0));
    Edit edit = proposals.edit("capital", blamed);
    String lowered = "Character.toLowerCase(" + letter.name() + ")";
    reads.forEach(read -> proposals.put(edit, Where.INSTEAD, read, lowered));
  }

  /** Only the method's own block may change a field in every way. */
  private void atEnd(boolean ofMethod) {
    TreePath last = statements.isEmpty() ? block : statements.get(statements.size() - 1);
    boolean isOpen = EditedCopy.hasOpenEnd(block);
    List<Variable> variables = isOpen ? work.variablesAtEndOf(block) : work.variablesAt(last);
    List<String> missing = new ArrayList<>();
    if (ofMethod) {
      work.callsAt(block, "void").forEach(call -> missing.add(call + ";"));
    } else if (isOpen
        && block.getParentPath().getParentPath().getParentPath().getLeaf()
                instanceof ForLoopTree loop
        && loop.getCondition() != null) {
      missing.add("break;");
    }
    for (Variable target : variables) {
      // An empty block may have been meant to change anything.
      if (target.isField() || statements.isEmpty()) {
        missing.addAll(changesTo(target, variables, ofMethod));
      }
    }
    for (String statement : missing.stream().filter(text -> !text.isEmpty()).toList()) {
      proposals.put(proposals.edit("missing-statement", last), isOpen ? Where.AT_END : Where.BEFORE,
          (isOpen ? block : last).getLeaf(), statement);
    }
  }

  private List<String> changesTo(Variable target, List<Variable> variables, boolean ofMethod) {
    List<String> changes = new ArrayList<>();
    boolean isNeverSet =
        ofMethod && !target.isFinal() && work.changesOf(target.element(), block).isEmpty();
    for (Variable source : variables) {
      if (!source.isField() && source != target) {
        changes.add(storing(source, target));
      }
      if (isNeverSet) {
        variables.forEach(key -> changes.add(lookingUp(source, key, target)));
      }
    }
    if (!ofMethod && !target.isFinal() && target.is(TypeKind.INT)) {
      changes.add(target.name() + (target.isField() ? "--;" : "++;"));
    }
    return changes;
  }

  private String storing(Variable local, Variable field) {
    if (!field.isFinal() && work.fits(local.type(), field.type())) {
      return field.name() + " = " + local.name() + ";";
    }
    boolean holdsIt = work.program.isA(field.type(), "java.util.Collection")
        && ((DeclaredType) field.type())
               .getTypeArguments()
               .stream()
               .anyMatch(item -> work.types.isAssignable(local.type(), item));
    return holdsIt ? field.name() + ".add(" + local.name() + ");" : "";
  }

  private String lookingUp(Variable map, Variable key, Variable field) {
    List<? extends TypeMirror> held = work.program.isA(map.type(), "java.util.Map")
        ? ((DeclaredType) map.type()).getTypeArguments()
        : List.of();
    return held.size() == 2 && work.program.isCollection(field.type())
            && work.fits(key.type(), held.get(0)) && work.fits(held.get(1), field.type())
        ? field.name() + " = " + map.name() + ".get(" + key.name() + ");"
        : "";
  }

  /** For `if (size > best)`, whose block may not raise `best`. */
  private void keepingTheBest(TreePath condition) {
    if (!(condition.getLeaf() instanceof BinaryTree test) || !EditedCopy.hasOpenEnd(block)) {
      return;
    }
    for (boolean toLeft : List.of(true, false)) {
      TreePath best =
          Syntax.child(condition, toLeft ? test.getLeftOperand() : test.getRightOperand());
      TreePath size =
          Syntax.child(condition, toLeft ? test.getRightOperand() : test.getLeftOperand());
      Element variable =
          best.getLeaf().getKind() == Tree.Kind.IDENTIFIER ? work.program.element(best) : null;
      if (variable != null && work.program.kind(best) == TypeKind.INT
          && work.program.kind(size) == TypeKind.INT && test.getKind() != Tree.Kind.EQUAL_TO
          && size.getLeaf().getKind() != Tree.Kind.INT_LITERAL) {
        proposals.put(proposals.edit("stale-best", condition), Where.AT_END, block.getLeaf(),
            Program.name(variable) + " = " + work.text(size) + ";");
      }
    }
  }
}
