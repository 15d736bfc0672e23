package hangjury.adapter;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Collection;
import java.util.TreeSet;

/**
 * Makes a course's tests' calls on the members that the games call. See coursetests/Facade.java.
 */
public final class Bridge {
  private final Binding binding;

  public Bridge(String className) {
    try {
      binding = new Binding(Api.load(), Class.forName(className));
    } catch (IOException | ClassNotFoundException fault) {
      throw new IllegalStateException(fault);
    }
  }

  /** Calls the member with this index in the API, and throws what that throws. */
  public Object call(int index, Object target, Object[] values) {
    Member wanted = binding.api.members().get(index);
    Executable found = binding.find(wanted);
    if (found == null) {
      throw new AssertionError(new InterfaceCheck(binding).absenceOf(wanted));
    }
    try {
      return as(wanted.result(), new BoundMember(wanted, found).invokeWith(target, values));
    } catch (ReflectiveOperationException failure) {
      throw Bridge.<RuntimeException>unchecked(
          failure instanceof InvocationTargetException ? failure.getCause() : failure);
    }
  }

  private static Object as(String type, Object result) {
    Object value = result instanceof Object[] array ? Arrays.asList(array) : result;
    if (value == null || Fit.isA(value.getClass(), Member.erased(type))) {
      return value;
    } else if (value instanceof Collection<?> items && Member.erased(type).endsWith("Set")) {
      return new TreeSet<>(items);
    } else if (value instanceof Number number && type.equals("int")) {
      return number.intValue();
    }
    return value instanceof CharSequence ? value.toString() : value;
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> T unchecked(Throwable failure) throws T {
    throw(T) failure;
  }
}
