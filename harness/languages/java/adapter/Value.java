package hangjury.adapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** What a call returned, copied out of the submission's objects so that sending it is safe. */
record Value(String kind, List<String> fields) {
  static final Value DONE = new Value("done", List.of());
  static final Value SKIPPED = new Value("skipped", List.of());

  static Value number(Object value) {
    if (value instanceof Number number && number.doubleValue() == number.intValue()) {
      return new Value("number", List.of(Integer.toString(number.intValue())));
    }
    return unusable(value);
  }

  /** Anything over `limit` characters is too big to be right. */
  static Value text(Object value, boolean same, int limit) {
    if (!(value instanceof CharSequence text)) {
      return unusable(value);
    }
    if (text.length() > limit) {
      return unusable("an enormous string of " + text.length() + " characters");
    }
    return new Value(same ? "text same" : "text new", List.of(text.toString()));
  }

  static Value items(Object value, boolean same, int limit) {
    Object source = value instanceof Object[] array ? Arrays.asList(array) : value;
    if (!(source instanceof Iterable<?> iterable)) {
      return unusable(value);
    }
    List<String> items = new ArrayList<>();
    long size = 0;
    for (Object item : iterable) {
      String text = String.valueOf(item);
      size += text.length() + 1;
      if (size > limit) {
        if (source instanceof Collection<?> collection && collection.size() < items.size()) {
          throw new UnsupportedOperationException("the iterator of the returned set never ends");
        }
        return unusable("an enormous collection");
      }
      items.add(text);
    }
    return new Value(same ? "items same" : "items new", items);
  }

  private static Value unusable(Object value) {
    return unusable(value == null ? "null" : "a " + value.getClass().getSimpleName());
  }

  private static Value unusable(String description) {
    return new Value("unusable", List.of(description));
  }

  static Value thrown(Throwable error) {
    String kind = error instanceof IllegalArgumentException ? "bad-argument"
        : error instanceof IllegalStateException            ? "bad-state"
        : error instanceof OutOfMemoryError                 ? "memory"
        : error instanceof StackOverflowError               ? "stack"
                                                            : "other";
    return new Value("threw", List.of(kind, describe(error)));
  }

  /** The exception's type and the start of its message. */
  static String describe(Throwable error) {
    String name = error.getClass().getSimpleName();
    String type = name.isEmpty() ? error.getClass().getName() : name;
    try {
      String message = error.getMessage();
      return message == null ? type
                             : type + ": " + message.substring(0, Math.min(message.length(), 500));
    } catch (RuntimeException | Error brokenMessage) {
      return type;
    }
  }

  void sendTo(Channel channel) {
    channel.begin(kind);
    for (int i = 0; i < fields.size(); i++) {
      channel.add(fields.get(i));
    }
    channel.end();
  }
}
