package hangjury.adapter;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The submission's nearest match for each member, so that a slip in a signature costs the
 * interface check and nothing else. Finding them runs none of the submission's code.
 */
public final class Binding {
  final Api api;
  final Class<?> type;

  private final List<Executable> methods = new ArrayList<>();
  private final List<BoundMember> constructors = new ArrayList<>();
  private final Map<String, BoundMember> byRole = new HashMap<>();

  public Binding(Api api, Class<?> type) {
    this.api = api;
    this.type = type;
    addMethods(type);
    for (Member member : api.members()) {
      Executable found = find(member);
      BoundMember bound = found == null ? null : new BoundMember(member, found);
      if (member.isConstructor()) {
        constructors.add(bound);
      }
      byRole.putIfAbsent(member.role().isEmpty() ? "also " + member.name() : member.role(), bound);
    }
  }

  /** Null when nothing can be called for it. A member with no role goes by "also NAME". */
  BoundMember member(String role) {
    return byRole.get(role);
  }

  /** One of the course's constructors or, if it is missing, another, so that games are played. */
  BoundMember constructor(int index) {
    return constructors.get(index) != null ? constructors.get(index) : member("construct");
  }

  /** What can be called for the member, or null. */
  public Executable find(Member member) {
    if (!member.isConstructor()) {
      return nearest(member, methods, true);
    }
    return Signatures.whyNoObject(type) == null
        ? nearest(member, List.of(type.getDeclaredConstructors()), true)
        : null;
  }

  /** A method that was probably meant for the member, though it cannot be called; or null. */
  Executable lookalike(Member member) {
    return nearest(member, methods, false);
  }

  private void addMethods(Class<?> owner) {
    if (owner == null || owner.getClassLoader() != type.getClassLoader()) {
      return;
    }
    for (Method method : owner.getDeclaredMethods()) {
      // The abstract methods of an abstract class are found, so that they are not called missing.
      if (!method.isSynthetic() && (owner == type || !Modifier.isAbstract(method.getModifiers()))) {
        methods.add(method);
      }
    }
    addMethods(owner.getSuperclass());
    for (Class<?> parent : owner.getInterfaces()) {
      addMethods(parent);
    }
  }

  private static Executable nearest(Member member, List<Executable> all, boolean mustBeCallable) {
    Executable best = null;
    int bestCost = Integer.MAX_VALUE;
    for (Executable candidate : all) {
      boolean named = member.isConstructor() || candidate.getName().equals(member.name());
      int place = 1 + member.nearNames().indexOf(candidate.getName());
      int fit = named || place > 0 ? Fit.ofParameters(member, candidate) : -1;
      if (fit < 0 || (mustBeCallable && fit == Fit.UNCALLABLE)) {
        continue;
      }
      int hidden = Modifier.isPublic(candidate.getModifiers()) ? 0 : 1;
      // The right name counts most, then being public, then a likelier name, then the types.
      int cost = named ? 2 * fit + hidden : (100 * hidden + place + 1) * 2 * Fit.UNCALLABLE + fit;
      if (cost == 0 && !member.isConstructor()) {
        return candidate;
      }
      // Reflection lists members in no fixed order, so their text settles a draw.
      if (cost < bestCost
          || (cost == bestCost && candidate.toString().compareTo(best.toString()) < 0)) {
        best = candidate;
        bestCost = cost;
      }
    }
    return best;
  }
}
