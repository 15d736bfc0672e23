package hangjury.style;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** A whole submission: what its names mean, and where each is declared and used. */
public final class Program {
  final List<Source> sources = new ArrayList<>();
  /** Every method and constructor that the submission declares. */
  final List<ExecutableElement> methods = new ArrayList<>();
  public final Elements elements;

  private final Trees trees;
  private final Types types;
  private final Map<Element, TreePath> declarations = new HashMap<>();
  private final Map<Element, List<TreePath>> uses = new HashMap<>();

  public Program(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
    trees = Trees.instance(task);
    types = task.getTypes();
    elements = task.getElements();
    for (CompilationUnitTree unit : units) {
      sources.add(new Source(unit, trees.getSourcePositions()));
      index(new TreePath(unit));
    }
  }

  /** What a name, call or declaration stands for, or null. */
  public Element element(TreePath path) {
    return trees.getElement(path);
  }

  public TypeMirror type(TreePath path) {
    return trees.getTypeMirror(path);
  }

  public TypeKind kind(TreePath path) {
    TypeMirror type = type(path);
    return type == null ? TypeKind.NONE : type.getKind();
  }

  /** The class or interface of a type, or null for primitives and arrays. */
  TypeElement classOf(TypeMirror type) {
    if (type instanceof TypeVariable variable) {
      return classOf(variable.getUpperBound());
    }
    return type != null && type.getKind() == TypeKind.DECLARED ? (TypeElement) types.asElement(type)
                                                               : null;
  }

  /** The class and all its supertypes, nearest superclass first. Empty for null. */
  Set<TypeElement> lineage(TypeElement type) {
    Set<TypeElement> lineage = new LinkedHashSet<>();
    if (type != null) {
      lineage.add(type);
      lineage.addAll(lineage(classOf(type.getSuperclass())));
      for (TypeMirror parent : type.getInterfaces()) {
        lineage.addAll(lineage(classOf(parent)));
      }
    }
    return lineage;
  }

  /** Whether the type is, extends or implements the one with this qualified name. */
  public boolean isA(TypeMirror type, String name) {
    for (TypeElement ancestor : lineage(classOf(type))) {
      if (ancestor.getQualifiedName().contentEquals(name)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the type is one of the library's collections or maps. */
  public boolean isCollection(TypeMirror type) {
    return !isOwn(classOf(type))
        && (isA(type, "java.util.Collection") || isA(type, "java.util.Map"));
  }

  /** Whether the submission declares the element, or the class that it belongs to. */
  boolean isOwn(Element element) {
    return element != null
        && (declarations.containsKey(element) || isOwn(element.getEnclosingElement()));
  }

  /** Where the submission declares the element, or null. */
  public TreePath declaration(Element element) {
    return declarations.get(element);
  }

  /** Every name and method reference that stands for the element. */
  public List<TreePath> uses(Element element) {
    return uses.getOrDefault(element, List.of());
  }

  String packageOf(Element element) {
    return elements.getPackageOf(element).getQualifiedName().toString();
  }

  /** The qualified name of the class that declares a member, or "". */
  static String owner(Element member) {
    return member != null && member.getEnclosingElement() instanceof TypeElement type
        ? type.getQualifiedName().toString()
        : "";
  }

  /** Whether a member is private, or in a private, local or anonymous class. */
  static boolean isHidden(Element element) {
    return element != null
        && (element.getModifiers().contains(Modifier.PRIVATE)
            || element instanceof TypeElement type
                && (type.getNestingKind() == NestingKind.LOCAL
                    || type.getNestingKind() == NestingKind.ANONYMOUS)
            || isHidden(element.getEnclosingElement()));
  }

  /** The simple name, or "" for null. */
  public static String name(Element element) {
    return element == null ? "" : element.getSimpleName().toString();
  }

  /** Every variable that is named within the tree. */
  public Set<Element> variablesIn(TreePath root) {
    Set<Element> variables = new HashSet<>();
    for (TreePath path : Syntax.within(root)) {
      if (Syntax.isName(path.getLeaf()) && element(path) instanceof VariableElement variable) {
        variables.add(variable);
      }
    }
    return variables;
  }

  private void index(TreePath root) {
    for (TreePath path : Syntax.within(root)) {
      Tree tree = path.getLeaf();
      boolean declares =
          tree instanceof ClassTree || tree instanceof MethodTree || tree instanceof VariableTree;
      boolean refers = Syntax.isName(tree) || tree instanceof MemberReferenceTree;
      Element element = declares || refers ? element(path) : null;
      if (element != null && declares) {
        declarations.put(element, path);
        if (element instanceof ExecutableElement method) {
          methods.add(method);
        }
      } else if (element != null) {
        uses.putIfAbsent(element, new ArrayList<>());
        uses.get(element).add(path);
      }
    }
  }
}
