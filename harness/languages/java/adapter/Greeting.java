package hangjury.adapter;

import java.lang.reflect.Executable;
import java.util.List;

/** Tells the grader how the submission differs from the interface, and how to write calls to it. */
final class Greeting {
  private final Binding binding;
  private final InterfaceCheck check;
  private final Channel channel;

  Greeting(Binding binding, Channel channel) {
    this.binding = binding;
    this.channel = channel;
    check = new InterfaceCheck(binding);
  }

  void send() {
    channel.begin("hangjury 1").end();
    for (String kind : Dictionaries.FURTHER_KINDS) {
      channel.begin("can").add(kind).end();
    }
    List<String> misnamed = check.problemsOfName();
    sendProblems("class", misnamed);
    sendProblems("class", check.problemsOfClass());
    if (!misnamed.isEmpty() || binding.type.isMemberClass()) {
      spell("class", binding.type.getCanonicalName());
    }
    for (Member member : binding.api.members()) {
      sendProblems(member.role().isEmpty() ? "class" : member.role(), check.problemsOf(member));
      if (!member.role().isEmpty()) {
        describeCall(member);
      }
    }
    channel.begin("ready").end();
  }

  private void describeCall(Member member) {
    Executable found = binding.find(member);
    if (found == null) {
      if (binding.member(member.role()) == null) {
        channel.begin("missing").add(member.role()).end();
      }
      return;
    }
    Class<?>[] types = found.getParameterTypes();
    if (!member.isConstructor() && !found.getName().equals(member.name())) {
      spell(member.role() + "-name", found.getName());
    }
    if (member.indexOf("guess") == 0 && types.length == 1 && types[0] == String.class) {
      spell(member.role(), found.getName() + "(\"{letter}\")");
    }
    int dictionary = member.indexOf("dictionary");
    if (dictionary >= 0) {
      spellDictionary(Member.erased(member.parameters().get(dictionary).type()), types[dictionary]);
    }
  }

  private void spellDictionary(String wanted, Class<?> found) {
    Class<?> passed = Fit.dictionaryTypeFor(wanted, found);
    if (Fit.isFile(wanted) || passed.isInterface() || found == List.class) {
      return;
    }
    String made = passed.isArray() ? "new String[] {{words}}"
                                   : "new " + passed.getSimpleName() + "<String>(List.of({words}))";
    for (String kind : List.of("list", "read-only-list", "read-only-set")) {
      spell(kind, made);
    }
  }

  private void sendProblems(String key, List<String> texts) {
    for (String text : texts) {
      channel.begin("problem").add(key).add(text).end();
    }
  }

  private void spell(String key, String template) {
    channel.begin("spell").add(key).add(template).end();
  }
}
