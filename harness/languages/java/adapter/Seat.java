package hangjury.adapter;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.TreeSet;

/** One manager of a game, with the collection that its constructor was given. */
final class Seat {
  private final Binding binding;
  private final Object[] lastValues = new Object[Member.RECORD.ordinal()];
  private Collection<String> dictionary;
  private Object manager;
  private int sizeLimit = 2000;

  Seat(Binding binding) {
    this.binding = binding;
  }

  /** Reads the rest of a "construct" request, and makes the manager. */
  Value construct(Channel request) throws ReflectiveOperationException {
    String collection = request.field();
    int length = request.number();
    int max = request.number();
    List<String> words = new ArrayList<>();
    while (request.hasField()) {
      String word = request.field();
      words.add(word);
      sizeLimit += 4 * word.length();
    }
    dictionary = switch (collection) {
      case "read-only-list" -> List.copyOf(words);
      case "hash-set" -> new HashSet<>(words);
      case "sorted-set" -> new TreeSet<>(words);
      case "queue" -> new ArrayDeque<>(words);
      default -> words;
    };
    if (binding.constructor == null) {
      return Value.SKIPPED;
    }
    manager = binding.constructor.newInstance(binding.argumentFor(dictionary), length, max);
    return Value.DONE;
  }

  /** Makes any call but the constructor. */
  Value call(String verb, Channel request) throws ReflectiveOperationException {
    if (manager == null) {
      return Value.SKIPPED;
    }
    return switch (verb) {
      case "pattern" -> access(Member.PATTERN);
      case "words" -> access(Member.WORDS);
      case "guesses-left" -> access(Member.GUESSES_LEFT);
      case "guesses" -> access(Member.GUESSES);
      case "record" -> record(request.field());
      case "read-dictionary" -> Value.items(dictionary, false, sizeLimit);
      default -> {
        dictionary.clear();
        yield Value.DONE;
      }
    };
  }

  private Value access(Member member) throws ReflectiveOperationException {
    Method method = binding.method(member);
    if (method == null) {
      return Value.SKIPPED;
    }
    Object value = method.invoke(manager, (Object[]) null);
    boolean same = value == lastValues[member.ordinal()];
    lastValues[member.ordinal()] = value;
    if (member == Member.GUESSES_LEFT) {
      return Value.number(value);
    }
    return member == Member.PATTERN ? Value.text(value, same, sizeLimit)
                                    :
        Value.items(value, same, sizeLimit);
    }

    private Value record(String letter) throws ReflectiveOperationException {
      Method method = binding.method(Member.RECORD);
      if (method == null) {
        return Value.SKIPPED;
      }
      Object guess = method.getParameterTypes()[0] == String.class ? letter : letter.charAt(0);
      return Value.number(method.invoke(manager, guess));
    }
  }
