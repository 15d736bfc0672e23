package hangjury.edits;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The numbered edits of a submission, and the code that each puts where. */
final class Proposals {
  /** The kinds are those of grading/locate/edit_kinds.cpp. The line of `at` is the one to name. */
  record Edit(int number, String kind, TreePath at, String subject) {}

  record Code(Edit edit, String text) {}

  enum Where { INSTEAD, BEFORE, AFTER, AT_END }

  private record Site(Tree tree, Where where) {}

  final List<Edit> edits = new ArrayList<>();

  private final Map<Site, List<Code>> code = new HashMap<>();

  /** One edit may put code in several places. */
  Edit edit(String kind, TreePath at) {
    return edit(kind, at, "");
  }

  Edit edit(String kind, TreePath at, String subject) {
    Edit edit = new Edit(edits.size() + 1, kind, at, subject);
    if (edit.number() <= Selector.MOST_EDITS) {
      edits.add(edit);
    }
    return edit;
  }

  void put(Edit edit, Where where, Tree tree, String text) {
    if (edit.number() <= Selector.MOST_EDITS) {
      code.computeIfAbsent(new Site(tree, where), site -> new ArrayList<>())
          .add(new Code(edit, text));
    }
  }

  /** An edit that replaces an expression or a statement. */
  void replace(String kind, TreePath node, String text) {
    put(edit(kind, node), Where.INSTEAD, node.getLeaf(), text);
  }

  List<Code> at(Where where, Tree tree) {
    return code.getOrDefault(new Site(tree, where), List.of());
  }

  /** Returns whether any edit passes the test. It keeps its number, but has no code. */
  boolean withdraw(Predicate<Edit> test) {
    code.values().forEach(all -> all.removeIf(one -> test.test(one.edit())));
    return edits.stream().anyMatch(test);
  }
}
