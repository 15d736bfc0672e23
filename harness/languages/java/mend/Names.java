package hangjury.mend;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import hangjury.adapter.Api;
import hangjury.adapter.Member;
import hangjury.compiler.Compilation;
import hangjury.style.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Gives the class, its constructor and its methods the names that the course asks for. */
public final class Names {
  private final Draft draft;
  private final Compilation trial;
  private final Api api;
  private final Trees trees;
  private final TypeElement type;

  Names(Draft draft, Compilation trial, Api api) {
    this.draft = draft;
    this.trial = trial;
    this.api = api;
    trees = trial.trees;
    type = trial.task.getElements().getTypeElement(draft.className());
  }

  /** A quick look at work that compiles, which spares right work the search for slips. */
  public static boolean mayBeWrong(CompilationUnitTree unit, Api api) {
    for (Tree tree : unit.getTypeDecls()) {
      if (tree instanceof ClassTree declared
          && declared.getSimpleName().contentEquals(api.className())) {
        List<String> names = new ArrayList<>();
        for (Tree member : declared.getMembers()) {
          names.add(member instanceof MethodTree method ? method.getName().toString() : "");
        }
        boolean wrong = false;
        for (String name : names) {
          wrong |= name.equalsIgnoreCase(api.className());
        }
        for (Member member : api.members()) {
          wrong |= !member.isConstructor() && !names.contains(member.name());
        }
        return wrong;
      }
    }
    return true;
  }

  /** Renames a top-level class wherever it is named. The draft itself if that is not called for. */
  static Draft withClassRenamed(Draft draft, Api api) {
    String home = draft.className().substring(0, draft.className().lastIndexOf('.') + 1);
    String found = draft.className().substring(home.length());
    String wanted = api.className();
    Token declared = classNamed(found, Token.of(draft.text(0)));
    if (declared == null
        || draft.files().stream().anyMatch(
            file -> classNamed(wanted, Token.of(file.text())) != null)) {
      return draft;
    }
    for (int file = 0; file < draft.files().size(); file++) {
      List<Token> tokens = Token.of(draft.text(file));
      for (int i = tokens.size() - 1; i >= 0; i--) {
        if (tokens.get(i).is(found)) {
          draft = draft.replacing(file, tokens.get(i).start(), tokens.get(i).end(), wanted);
        }
      }
    }
    String name = draft.files().get(0).name();
    return new Draft(draft.files(), home + wanted, draft.slips())
        .with(0, name.substring(0, name.lastIndexOf('/') + 1) + wanted + ".java", draft.text(0))
        .noting("interface", 0, declared.line(), found, wanted,
            "Found `class " + found + "`; did you mean `class " + wanted + "`?");
  }

  private static Token classNamed(String name, List<Token> tokens) {
    for (int i = 1; i < tokens.size(); i++) {
      if (tokens.get(i - 1).is("class") && tokens.get(i).is(name)) {
        return tokens.get(i);
      }
    }
    return null;
  }

  /**
   * For a declaration without a result type. It may as well be a method that lacks one, so it must
   * start with a capital, as a class does, or differ from the class's name only in case.
   */
  static Draft withConstructorRenamed(Draft draft, int file, Token name, Api api) {
    String wanted = api.className();
    if (file != 0
        || !Character.isUpperCase(name.text().charAt(0)) && !name.text().equalsIgnoreCase(wanted)) {
      return draft;
    }
    return draft.replacing(file, name.start(), name.end(), wanted)
        .noting("compiles", file, name.line(), name.text(), wanted,
            "The constructor is called `" + name.text() + "`. It must have the name of its class, `"
                + wanted + "`.");
  }

  /** The draft itself if there is nothing to mend, and null if there is too much. */
  Draft mendOne(Set<String> rolesLeftMissing) {
    if (type == null || trees.getPath(type) == null) {
      return draft;
    }
    Shapes shapes = new Shapes(type, trial.task, api);
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (shapes.isConstructorButForVoid(method)) {
        return withoutVoid(method);
      }
    }
    List<Member> missing = shapes.missing();
    for (Member wanted : missing) {
      ExecutableElement method = shapes.onlyMethodFor(wanted);
      if (method != null && !rolesLeftMissing.contains(wanted.role())
          && canBeRenamed(method, wanted)) {
        // A class that differs all over follows another design, and has no mere slip.
        int differences = Math.min(missing.size(), shapes.strays().size());
        return draft.slips().size() + differences > Mender.MOST_SLIPS ? null
                                                                      : renamed(method, wanted);
      }
    }
    boolean isClassRenamed =
        draft.slips().stream().anyMatch(slip -> slip.inserted().equals(api.className()));
    return isClassRenamed && 2 * missing.size() > api.members().size() ? null : draft;
  }

  private Draft withoutVoid(ExecutableElement method) {
    int start = startOf(trees.getTree(method).getReturnType());
    Token name = nameOf(method);
    return draft.replacing(0, start, name.end(), api.className())
        .noting("interface", 0, name.line(), "void " + name.text(), api.className(),
            "`void` makes `" + name.text() + "` an ordinary method. A constructor has no result "
                + "type, not even `void`.");
  }

  /** A place where a method is named, by the end of the name. */
  private record Use(int file, int end, TreePath path) {}

  private boolean canBeRenamed(ExecutableElement method, Member wanted) {
    boolean isNear = wanted.nearNames().contains(method.getSimpleName().toString());
    for (Use use : usesOf(method)) {
      Element user = trees.getScope(use.path()).getEnclosingMethod();
      TypeElement around = trees.getScope(use.path()).getEnclosingClass();
      // What the class calls for itself is a helper. Only an accessor can be both.
      boolean helps =
          type.equals(around) && (user == null || !user.getModifiers().contains(Modifier.STATIC));
      if (helps && !isNear && !wanted.parameters().isEmpty()
          || !type.equals(around) && use.path().getLeaf() instanceof IdentifierTree) {
        return false;
      }
    }
    return true;
  }

  private Draft renamed(ExecutableElement method, Member wanted) {
    Token name = nameOf(method);
    List<Use> places = usesOf(method);
    places.add(new Use(0, name.end(), null));
    places.sort(Comparator.comparingInt(Use::end).reversed());
    Draft changed = draft;
    for (Use use : places) {
      changed =
          changed.replacing(use.file(), use.end() - name.text().length(), use.end(), wanted.name());
    }
    String message = "A method is misnamed: found `" + name.text() + wanted.parameterTypes()
        + "`; did you mean `" + wanted.name() + wanted.parameterTypes() + "`?";
    return changed.noting(
        new Draft.Slip("interface", draft.files().get(0).getName(), name.line(), name.text(),
            wanted.name(), message, wanted.nearNames().contains(name.text()) ? "" : wanted.role()));
  }

  private List<Use> usesOf(ExecutableElement method) {
    List<Use> uses = new ArrayList<>();
    for (TreePath path : new Program(trial.task, trial.units).uses(method)) {
      CompilationUnitTree unit = path.getCompilationUnit();
      uses.add(new Use(trial.units.indexOf(unit), trial.end(unit, path.getLeaf()), path));
    }
    return uses;
  }

  private Token nameOf(ExecutableElement method) {
    int start = startOf(trees.getTree(method).getReturnType());
    return Token.of(draft.text(0))
        .stream()
        .filter(
            token -> token.start() > start && method.getSimpleName().contentEquals(token.text()))
        .findFirst()
        .orElseThrow();
  }

  private int startOf(Tree tree) {
    return trial.start(trial.units.get(0), tree);
  }
}
