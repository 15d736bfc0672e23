package hangjury.locate;

import static hangjury.locate.Nodes.*;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.adapter.Api;
import hangjury.adapter.Member;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * The submission's class by roles: which code starts a game or plays a turn, and on what fields.
 */
final class Game {
  final Flow flow;
  final Program program;
  /** All that runs before the first guess. */
  final List<TreePath> start = new ArrayList<>();
  /** All that a guess runs. */
  final List<TreePath> turn;
  final Set<Element> fields = new HashSet<>();
  // The fields that hold each part of the game's state.
  final Set<Element> words;
  final Set<Element> guesses;
  final Set<Element> guessesLeft;
  final Set<Element> pattern;

  private final Api api;
  private final TypeElement type;

  Game(Flow flow, Api api, TypeElement type) {
    this.flow = flow;
    this.program = flow.program;
    this.api = api;
    this.type = type;
    for (TreePath declared : ofKind(flow.all, Tree.Kind.VARIABLE)) {
      if (program.element(declared) instanceof VariableElement field && field.getKind().isField()
          && field.getConstantValue() == null) {
        fields.add(field);
        start.addAll(Syntax.within(declared));
      }
    }
    start.addAll(runBy("construct"));
    start.addAll(runBy("start"));
    turn = runBy("record");
    // The library calls these, when families are sorted.
    for (TreePath declared : ofKind(flow.all, Tree.Kind.METHOD)) {
      if (Program.name(program.element(declared)).matches("compare(To)?")) {
        turn.addAll(flow.runBy(program.element(declared)));
      }
    }
    words = fieldsBehind("words", "[\\w.]*<java.lang.String>");
    guesses = fieldsBehind("guesses", "[\\w.]*<java.lang.Character>|boolean\\[]");
    guessesLeft = fieldsBehind("guesses-left", "int");
    pattern = fieldsBehind("pattern", "java.lang.String\\w*|char\\[]");
  }

  /** The method or constructor that plays the role, or null. */
  ExecutableElement method(String role) {
    Member member = api.member(role);
    if (member == null) {
      return null;
    }
    List<String> names = new ArrayList<>(member.nearNames());
    names.add(0, member.isConstructor() ? "<init>" : member.name());
    for (String name : names) {
      for (Element candidate : program.elements.getAllMembers(type)) {
        if (candidate instanceof ExecutableElement method && program.declaration(method) != null
            && Program.name(method).equals(name)
            && method.getParameters().size() == member.parameters().size()) {
          return method;
        }
      }
    }
    return null;
  }

  /** The parameter through which a game's start is given a value such as "length", if any. */
  Set<Element> startParameter(String value) {
    Set<Element> found = new HashSet<>();
    for (String role : List.of("construct", "start")) {
      ExecutableElement method = method(role);
      for (int i = 0; method != null && i < method.getParameters().size(); i++) {
        if (api.member(role).parameters().get(i).name().equals(value)) {
          found.add(method.getParameters().get(i));
        }
      }
    }
    return found;
  }

  List<TreePath> runBy(String role) {
    return flow.runBy(method(role));
  }

  List<TreePath> returnsOf(String role) {
    return flow.returnsOf(method(role));
  }

  /** The method's own outermost statements. */
  List<TreePath> statementsOf(String role) {
    TreePath declared = program.declaration(method(role));
    if (declared == null || ((MethodTree) declared.getLeaf()).getBody() == null) {
      return List.of();
    }
    Tree body = ((MethodTree) declared.getLeaf()).getBody();
    // The compiler has added the call of the superclass's constructor.
    return where(Syntax.within(declared),
        node -> node.getParentPath().getLeaf() == body && !contains(node, x -> calls(x, "super")));
  }

  /** The fields that an accessor of that role reads; empty if the course has none. */
  Set<Element> fieldsReadBy(String role) {
    Set<Element> read = flow.readBy(returnsOf(role));
    read.retainAll(fields);
    return read;
  }

  /** Whether a `return` gives anything but a field. */
  boolean makesItsValue(TreePath result) {
    TreePath value = Syntax.child(result, ((ReturnTree) result.getLeaf()).getExpression());
    return !Syntax.isName(value.getLeaf()) || !fields.contains(flow.variableOf(value));
  }

  /** Local variables that take a value which one of the fields never gets in this code. */
  Suspects hiding(List<TreePath> code, Set<Element> hidden) {
    List<TreePath> locals = new ArrayList<>();
    for (TreePath node : code) {
      Element local = flow.changedBy(node);
      if (local != null && !fields.contains(local)
          && flow.changes(code, hidden).stream().allMatch(change -> is(change, Tree.Kind.VARIABLE))
          && hidden.stream().anyMatch(field -> Program.name(field).equals(Program.name(local)))) {
        locals.add(node);
      }
    }
    return new Suspects().or(first(locals), "this sets a local variable that has a field's name",
        "A local variable or a parameter hides the field of the same name. Which of the two does "
            + "this line give a value?");
  }

  /** Those of the usual type that the accessor reads; failing that, any that it reads. */
  private Set<Element> fieldsBehind(String role, String usualType) {
    Set<Element> read = fieldsReadBy(role);
    Set<Element> usual = new HashSet<>(read.isEmpty() ? fields : read);
    usual.removeIf(field -> !field.asType().toString().matches(usualType));
    // An accessor that works the pattern out has no field for it.
    return usual.isEmpty() && !role.equals("pattern") ? read : usual;
  }
}
