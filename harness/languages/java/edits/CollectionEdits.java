package hangjury.edits;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import hangjury.edits.Proposals.Where;
import hangjury.style.Program;
import hangjury.style.Syntax;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;

/** Proposes mends for the usual mistakes in a statement that changes a collection. */
final class CollectionEdits {
  private CollectionEdits() {}

  static void propose(Work work, Proposals proposals, TreePath call) {
    Program program = work.program;
    TreePath receiver = Syntax.receiver(call);
    if (receiver == null || !Syntax.isName(receiver.getLeaf())
        || !program.isCollection(program.type(receiver))) {
      return;
    }
    TreePath statement = call.getParentPath();
    String collection = work.text(receiver);
    String method = Program.name(program.element(call));
    List<TreePath> arguments = ((MethodInvocationTree) call.getLeaf())
                                   .getArguments()
                                   .stream()
                                   .map(argument -> Syntax.child(call, argument))
                                   .toList();
    boolean isPut = method.equals("put") && arguments.size() == 2;
    if (method.equals("remove") && arguments.size() == 1
        && program.kind(arguments.get(0)) == TypeKind.INT
        && arguments.get(0).getLeaf().getKind() == Tree.Kind.IDENTIFIER) {
      proposals.put(proposals.edit("skips", statement), Where.AFTER, statement.getLeaf(),
          work.text(arguments.get(0)) + "--;");
    }
    if (isPut && program.isA(program.type(arguments.get(1)), "java.util.Collection")) {
      String key = work.text(arguments.get(0));
      String value = work.text(arguments.get(1));
      String put = collection + ".put(" + key + ", %s);";
      proposals.replace("overwrites", statement,
          put.replace("%s", "merged$(" + collection + ".get(" + key + "), " + value + ")"));
      if (Syntax.isName(arguments.get(1).getLeaf())) {
        proposals.replace("one-family", statement,
            put.replace("%s", "new " + work.classFor(program.type(arguments.get(1))) + "<>()"));
      }
    }
    if (isPut && program.type(receiver).toString().endsWith(",java.lang.Integer>")) {
      String key = work.text(arguments.get(0));
      proposals.replace("overwrites", statement,
          collection + ".put(" + key + ", " + collection + ".getOrDefault(" + key + ", 0) + 1);");
    }
    if (method.equals("addAll")) {
      proposals.put(proposals.edit("adds", statement), Where.BEFORE, statement.getLeaf(),
          collection + ".clear();");
    }
    if (method.equals("add")
        && program.type(receiver).toString().endsWith("List<java.lang.Character>")) {
      proposals.put(proposals.edit("unsorted", statement), Where.AFTER, statement.getLeaf(),
          collection + ".sort(null);");
    }
    Element changed = program.element(receiver);
    if (changed.getKind() == ElementKind.PARAMETER && method.matches("(remove|retain|clear).*")) {
      proposals.put(proposals.edit("callers", statement), Where.BEFORE, statement.getLeaf(),
          collection + " = new " + work.classFor(changed.asType()) + "<>(" + collection + ");");
    }
  }
}
