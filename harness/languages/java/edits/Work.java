package hangjury.edits;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import hangjury.compiler.Compilation;
import hangjury.compiler.Source;
import hangjury.mend.Token;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** What an edit must know of the analyzed work: its text, its types, and what is in scope where. */
final class Work {
  /** `name` is how to write it where it was found. */
  record Variable(String name, Element element) {
    TypeMirror type() {
      return element.asType();
    }

    boolean isField() {
      return element.getKind().isField();
    }

    boolean isFinal() {
      return element.getModifiers().contains(Modifier.FINAL);
    }

    boolean is(TypeKind kind) {
      return type().getKind() == kind;
    }
  }

  final Program program;
  final Types types;

  private final Compilation run;
  private final List<Source> sources;
  private final Map<Tree, String> texts = new HashMap<>();

  Work(Compilation run, List<Source> sources, Program program) {
    this.run = run;
    this.sources = sources;
    this.program = program;
    types = run.task.getTypes();
  }

  int start(TreePath node) {
    return run.start(node.getCompilationUnit(), node.getLeaf());
  }

  int end(TreePath node) {
    return run.end(node.getCompilationUnit(), node.getLeaf());
  }

  /** False for what the compiler added. */
  boolean isWritten(TreePath node) {
    return start(node) >= 0 && end(node) > start(node);
  }

  long line(TreePath node) {
    return node.getCompilationUnit().getLineMap().getLineNumber(start(node));
  }

  /** As it is written, on one line. */
  String text(TreePath node) {
    return texts.computeIfAbsent(node.getLeaf(), tree -> {
      String whole = sources.get(run.units.indexOf(node.getCompilationUnit())).text();
      return onOneLine(whole.substring(start(node), end(node)));
    });
  }

  String text(TreePath parent, Tree child) {
    return text(new TreePath(parent, child));
  }

  private static String onOneLine(String text) {
    if (text.indexOf('\n') < 0) {
      return text;
    }
    StringBuilder line = new StringBuilder();
    int end = 0;
    for (Token token : Token.of(text)) {
      line.append(token.start() > end ? " " : "").append(token.text());
      end = token.end();
    }
    return line.toString();
  }

  boolean isText(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED && type.toString().equals("java.lang.String");
  }

  /** Whether a value of one type can stand for one of another, with no conversion. */
  boolean fits(TypeMirror value, TypeMirror wanted) {
    return wanted.getKind().isPrimitive() || value.getKind().isPrimitive()
        ? value.getKind() == wanted.getKind()
        : types.isSubtype(value, wanted);
  }

  /** The library's class with which to make a collection of this type. */
  String classFor(TypeMirror type) {
    Element declared = types.asElement(type);
    String name = Program.name(declared);
    return declared.getKind().isClass() ? declared.toString()
        : name.endsWith("Map")          ? "java.util.TreeMap"
        : name.endsWith("Set")          ? "java.util.TreeSet"
                                        : "java.util.LinkedList";
  }

  /** The nearest node around this one that passes the test, or null. */
  static TreePath around(TreePath node, Predicate<Tree> test) {
    TreePath parent = node.getParentPath();
    return parent == null || test.test(parent.getLeaf()) ? parent : around(parent, test);
  }

  /** Null in a lambda, or outside the methods. */
  static MethodTree methodAround(TreePath node) {
    TreePath function =
        around(node, tree -> tree instanceof MethodTree || tree instanceof LambdaExpressionTree);
    return function != null && function.getLeaf() instanceof MethodTree method ? method : null;
  }

  /** Whether the node is in a method that takes nothing and returns something. */
  static boolean isInAccessor(TreePath node) {
    MethodTree method = methodAround(node);
    return method != null && method.getParameters().isEmpty() && method.getReturnType() != null
        && !method.getReturnType().toString().equals("void");
  }

  /** Where the code reads a local variable. */
  List<Tree> readsOf(Element local, TreePath code) {
    List<Tree> reads = new ArrayList<>();
    for (TreePath node : Syntax.within(code)) {
      TreePath changed = Syntax.target(node.getParentPath());
      if (node.getLeaf().getKind() == Tree.Kind.IDENTIFIER && program.element(node) == local
          && (changed == null || changed.getLeaf() != node.getLeaf())) {
        reads.add(node.getLeaf());
      }
    }
    return reads;
  }

  /** Where the code assigns a variable, or counts it up or down. */
  List<TreePath> changesOf(Element variable, TreePath code) {
    return Syntax.within(code)
        .stream()
        .filter(
            node -> Syntax.target(node) != null && program.element(Syntax.target(node)) == variable)
        .toList();
  }

  /** A local variable that a lambda or a class may have captured has to keep its value. */
  boolean mayAssign(Variable variable, TreePath node) {
    TreePath method = around(node, tree -> tree instanceof MethodTree);
    return !variable.isFinal() && method != null
        && (variable.isField()
            || Syntax.within(method)
                   .stream()
                   .map(TreePath::getLeaf)
                   .noneMatch(
                       tree -> tree instanceof LambdaExpressionTree || tree instanceof ClassTree));
  }

  /** The last change of a local variable that nothing reads but the part and its own changes. */
  TreePath workedOutOnlyFor(TreePath part) {
    TreePath method = around(part, tree -> tree instanceof MethodTree);
    for (TreePath name : method == null ? List.<TreePath>of() : Syntax.within(part)) {
      Element local = name.getLeaf() instanceof IdentifierTree ? program.element(name) : null;
      if (local == null || local.getKind() != ElementKind.LOCAL_VARIABLE) {
        continue;
      }
      List<TreePath> changes = changesOf(local, method);
      List<Tree> reads = readsOf(local, method);
      reads.removeAll(readsOf(local, part));
      changes.forEach(change -> reads.removeAll(readsOf(local, change)));
      if (reads.isEmpty() && !changes.isEmpty()) {
        return changes.get(changes.size() - 1);
      }
    }
    return null;
  }

  /** The variables that surely have a value just before the node, the nearest first. */
  List<Variable> variablesAt(TreePath node) {
    List<Variable> found = new ArrayList<>();
    boolean seesLocals = true;
    MethodTree method = null;
    for (TreePath inner = node; !(inner.getLeaf() instanceof ClassTree);
         inner = inner.getParentPath()) {
      TreePath outer = inner.getParentPath();
      method = inner.getLeaf() instanceof MethodTree own ? own : method;
      for (Tree declared :
          seesLocals ? localsBefore(inner.getLeaf(), outer.getLeaf()) : List.<Tree>of()) {
        Element local = program.element(new TreePath(outer, declared));
        found.add(new Variable(Program.name(local), local));
      }
      seesLocals &= !(outer.getLeaf() instanceof LambdaExpressionTree);
      if (outer.getLeaf() instanceof ClassTree && method != null) {
        found.addAll(fieldsOf(outer, method));
      }
    }
    return found;
  }

  /** Calls of the other methods of the node's class that take nothing and do more than look up. */
  List<String> callsAt(TreePath node, String result) {
    TreePath member = node;
    while (!(member.getParentPath().getLeaf() instanceof ClassTree type)) {
      member = member.getParentPath();
    }
    List<String> calls = new ArrayList<>();
    if (member.getLeaf() instanceof MethodTree user
        && (user.getReturnType() != null || result.equals("void"))
        && !user.getModifiers().getFlags().contains(Modifier.STATIC)) {
      for (Tree other : type.getMembers()) {
        if (other != user && other instanceof MethodTree method && method.getParameters().isEmpty()
            && String.valueOf(method.getReturnType()).equals(result) && method.getThrows().isEmpty()
            && !String.valueOf(method.getBody()).matches("\\{\\s*return [\\w.]+;\\s*}")) {
          calls.add(method.getName() + "()");
        }
      }
    }
    return calls;
  }

  /** Those at the end of a block. */
  List<Variable> variablesAtEndOf(TreePath block) {
    return variablesAt(new TreePath(block, block.getLeaf()));
  }

  private static List<Tree> localsBefore(Tree inner, Tree outer) {
    List<Tree> locals = new ArrayList<>();
    if (outer instanceof MethodTree method) {
      locals.addAll(method.getParameters());
    } else if (outer instanceof LambdaExpressionTree lambda) {
      locals.addAll(lambda.getParameters());
    } else if (outer instanceof EnhancedForLoopTree loop && inner == loop.getStatement()) {
      locals.add(loop.getVariable());
    }
    List<? extends Tree> earlier = outer instanceof BlockTree block ? block.getStatements()
        : outer instanceof ForLoopTree loop                         ? loop.getInitializer()
                                                                    : List.of();
    for (int i = 0; i < earlier.size() && earlier.get(i) != inner; i++) {
      if (earlier.get(i) instanceof VariableTree local && local.getInitializer() != null) {
        locals.add(0, local);
      }
    }
    return locals;
  }

  private List<Variable> fieldsOf(TreePath type, MethodTree user) {
    boolean isInStatic = user.getModifiers().getFlags().contains(Modifier.STATIC);
    List<Variable> fields = new ArrayList<>();
    for (Tree member : ((ClassTree) type.getLeaf()).getMembers()) {
      if (!(member instanceof VariableTree declared)) {
        continue;
      }
      Element field = program.element(Syntax.child(type, member));
      boolean isStatic = field.getModifiers().contains(Modifier.STATIC);
      boolean mayBeUnset = user.getReturnType() == null && declared.getInitializer() == null
          && field.getModifiers().contains(Modifier.FINAL);
      if ((isStatic || !isInStatic) && !mayBeUnset) {
        String owner = isStatic ? Program.name(field.getEnclosingElement()) : "this";
        fields.add(new Variable(owner + "." + declared.getName(), field));
      }
    }
    return fields;
  }
}
