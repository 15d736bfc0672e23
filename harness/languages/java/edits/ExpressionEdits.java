package hangjury.edits;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import hangjury.edits.Proposals.Where;
import hangjury.edits.Work.Variable;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Proposes other expressions of the same type in place of the student's. */
final class ExpressionEdits {
  private static final int MOST_OTHER_VARIABLES = 4;
  /** What each operator may have been meant to be. For a comparison, the first moves its bound. */
  private static final Map<Tree.Kind, List<String>> OPERATORS =
      Map.ofEntries(Map.entry(Tree.Kind.LESS_THAN, List.of("<=", ">", ">=", "==")),
          Map.entry(Tree.Kind.LESS_THAN_EQUAL, List.of("<", ">", "==")),
          Map.entry(Tree.Kind.GREATER_THAN, List.of(">=", "<", "<=", "==")),
          Map.entry(Tree.Kind.GREATER_THAN_EQUAL, List.of(">", "<", "==")),
          Map.entry(Tree.Kind.EQUAL_TO, List.of("<=", ">=", "!=")),
          Map.entry(Tree.Kind.NOT_EQUAL_TO, List.of(">", "<", "==")),
          Map.entry(Tree.Kind.PLUS, List.of("-", "*")), Map.entry(Tree.Kind.MINUS, List.of("+")),
          Map.entry(Tree.Kind.MULTIPLY, List.of("+", "/")),
          Map.entry(Tree.Kind.DIVIDE, List.of("*")), Map.entry(Tree.Kind.REMAINDER, List.of()),
          Map.entry(Tree.Kind.CONDITIONAL_AND, List.of("||")),
          Map.entry(Tree.Kind.CONDITIONAL_OR, List.of("&&")));
  /** Each method of the library is followed by the one that it is most often mistaken for. */
  private static final List<String> OPPOSITES = List.of("indexOf", "lastIndexOf", "first", "last",
      "firstKey", "lastKey", "max", "min", "toLowerCase", "toUpperCase");
  private static final List<String> PATTERN_PIECES = List.of("-", "- ", " -", " ", "", "_");

  private final Work work;
  private final Program program;
  private final Proposals proposals;
  private final TreePath node;
  private final TypeMirror type;

  private ExpressionEdits(Work work, Proposals proposals, TreePath node) {
    this.work = work;
    this.proposals = proposals;
    this.node = node;
    program = work.program;
    type = program.type(node);
  }

  static void propose(Work work, Proposals proposals, TreePath node) {
    ExpressionEdits edits = new ExpressionEdits(work, proposals, node);
    if (node.getLeaf() instanceof MethodInvocationTree call) {
      edits.swapArguments(call);
    }
    if (edits.isValue()) {
      edits.ofItsForm();
      edits.ofItsType();
    }
  }

  /** Whether a conditional expression could stand here, and leave all else as it is. */
  private boolean isValue() {
    Tree tree = node.getLeaf();
    TreePath parent = node.getParentPath();
    TreePath changed = Syntax.target(parent);
    boolean isName = Syntax.isName(tree);
    return type != null && type.getKind() != TypeKind.VOID
        && (isName ? program.element(node) instanceof VariableElement variable
                    && !Program.name(variable).matches("this|super|class")
                   : tree instanceof BinaryTree || tree instanceof LiteralTree
                    || tree instanceof UnaryTree || tree instanceof MethodInvocationTree
                    || tree instanceof NewClassTree || tree instanceof ConditionalExpressionTree)
        && (changed == null || changed.getLeaf() != tree)
        && parent.getLeaf().getKind() != Tree.Kind.EXPRESSION_STATEMENT
        && (parent.getLeaf().getKind() != Tree.Kind.LAMBDA_EXPRESSION || tree instanceof BinaryTree)
        && Syntax.within(node).stream().noneMatch(part
            -> Syntax.target(part) != null || part.getLeaf().getKind() == Tree.Kind.INSTANCE_OF)
        && !(tree.getKind() == Tree.Kind.BOOLEAN_LITERAL
            && Syntax.isLoop(Syntax.parent(node).getLeaf()));
  }

  private void ofItsForm() {
    Tree tree = node.getLeaf();
    Element named = Syntax.isName(tree) ? program.element(node) : null;
    if (tree instanceof BinaryTree operation) {
      ofOperation(operation);
    } else if (tree instanceof ConditionalExpressionTree choice) {
      for (Tree branch : List.of(choice.getTrueExpression(), choice.getFalseExpression())) {
        offer("needless-part", work.text(node, branch));
      }
    } else if (tree instanceof LiteralTree literal) {
      ofConstant(Objects.requireNonNullElse(literal.getValue(), "null"));
    } else if (tree instanceof NewClassTree made && made.getClassBody() == null) {
      ofCreation(made);
    } else if (tree instanceof MethodInvocationTree call) {
      ofCall(call);
    } else if (named instanceof VariableElement variable && variable.getConstantValue() != null) {
      ofConstant(variable.getConstantValue());
    } else if (named != null && named.getKind() == ElementKind.ENUM_CONSTANT) {
      named.getEnclosingElement()
          .getEnclosedElements()
          .stream()
          .filter(other -> other.getKind() == ElementKind.ENUM_CONSTANT && other != named)
          .forEach(other -> offer("constant", type + "." + other));
    }
  }

  private void ofOperation(BinaryTree operation) {
    String left = work.text(node, operation.getLeftOperand());
    String right = work.text(node, operation.getRightOperand());
    TypeMirror leftType = program.type(new TreePath(node, operation.getLeftOperand()));
    TypeMirror rightType = program.type(new TreePath(node, operation.getRightOperand()));
    boolean isEquality = operation.getKind() == Tree.Kind.EQUAL_TO;
    boolean comparesNumbers = isNumber(leftType) && isNumber(rightType);
    if (isEquality || operation.getKind() == Tree.Kind.NOT_EQUAL_TO) {
      if (leftType.getKind() == TypeKind.DECLARED && rightType.getKind() == TypeKind.DECLARED) {
        offer("identity",
            (isEquality ? "" : "!") + "java.util.Objects.equals(" + left + ", " + right + ")");
      }
      if (!comparesNumbers) {
        offer("comparison", left + (isEquality ? " != " : " == ") + right);
        return;
      }
    }
    boolean isTest = comparesNumbers && type.getKind() == TypeKind.BOOLEAN;
    String kind = isTest ? "bound" : type.getKind() == TypeKind.BOOLEAN ? "logic" : "arithmetic";
    for (String operator : work.isText(type)
            ? List.<String>of()
            : OPERATORS.getOrDefault(operation.getKind(), List.of())) {
      offer(kind, "(" + left + ") " + operator + " (" + right + ")");
      kind = isTest ? "comparison" : kind;
    }
    if (operation.getKind() == Tree.Kind.MINUS) {
      offer("comparison", "(" + right + ") - (" + left + ")");
    }
    if (work.fits(leftType, type)) {
      leaveOut(new TreePath(node, operation.getRightOperand()), left);
    }
    if (work.fits(rightType, type)) {
      leaveOut(new TreePath(node, operation.getLeftOperand()), right);
    }
  }

  /** If a value was worked out for this part alone, the mistake is more likely in that value. */
  private void leaveOut(TreePath part, String rest) {
    TreePath source = type.getKind() == TypeKind.BOOLEAN ? work.workedOutOnlyFor(part) : null;
    proposals.put(source == null ? proposals.edit("needless-part", node)
                                 : proposals.edit("misleading", source),
        Where.INSTEAD, node.getLeaf(), rest);
  }

  /** The guess may have been meant in place of all the guesses, or the other way round. */
  private void ofLetterTest() {
    String letter = Syntax.within(node)
                        .stream()
                        .filter(part -> program.kind(part) == TypeKind.CHAR)
                        .map(work::text)
                        .findFirst()
                        .orElse(null);
    for (Variable variable : letter == null ? List.<Variable>of() : work.variablesAt(node)) {
      if (variable.is(TypeKind.CHAR) && variable.element().getKind() == ElementKind.PARAMETER) {
        offer("letter-test", letter + " == " + variable.name());
      } else if (variable.type().toString().matches(".*(Set|List)<java.lang.Character>")) {
        offer("letter-test", variable.name() + ".contains(" + letter + ")");
      }
    }
  }

  private void ofConstant(Object value) {
    if (value instanceof Integer number) {
      for (long other :
          List.of(number + 1L, number - 1L, number * (long) number > 1 ? 0L : number)) {
        if (other != number && other == (int) other) {
          offer("constant", Long.toString(other));
        }
      }
    } else if (value instanceof Boolean truth) {
      offer("constant", Boolean.toString(!truth));
    } else if (value.toString().matches("[^\\p{Alnum}]{0,2}")) {
      for (String piece : PATTERN_PIECES) {
        if (!piece.equals(value.toString()) && (value instanceof String || piece.length() == 1)) {
          offer("piece", value instanceof String ? '"' + piece + '"' : "'" + piece + "'");
        }
      }
      if (value.toString().contains("-")) {
        ofBlank(value instanceof String ? work.text(node) + ".replace('-', %s)" : "%s");
      }
    }
  }

  /** The old pattern may have a letter there. */
  private void ofBlank(String form) {
    List<Variable> variables = work.variablesAt(node);
    Variable index =
        variables.stream().filter(one -> one.is(TypeKind.INT)).findFirst().orElse(null);
    for (Variable old : index == null || index.isField() ? List.<Variable>of() : variables) {
      if (old.isField() && program.isA(old.type(), "java.lang.CharSequence")) {
        offer("blank", form.formatted(old.name() + ".charAt(" + index.name() + ")"));
        offer("blank", form.formatted(old.name() + ".charAt(2 * " + index.name() + ")"));
      } else if (old.isField() && old.type().toString().equals("char[]")) {
        offer("blank", form.formatted(old.name() + "[" + index.name() + "]"));
      }
    }
  }

  private void ofCreation(NewClassTree made) {
    String name = work.types.erasure(type).toString();
    String arguments =
        String.join(", ", made.getArguments().stream().map(one -> work.text(node, one)).toList());
    String typeArguments = type.toString().substring(name.length());
    boolean isPlain = made.getArguments().isEmpty();
    if (name.equals("java.util.HashSet") || name.equals("java.util.HashMap") && isPlain) {
      offer("unordered",
          "new " + EditedCopy.SELECTOR + ".Sorted" + name.substring("java.util.".length())
              + typeArguments + "(" + arguments + ")");
    } else if (name.matches("java.util.(Linked)?Hash(Set|Map)")
        && work.types.asElement(wanted()).getKind().isInterface()) {
      offer("unordered",
          "new " + name.replaceAll("(Linked)?Hash", "Tree") + typeArguments + "(" + arguments
              + ")");
    } else if (name.matches("java.util.Tree(Set|Map)") && !isPlain) {
      offer("needless-part", "new " + type + "()");
    }
  }

  private void ofCall(MethodInvocationTree call) {
    TreePath receiver = Syntax.receiver(node);
    if (receiver != null && program.declaration(program.element(node)) == null) {
      MemberSelectTree select = (MemberSelectTree) call.getMethodSelect();
      String name = select.getIdentifier().toString();
      String selected = work.text(node, select);
      if (name.startsWith("compare") && type.getKind() == TypeKind.INT) {
        offer("comparison", "-" + work.text(node));
      }
      if (name.matches("(hasN|n)extLine")) {
        offer("whole-lines", selected.substring(0, selected.length() - "Line".length()) + "()");
      }
      if (OPPOSITES.contains(name) || name.equals("replaceFirst")) {
        offer("call",
            selected.substring(0, selected.length() - name.length())
                + (name.equals("replaceFirst") ? "replaceAll"
                                               : OPPOSITES.get(OPPOSITES.indexOf(name) ^ 1))
                + work.text(node).substring(selected.length()));
      }
      if (program.type(receiver) != null && work.fits(program.type(receiver), type)
          && !(program.element(receiver) instanceof TypeElement)) {
        offer("needless-part", work.text(receiver));
      }
    }
  }

  /** Of one of the student's own methods. */
  private void swapArguments(MethodInvocationTree call) {
    boolean isOwn = program.declaration(program.element(node)) != null;
    for (int i = 1; isOwn && i < call.getArguments().size(); i++) {
      TreePath one = new TreePath(node, call.getArguments().get(i - 1));
      TreePath other = new TreePath(node, call.getArguments().get(i));
      if (Syntax.isName(one.getLeaf()) && Syntax.isName(other.getLeaf())
          && work.types.isSameType(program.type(one), program.type(other))) {
        Proposals.Edit edit = proposals.edit("swapped", node);
        proposals.put(edit, Where.INSTEAD, one.getLeaf(), work.text(other));
        proposals.put(edit, Where.INSTEAD, other.getLeaf(), work.text(one));
      }
    }
  }

  private void ofItsType() {
    String text = work.text(node);
    Tree user = Syntax.parent(node).getLeaf();
    boolean isStored =
        user.getKind() == Tree.Kind.ASSIGNMENT || user.getKind() == Tree.Kind.VARIABLE;
    boolean isReturned = user.getKind() == Tree.Kind.RETURN;
    boolean isName = Syntax.isName(node.getLeaf());
    if (isName || isStored || isReturned) {
      work.variablesAt(node)
          .stream()
          .filter(other -> couldStandHere(other.type()) && !isNamed(other))
          .limit(MOST_OTHER_VARIABLES)
          .forEach(other -> offer("variable", other.name()));
    }
    if (isName && type.getKind() == TypeKind.INT && program.element(node).getKind().isField()) {
      work.callsAt(node, "int").forEach(call -> offer("variable", call));
    }
    boolean isField = isName && program.element(node).getKind().isField();
    if (isReturned && !isField && Work.isInAccessor(node)
        && (work.isText(type) || program.isCollection(type))) {
      offer("copy", "stored$(\"" + Work.methodAround(node).getName() + "\", " + text + ")");
    }
    if (type.getKind() == TypeKind.BOOLEAN) {
      ofCondition(text, user);
    } else if (type.getKind() == TypeKind.INT && !(node.getLeaf() instanceof LiteralTree)
        && !(user instanceof BinaryTree)) {
      boolean isIndex =
          user.getKind() == Tree.Kind.METHOD_INVOCATION || user.getKind() == Tree.Kind.ARRAY_ACCESS;
      for (String change : isIndex ? List.of("+ 1", "- 1", "* 2", "/ 2") : List.of("+ 1", "- 1")) {
        offer("adjustment", "(" + text + ") " + change);
      }
    } else if (work.isText(type) && isReturned) {
      ofReturnedText(text, isField);
    } else if (isName && (isStored || user.getKind() == Tree.Kind.ENHANCED_FOR_LOOP)) {
      ofAlias(text);
    }
  }

  /** A copy may have been meant, and not a second name for the same object. */
  private void ofAlias(String name) {
    if (type.getKind() == TypeKind.ARRAY) {
      offer("shared", name + ".clone()");
    } else if (program.isA(type, "java.util.Collection")
        || program.isA(type, "java.lang.StringBuilder")) {
      offer("shared",
          "new " + work.classFor(type) + (program.isCollection(type) ? "<>(" : "(") + name + ")");
    }
  }

  private void ofReturnedText(String text, boolean isField) {
    if (!isField) {
      offer("spaces", "spaced$(" + text + ")");
    }
    for (Variable words : Work.isInAccessor(node) ? work.variablesAt(node) : List.<Variable>of()) {
      if (words.type().toString().matches("java.util.\\w+<java.lang.String>")
          && program.isCollection(words.type())) {
        offer("variable", words.name() + ".iterator().next()");
      }
    }
  }

  private void ofCondition(String text, Tree user) {
    Tree tree = node.getLeaf();
    if (tree instanceof UnaryTree negation) {
      offer("logic", work.text(node, negation.getExpression()));
    } else if (!(tree instanceof LiteralTree) && !(user instanceof UnaryTree)
        && (user instanceof IfTree || !(tree instanceof BinaryTree))) {
      offer("logic", "!(" + text + ")");
    }
    if (tree.getKind() != Tree.Kind.CONDITIONAL_AND) {
      ofLetterTest();
    }
    if (user instanceof IfTree) {
      offer("forced", "true");
      offer("forced", "false");
      ofFilter();
    }
  }

  /** A second pass over the words may have been meant to use the helper that the first did. */
  private void ofFilter() {
    TreePath method = Work.around(node, tree -> tree instanceof MethodTree);
    List<Variable> variables = work.variablesAt(node);
    List<String> names = variables.stream().map(one -> Program.name(one.element())).toList();
    for (TreePath call : method == null ? List.<TreePath>of() : Syntax.within(method)) {
      if (call.getLeaf() instanceof MethodInvocationTree && work.isWritten(call)
          && work.end(call) < work.start(node) && program.declaration(program.element(call)) != null
          && work.isText(program.type(call))
          && program.variablesIn(call).stream().map(Program::name).allMatch(names::contains)) {
        variables.stream()
            .filter(one -> work.isText(one.type()))
            .forEach(key -> offer("filter", work.text(call) + ".equals(" + key.name() + ")"));
      }
    }
  }

  /**
   * The type that a collection or null is stored or returned as, which may be wider than its own.
   */
  private TypeMirror wanted() {
    TreePath user = Syntax.parent(node);
    if (!program.isCollection(type) && type.getKind() != TypeKind.NULL) {
      return type;
    } else if (user.getLeaf().getKind() == Tree.Kind.RETURN) {
      user = Work.around(
          node, tree -> tree instanceof MethodTree || tree instanceof LambdaExpressionTree);
      return program.element(user) instanceof ExecutableElement method ? method.getReturnType()
                                                                       : type;
    }
    Tree.Kind use = user.getLeaf().getKind();
    return use == Tree.Kind.VARIABLE || use == Tree.Kind.ASSIGNMENT ? program.type(user) : type;
  }

  /** A loop can go over any collection that has the same items. */
  private boolean couldStandHere(TypeMirror other) {
    if (Syntax.parent(node).getLeaf().getKind() == Tree.Kind.ENHANCED_FOR_LOOP
        && program.isA(other, "java.util.Collection") && other instanceof DeclaredType others
        && type instanceof DeclaredType own) {
      return others.getTypeArguments().toString().equals(own.getTypeArguments().toString());
    }
    return work.fits(other, wanted());
  }

  private boolean isNamed(Variable variable) {
    return Syntax.isName(node.getLeaf()) && variable.element() == program.element(node);
  }

  private static boolean isNumber(TypeMirror type) {
    return type.getKind().isPrimitive() && type.getKind() != TypeKind.BOOLEAN
        || type.toString().equals("java.lang.Integer");
  }

  private void offer(String kind, String text) {
    proposals.replace(kind, node, text);
  }
}
