package hangjury.style;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;

/** A cautious guess at what code changes: whatever is not known to be harmless is not. */
final class Effects {
  private static final Set<String> VALUE_CLASSES =
      Set.of("java.lang.String", "java.lang.Character", "java.lang.Integer", "java.util.Objects");
  private static final Set<String> QUERIES = Set.of("get", "getOrDefault", "size", "isEmpty",
      "contains", "containsKey", "keySet", "values", "entrySet", "getKey", "getValue", "first",
      "last", "indexOf", "length", "charAt", "toString", "equals", "max", "min");

  private final Program program;
  private final Map<Element, Boolean> pureMethods = new HashMap<>();

  Effects(Program program) {
    this.program = program;
  }

  /** Whether one of the submission's methods changes nothing but its own local variables. */
  boolean isPure(Element method) {
    // A method counts as impure while it is being judged, which ends recursion.
    if (pureMethods.putIfAbsent(method, false) == null) {
      TreePath declaration = program.declaration(method);
      boolean pure = declaration != null && ((MethodTree) declaration.getLeaf()).getBody() != null;
      if (pure) {
        for (TreePath path : Syntax.within(declaration)) {
          pure = pure && !mayChange(path, Set.of());
        }
      }
      pureMethods.put(method, pure);
    }
    return pureMethods.get(method);
  }

  /** Whether this tree, its children aside, may change a watched variable or anything not local. */
  boolean mayChange(TreePath path, Set<Element> watched) {
    TreePath target = Syntax.target(path);
    if (target != null) {
      return isShared(target, watched);
    }
    if (!(path.getLeaf() instanceof MethodInvocationTree)) {
      return false;
    }
    Element method = program.element(path);
    if (program.isOwn(method)) {
      return !isPure(method);
    }
    if (VALUE_CLASSES.contains(Program.owner(method)) || QUERIES.contains(Program.name(method))) {
      return false;
    }
    TreePath receiver = Syntax.receiver(path);
    return receiver == null || !isContainer(program.type(receiver)) || isShared(receiver, watched);
  }

  /** Like mayChange, but only for these variables and for maps, as a lookup needs. */
  boolean mayChangeInputs(TreePath path, Set<Element> inputs) {
    TreePath changed = Syntax.target(path) != null ? Syntax.target(path) : Syntax.receiver(path);
    if (!mayChange(path, inputs)) {
      return false;
    } else if (changed == null
        || Syntax.target(path) == null && program.isOwn(program.element(path))) {
      return true;
    }
    // Adding to map.get(key) changes the value's contents, but not which value it is.
    boolean isInput = !(changed.getLeaf() instanceof MethodInvocationTree)
        && !Collections.disjoint(program.variablesIn(changed), inputs);
    return isInput || program.isA(program.type(changed), "java.util.Map");
  }

  private boolean isContainer(TypeMirror type) {
    return program.isA(type, "java.util.Collection") || program.isA(type, "java.util.Map")
        || program.isA(type, "java.lang.CharSequence");
  }

  // Looks at the variable that a chain such as families.get(key) starts from.
  private boolean isShared(TreePath path, Set<Element> watched) {
    if (Syntax.receiver(path) != null) {
      return isShared(Syntax.receiver(path), watched);
    }
    if (path.getLeaf() instanceof ArrayAccessTree access) {
      return isShared(Syntax.child(path, access.getExpression()), watched);
    }
    Element variable = path.getLeaf() instanceof IdentifierTree ? program.element(path) : null;
    return variable == null || variable.getKind() != ElementKind.LOCAL_VARIABLE
        || watched.contains(variable);
  }
}
