package hangjury.adapter;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeSet;

/** One manager of a game, with the collection that its constructor was given. */
final class Seat {
  private final Binding binding;
  private final Object[] lastValues = new Object[Member.RECORD.ordinal()];
  private Collection<String> dictionary;
  private Object manager;
  /** No right answer has more characters. */
  private int sizeLimit;

  Seat(Binding binding) {
    this.binding = binding;
  }

  /** Reads the rest of a "construct" request, and makes the manager. */
  Value construct(Channel channel, WordReader wordReader, Seat first)
      throws ReflectiveOperationException {
    String collection = channel.field();
    int length = channel.number();
    int max = channel.number();
    List<String> words = wordReader.read(channel);
    sizeLimit = 2000 + 4 * wordReader.letters();
    dictionary = collectionOf(collection, words, first);
    if (binding.constructor == null) {
      return Value.SKIPPED;
    }
    manager = binding.constructor.newInstance(binding.argumentFor(dictionary), length, max);
    return Value.DONE;
  }

  private static Collection<String> collectionOf(String kind, List<String> words, Seat first) {
    switch (kind) {
      case "read-only-list":
        return List.copyOf(words);
      case "hash-set":
        return new HashSet<>(words);
      case "sorted-set":
        return new TreeSet<>(words);
      case "queue":
        return new ArrayDeque<>(words);
      case "priority-queue":
        return new PriorityQueue<>(words);
      case "reversed-set":
        Collection<String> reversed = new TreeSet<>(Collections.reverseOrder());
        reversed.addAll(words);
        return reversed;
      case "reused-list":
        first.dictionary.clear();
        first.dictionary.addAll(words);
        return first.dictionary;
      default:
        return words;
    }
  }

  /** Makes any call but the constructor. */
  Value call(Request request, Channel channel) throws ReflectiveOperationException {
    if (manager == null) {
      return Value.SKIPPED;
    } else if (request == Request.READ_DICTIONARY) {
      return Value.items(dictionary, false, sizeLimit);
    } else if (request == Request.CLEAR_DICTIONARY) {
      dictionary.clear();
      return Value.DONE;
    }
    Method method = binding.method(request.member);
    if (method == null) {
      return Value.SKIPPED;
    }
    return request == Request.RECORD ? guess(method, channel.field())
                                     : access(method, request.member);
  }

  private Value access(Method method, Member member) throws ReflectiveOperationException {
    Object value = method.invoke(manager, (Object[]) null);
    boolean same = value == lastValues[member.ordinal()];
    lastValues[member.ordinal()] = value;
    if (member == Member.GUESSES_LEFT) {
      return Value.number(value);
    } else if (member == Member.PATTERN) {
      return Value.text(value, same, sizeLimit);
    }
    return Value.items(value, same, sizeLimit);
  }

  private Value guess(Method method, String letter) throws ReflectiveOperationException {
    Object guess = binding.takesText ? letter : letter.charAt(0);
    return Value.number(method.invoke(manager, guess));
  }
}
