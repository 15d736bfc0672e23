package hangjury.edits;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.compiler.Compilation;
import hangjury.compiler.Edits;
import hangjury.compiler.Source;
import hangjury.edits.Proposals.Code;
import hangjury.edits.Proposals.Where;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * A copy of the work that holds all the edits which the search may try, each behind a test of the
 * {@link Selector}. So it is compiled once. With no edit on it behaves as the work does, but for
 * ending an endless loop. Its lines keep their numbers.
 *
 * <pre>
 * size > best    becomes    (on$[7] ? size >= best : on$[8] ? size < best : size > best)
 * left--;        becomes    {ran$[9] = true; if (on$[10]) {} else left--;}
 * </pre>
 */
public final class EditedCopy {
  static final String SELECTOR = Selector.class.getName();

  /** Comments around the code of each edit, by which a compiler's error is traced to it. */
  private static final String OPENING = "/*<";
  private static final String CLOSING = "/*>*/";

  /** What stands around the test of an edit and its code. */
  private record Form(String start, String middle, String end) {}

  private static final Form CHOICE = new Form("", " ? (", ") :");
  private static final Form ADDITION = new Form("if (", ") {", "}");
  private static final Form REPLACEMENT = new Form("if (", ") {", "} else ");

  private final Compilation run;
  private final List<Source> sources;
  private final Work work;
  private final Proposals proposals = new Proposals();
  private final List<TreePath> running = new ArrayList<>();
  private final Api api;
  private final Guards guards;

  /** The run must have been analyzed without errors. */
  public EditedCopy(Compilation run, List<Source> sources, Program program, Api api) {
    this.run = run;
    this.sources = sources;
    this.api = api;
    work = new Work(run, sources, program);
    guards = new Guards(work, proposals, exceptions());
    run.units.forEach(unit -> propose(new TreePath(unit), false));
    if (api.member("pattern") != null) {
      Spacing.propose(work, proposals, running, api.member("pattern").name());
    }
  }

  /** Sends "edit KIND FILE LINE SUBJECT" for each edit, in the order of their numbers. */
  public void sendEdits(Channel channel) {
    for (Proposals.Edit edit : proposals.edits) {
      channel.begin("edit").add(edit.kind());
      channel.add(edit.at().getCompilationUnit().getSourceFile().getName());
      channel.add(work.line(edit.at())).add(edit.subject()).end();
    }
  }

  public List<Source> sources() {
    List<Source> copies = new ArrayList<>();
    for (CompilationUnitTree unit : run.units) {
      Edits text = new Edits();
      if (!unit.getTypeDecls().isEmpty()) {
        text.insert(
            run.start(unit, unit.getTypeDecls().get(0)), "import static " + SELECTOR + ".*;");
      }
      write(new TreePath(unit), text);
      Source source = sources.get(copies.size());
      copies.add(source.withText(text.appliedTo(source.text())));
    }
    return copies;
  }

  /**
   * Withdraws the edit in which the error lies, or else all on its line. False if there is none.
   */
  public boolean withdrawEditAt(Diagnostic<?> error) {
    Source copy = (Source) error.getSource();
    String text = copy.text();
    int start = text.lastIndexOf(OPENING, (int) error.getPosition());
    if (start >= 0 && text.indexOf(CLOSING, start) >= error.getPosition()) {
      int number = Integer.parseInt(text, start + OPENING.length(), text.indexOf("*/", start), 10);
      Tree place = proposals.edits.get(number - 1).at().getLeaf();
      // The compiler reports only the first of those that share an expression.
      return proposals.withdraw(edit
          -> edit.number() == number
              || place instanceof ExpressionTree && edit.at().getLeaf() == place);
    }
    return proposals.withdraw(edit
        -> !edit.kind().equals("none") && work.line(edit.at()) == error.getLineNumber()
            && edit.at().getCompilationUnit().getSourceFile().getName().equals(copy.getName()));
  }

  /** Whether the compiler surely lets a statement follow the last of a block. */
  static boolean hasOpenEnd(TreePath block) {
    return isOpen((BlockTree) block.getLeaf());
  }

  private static boolean isOpen(StatementTree statement) {
    if (statement instanceof BlockTree block) {
      return block.getStatements().isEmpty()
          || isOpen(block.getStatements().get(block.getStatements().size() - 1));
    } else if (statement instanceof IfTree test) {
      return test.getElseStatement() == null || isOpen(test.getThenStatement())
          || isOpen(test.getElseStatement());
    } else if (statement instanceof ForLoopTree loop) {
      return loop.getCondition() != null;
    } else if (statement instanceof WhileLoopTree loop) {
      return !loop.getCondition().toString().equals("(true)");
    }
    return statement instanceof ExpressionStatementTree || statement instanceof VariableTree
        || statement.getKind() == Tree.Kind.ENHANCED_FOR_LOOP;
  }

  private List<String> exceptions() {
    List<String> made =
        new ArrayList<>(List.of("new IllegalArgumentException()", "new IllegalStateException()"));
    for (CompilationUnitTree unit : run.units) {
      for (Tree tree : unit.getTypeDecls()) {
        if (work.program.element(new TreePath(new TreePath(unit), tree)) instanceof TypeElement type
            && api.refusals().contains(Program.name(type))) {
          boolean takesNothing =
              ElementFilter.constructorsIn(type.getEnclosedElements())
                  .stream()
                  .anyMatch(constructor -> constructor.getParameters().isEmpty());
          made.add("new " + type + (takesNothing ? "()" : "(\"\")"));
        }
      }
    }
    // A course with exceptions of its own has no use for the library's.
    return made.size() > 2 ? made.subList(2, made.size()) : made;
  }

  /** `runs` says whether the node is within code that a game runs anew. */
  private void propose(TreePath node, boolean runs) {
    Tree tree = node.getLeaf();
    if (tree instanceof VariableTree && isSharedByGames(node)) {
      proposals.edit("shared-field", node); // No code can make it an instance's as it runs.
    }
    if (isLeftAlone(node)) {
      return;
    }
    if (runs) {
      running.add(node);
    }
    if (runs && isStatement(node)) {
      StatementEdits.propose(work, proposals, node);
    } else if (runs && tree instanceof ExpressionTree) {
      ExpressionEdits.propose(work, proposals, node);
    } else if (runs && tree instanceof BlockTree) {
      Additions.propose(work, proposals, node, isOfApi(node.getParentPath()));
      if (isOfApi(node.getParentPath())) {
        guards.proposeIn(node);
      }
    }
    guards.proposeAt(node);
    boolean opensCode = tree instanceof MethodTree || tree instanceof VariableTree;
    for (TreePath child : childrenOf(node)) {
      propose(child, runs || opensCode);
    }
  }

  private boolean isSharedByGames(TreePath declaration) {
    Element variable = work.program.element(declaration);
    return variable.getModifiers().contains(Modifier.STATIC)
        && (work.program.isCollection(variable.asType())
            || !work.changesOf(variable, declaration.getParentPath()).isEmpty());
  }

  private boolean isLeftAlone(TreePath node) {
    Tree tree = node.getLeaf();
    Tree parent = node.getParentPath() == null ? null : node.getParentPath().getLeaf();
    if (parent == null) {
      return false;
    }
    Element declared = tree instanceof MethodTree || tree instanceof VariableTree
        ? work.program.element(node)
        : null;
    boolean isOutsideGames = declared != null && declared.getModifiers().contains(Modifier.STATIC)
        && (tree instanceof VariableTree || Program.name(declared).equals("main"));
    return !work.isWritten(node) || isOutsideGames || tree.getKind() == Tree.Kind.MODIFIERS
        || tree.getKind() == Tree.Kind.SWITCH_EXPRESSION
        || parent instanceof CaseTree label
        && (tree instanceof ExpressionTree || label.getStatements() == null)
        || tree instanceof ExpressionStatementTree
        && work.text(node).matches("(this|super) *\\(.*");
  }

  /** Whether it is a statement in front of which another may be put. */
  private static boolean isStatement(TreePath node) {
    Tree tree = node.getLeaf();
    Tree parent = node.getParentPath().getLeaf();
    return tree instanceof StatementTree && !(tree instanceof BlockTree)
        && tree.getKind() != Tree.Kind.CLASS
        && (parent instanceof BlockTree || parent instanceof CaseTree
            || !(tree instanceof VariableTree)
                && (parent instanceof IfTree || bodyOf(parent) == tree));
  }

  private boolean isOfApi(TreePath node) {
    return node.getLeaf() instanceof MethodTree method
        && api.members().stream().anyMatch(member
            -> member.isConstructor()
                ? method.getReturnType() == null && node.getCompilationUnit() == run.units.get(0)
                : method.getName().contentEquals(member.name())
                    && !member.role().matches("words|guesses.*"));
  }

  /** Null unless the tree is a loop. */
  private static Tree bodyOf(Tree tree) {
    return tree instanceof ForLoopTree counted     ? counted.getStatement()
        : tree instanceof WhileLoopTree plain      ? plain.getStatement()
        : tree instanceof DoWhileLoopTree late     ? late.getStatement()
        : tree instanceof EnhancedForLoopTree each ? each.getStatement()
                                                   : null;
  }

  private static List<TreePath> childrenOf(TreePath node) {
    List<TreePath> children = new ArrayList<>();
    node.getLeaf().accept(new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree child, Void unused) {
        if (child != null) {
          children.add(new TreePath(node, child));
        }
        return null;
      }
    }, null);
    return children;
  }

  private void write(TreePath node, Edits text) {
    Tree tree = node.getLeaf();
    TreePath parent = node.getParentPath();
    if (parent != null && isLeftAlone(node)) {
      return;
    }
    String opening = "";
    String closing = "";
    if (tree instanceof ExpressionTree && !proposals.at(Where.INSTEAD, tree).isEmpty()) {
      opening = "(" + behindTests(Where.INSTEAD, tree, CHOICE);
      closing = ")";
    } else if (parent != null && isStatement(node)) {
      boolean isDeclaration = tree instanceof VariableTree;
      opening = (isDeclaration ? "" : "{") + behindTests(Where.BEFORE, tree, ADDITION)
          + counterFor(node) + behindTests(Where.INSTEAD, tree, REPLACEMENT);
      closing = behindTests(Where.AFTER, tree, ADDITION) + (isDeclaration ? "" : "}");
    }
    if (parent != null && mayBeEndless(parent.getLeaf()) && bodyOf(parent.getLeaf()) == tree) {
      opening = "{pass$(++passes$" + work.start(parent) + ", " + work.line(parent) + ");" + opening;
      closing += "}";
    }
    if (!opening.isEmpty()) {
      text.insert(work.start(node), opening);
    }
    if (tree instanceof BlockTree && parent.getLeaf() instanceof MethodTree method
        && method.getReturnType() != null) {
      text.insert(work.start(node) + 1, "enter$();");
    }
    childrenOf(node).forEach(child -> write(child, text));
    if (tree instanceof BlockTree && hasOpenEnd(node)) {
      text.insert(work.end(node) - 1, behindTests(Where.AT_END, tree, ADDITION));
    }
    if (!closing.isEmpty()) {
      text.insert(work.end(node), closing);
    }
  }

  /** Declares the count of a loop's passes, in front of any labels that it has. */
  private String counterFor(TreePath node) {
    if (node.getLeaf() instanceof LabeledStatementTree labeled) {
      return counterFor(new TreePath(node, labeled.getStatement()));
    }
    return mayBeEndless(node.getLeaf()) ? "int passes$" + work.start(node) + " = 0;" : "";
  }

  private static boolean mayBeEndless(Tree tree) {
    return Syntax.isLoop(tree) && tree.getKind() != Tree.Kind.ENHANCED_FOR_LOOP;
  }

  private String behindTests(Where where, Tree tree, Form form) {
    StringBuilder all = new StringBuilder();
    for (Code code : proposals.at(where, tree)) {
      int number = code.edit().number();
      if (code.edit().kind().equals("none")) {
        all.append("ran$[").append(number).append("] = true;");
        continue;
      }
      all.append(OPENING).append(number).append("*/").append(form.start);
      all.append("on$[").append(number).append(']').append(form.middle);
      all.append(code.text()).append(form.end).append(CLOSING);
    }
    return all.toString();
  }
}
