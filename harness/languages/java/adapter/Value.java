package hangjury.adapter;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** What a call returned, copied out of the submission's objects so that sending it is safe. */
record Value(String kind, List<String> fields) {
  static final Value DONE = new Value("done", List.of());
  static final Value SKIPPED = new Value("skipped", List.of());

  /** How a result is read, which follows from the type that the course gives it. */
  enum Form {
    NOTHING,
    NUMBER,
    TRUTH,
    TEXT,
    ITEMS,
    ENTRIES,
    /** As items, of which a single value makes one. */
    ANY;

    static Form of(String type) {
      switch (type) {
        case "", "void": return NOTHING;
        case "int": return NUMBER;
        case "boolean": return TRUTH;
        case "String": return TEXT;
        default: return Member.erased(type).endsWith("Map") ? ENTRIES : ITEMS;
      }
    }

    boolean hasIdentity() {
      return ordinal() >= TEXT.ordinal();
    }
  }

  /** Anything over `limit` characters is too big to be right. */
  static Value of(Object value, Form form, boolean same, int limit) {
    switch (form) {
      case NOTHING: return DONE;
      case NUMBER: return number(value);
      case TRUTH: return value instanceof Boolean truth ? number(truth ? 1 : 0) : unusable(value);
      case TEXT: return text(value, same, limit);
      case ITEMS: return items(value, same, limit);
      case ENTRIES: return entries(value, same, limit);
      default: return any(value, limit);
    }
  }

  private static Value any(Object value, int limit) {
    if (value instanceof Map) {
      return entries(value, false, limit);
    }
    boolean several = value instanceof Iterable || (value != null && value.getClass().isArray());
    return items(several ? value : List.of(String.valueOf(value)), false, limit);
  }

  private static Value entries(Object value, boolean same, int limit) {
    return value instanceof Map<?, ?> map ? items(map.entrySet(), same, limit) : unusable(value);
  }

  private static Value number(Object value) {
    if (value instanceof Number number && number.doubleValue() == number.intValue()) {
      return new Value("number", List.of(Integer.toString(number.intValue())));
    }
    return unusable(value);
  }

  private static Value text(Object value, boolean same, int limit) {
    if (!(value instanceof CharSequence text)) {
      return unusable(value);
    }
    if (text.length() > limit) {
      return unusable("an enormous string of " + text.length() + " characters");
    }
    return new Value(same ? "text same" : "text new", List.of(text.toString()));
  }

  private static Value items(Object value, boolean same, int limit) {
    Object source = value != null && value.getClass().isArray() ? listOf(value, limit) : value;
    if (!(source instanceof Iterable<?> iterable)) {
      return unusable(value);
    }
    List<String> items = new ArrayList<>();
    long size = 0;
    for (Object item : iterable) {
      String text = item instanceof String word   ? word
          : item instanceof Map.Entry<?, ?> entry ? entry.getKey() + "=" + entry.getValue()
                                                  : String.valueOf(item);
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

  /** Stops where the array is already too big. */
  private static List<Object> listOf(Object array, int limit) {
    List<Object> list = new ArrayList<>();
    for (int i = 0; i < Array.getLength(array) && i <= limit; i++) {
      list.add(Array.get(array, i));
    }
    return list;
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
