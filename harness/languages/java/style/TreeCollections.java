package hangjury.style;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreePath;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Every set and map that the code creates is a TreeSet or a TreeMap. Views create nothing. */
final class TreeCollections extends Rule {
  TreeCollections() {
    super("style-tree-collections");
  }

  @Override
  protected void inspect(TreePath path) {
    ExecutableElement method = called(path);
    if (path.getLeaf() instanceof NewClassTree) {
      inspectCreation(path, program.classOf(program.type(path)));
    } else if (method != null && method.getKind() != ElementKind.CONSTRUCTOR) {
      inspectFactory(path, method);
    } else if (method != null && path.getLeaf() instanceof MemberReferenceTree
        && method.getEnclosingElement() instanceof TypeElement type) {
      inspectCreation(path, type);
    }
  }

  private void inspectCreation(TreePath path, TypeElement created) {
    TypeElement type = created;
    while (program.isOwn(type)) {
      type = program.classOf(type.getSuperclass());
    }
    if (type == null || type.getModifiers().contains(Modifier.ABSTRACT)) {
      return;
    }
    String wanted = treeFor(type.asType());
    if (wanted != null && !isTree(type.asType())) {
      report(path, "This creates a " + Program.name(type) + ". Use a " + wanted + ".");
    }
  }

  private void inspectFactory(TreePath path, ExecutableElement method) {
    String name = Program.name(method);
    String owner = Program.owner(method);
    String wanted = null;
    if (owner.equals("java.util.stream.Collectors")) {
      wanted = treeForCollector(name, method.getParameters().size());
    } else if ((owner.equals("java.util.Set") || owner.equals("java.util.Map")
                   || owner.startsWith("java.util.") && name.startsWith("new"))
        && method.getModifiers().contains(Modifier.STATIC) && !name.endsWith("FromMap")
        && !fillsTree(path)) {
      wanted = treeFor(method.getReturnType());
    }
    if (wanted != null) {
      report(path,
          Program.name(method.getEnclosingElement()) + "." + name + " does not make a " + wanted
              + ". Use a " + wanted + ".");
    }
  }

  // The longest forms of toMap and groupingBy take a supplier, which is judged on its own.
  private static String treeForCollector(String name, int parameters) {
    if (name.equals("toSet") || name.equals("toUnmodifiableSet")) {
      return "TreeSet";
    }
    boolean hashes = name.startsWith("to") && name.endsWith("Map") && parameters < 4
        || name.startsWith("groupingBy") && parameters < 3;
    return hashes ? "TreeMap" : null;
  }

  // In new TreeSet<>(Set.of(word)), the set that is kept is a tree.
  private boolean fillsTree(TreePath path) {
    TreePath parent = Syntax.parent(path);
    return parent.getLeaf() instanceof NewClassTree && isTree(program.type(parent));
  }

  private boolean isTree(TypeMirror type) {
    return program.isA(type, "java.util.TreeSet") || program.isA(type, "java.util.TreeMap");
  }

  private String treeFor(TypeMirror type) {
    if (program.isA(type, "java.util.Set")) {
      return "TreeSet";
    }
    return program.isA(type, "java.util.Map") ? "TreeMap" : null;
  }
}
