package hangjury.adapter;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** Tells the grader how the submission differs from the interface, and how to write calls to it. */
final class Greeting {
  private static final String CLASS_NAME = "HangmanManager";
  private static final String CONSTRUCTOR = "public HangmanManager(Collection<String>, int, int)";

  private final Binding binding;
  private final Channel channel;

  Greeting(Binding binding, Channel channel) {
    this.binding = binding;
    this.channel = channel;
  }

  void send(boolean listAllowed) {
    channel.begin("hangjury 1").end();
    for (String kind : List.of("reversed-set", "reused-list", "priority-queue")) {
      channel.begin("can").add(kind).end();
    }
    describeClass();
    describeConstructor(listAllowed);
    for (Member member : Member.values()) {
      describeMethod(member);
    }
    channel.begin("ready").end();
  }

  private void describeClass() {
    Class<?> type = binding.type;
    if (!type.getPackageName().isEmpty()) {
      problem("class",
          "The class is in package " + type.getPackageName()
              + "; it must be in none, so remove the package line.");
    }
    if (!type.getSimpleName().equals(CLASS_NAME)) {
      problem("class",
          "Found `class " + type.getSimpleName() + "`; did you mean `class " + CLASS_NAME + "`?");
    }
    for (String text : Signatures.problemsOf(type)) {
      problem("class", text);
    }
    spell("construct", "new " + type.getCanonicalName() + "({dictionary}, {length}, {max})");
    spell("declare-manager", type.getCanonicalName() + " {name} = {value};");
  }

  private void describeConstructor(boolean listAllowed) {
    Constructor<?> constructor = binding.constructor;
    if (constructor == null) {
      TreeSet<String> found = new TreeSet<>();
      for (Constructor<?> other : binding.type.getDeclaredConstructors()) {
        found.add("`" + Signatures.of(other) + "`");
      }
      if (Signatures.whyNoObject(binding.type) == null) {
        problem(
            "construct", "Found " + String.join(", ", found) + "; wanted `" + CONSTRUCTOR + "`.");
      }
      channel.begin("missing construct").end();
      return;
    }
    Class<?>[] types = constructor.getParameterTypes();
    boolean takesAny = binding.dictionaryType == Collection.class;
    boolean right = (takesAny || (listAllowed && types[0] == List.class))
        && types[1] == int.class && types[2] == int.class;
    requireSignature("construct", constructor, right, CONSTRUCTOR);
    if (!takesAny && types[0] != List.class) {
      String made = binding.dictionaryType.isArray()
          ? "new String[] {{words}}"
          : "new " + binding.dictionaryType.getSimpleName() + "<String>(List.of({words}))";
      spell("list", made);
      spell("read-only-list", made);
    }
  }

  private void describeMethod(Member member) {
    Method method = binding.method(member);
    if (method == null) {
      Method lookalike = binding.lookalike(member);
      problem(member.key,
          lookalike == null
              ? "Found no method like `" + member.signature() + "`."
              : "Found `" + Signatures.of(lookalike) + "`; wanted `" + member.signature() + "`.");
      channel.begin("missing").add(member.key).end();
      return;
    }
    String name = method.getName();
    String letter = binding.takesText ? "\"{letter}\"" : "'{letter}'";
    spell(member.key, name + "(" + (member == Member.RECORD ? letter : "") + ")");
    if (!name.equals(member.javaName)) {
      String parameters = member == Member.RECORD ? "(char)" : "()";
      problem(member.key,
          "A method is misnamed: found `" + name + parameters + "`; did you mean `"
              + member.javaName + parameters + "`?");
    }
    requireSignature(member.key, method,
        member.hasRightParameters(method) && member.hasRightResult(method), member.signature());
  }

  private void requireSignature(String key, Executable found, boolean rightTypes, String wanted) {
    if (!rightTypes || !Modifier.isPublic(found.getModifiers())) {
      problem(key, "Found `" + Signatures.of(found) + "`; wanted `" + wanted + "`.");
    }
    Class<?> checked = Signatures.checkedException(found);
    if (checked != null) {
      problem(key,
          "`" + Signatures.of(found) + "` declares `throws " + checked.getSimpleName()
              + "`, so code written for the assignment cannot call it.");
    }
  }

  private void problem(String key, String text) {
    channel.begin("problem").add(key).add(text).end();
  }

  private void spell(String key, String template) {
    channel.begin("spell").add(key).add(template).end();
  }
}
