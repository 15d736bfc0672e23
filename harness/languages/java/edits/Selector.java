package hangjury.edits;

import hangjury.adapter.Channel;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What an {@link EditedCopy} uses as it runs, above all to tell which of its edits are on. The copy
 * imports the names that end in a dollar sign, which keeps them apart from the student's.
 */
public final class Selector {
  static final int MOST_EDITS = 2000;

  /** By the edits' numbers. Arrays keep the copy small, and so quick to compile. */
  public static final boolean[] on$ = new boolean[MOST_EDITS + 1];
  public static final boolean[] ran$ = new boolean[MOST_EDITS + 1];

  /** Many more than any loop needs in a small game. */
  private static final int MOST_PASSES = 2000;
  private static final int MOST_DEPTH = 1000;

  private static final List<Integer> SELECTED = new ArrayList<>();
  private static final Map<Object, Object> RETURNED = new HashMap<>();
  private static int label;
  private static int calls;

  private Selector() {}

  /** Starts a game with the edits on the rest of the line. See `Proposals` in language.h. */
  public static void select(Channel channel) throws IOException {
    if (label < 0) {
      reportWhatRan();
    }
    while (!SELECTED.isEmpty()) {
      on$[SELECTED.remove(SELECTED.size() - 1)] = false;
    }
    RETURNED.clear();
    label = 0;
    while (channel.hasField()) {
      int number = channel.number();
      if (number < 0) {
        label = number;
        Arrays.fill(ran$, false);
      } else {
        SELECTED.add(number);
        on$[number] = true;
      }
    }
  }

  private static void reportWhatRan() throws IOException {
    StringBuilder line = new StringBuilder().append(label);
    for (int edit = 1; edit < ran$.length; edit++) {
      if (ran$[edit]) {
        line.append(' ').append(edit);
      }
    }
    try (OutputStream file = new FileOutputStream("ran", true)) {
      file.write(line.append('\n').toString().getBytes());
    }
  }

  /** Ends a loop by its passes and not by seconds, so that every run names the same loop. */
  public static void pass$(int passes, int line) {
    if (passes > MOST_PASSES) {
      throw new Error("endless loop " + line);
    }
  }

  /** Ends a recursion before it overflows the stack, after which the process would be replaced. */
  public static void enter$() {
    if (++calls % MOST_DEPTH == 0 && new Throwable().getStackTrace().length > MOST_DEPTH) {
      throw new Error("endless recursion");
    }
  }

  /** Throws it, whether or not the method may. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> void raise$(Throwable exception) throws T {
    throw(T) exception;
  }

  public static String unspaced$(String pattern) {
    return pattern == null ? null : pattern.replace(" ", "");
  }

  public static String spaced$(String pattern) {
    if (pattern == null) {
      return null;
    }
    StringBuilder spaced = new StringBuilder();
    for (char symbol : unspaced$(pattern).toCharArray()) {
      spaced.append(spaced.isEmpty() ? "" : " ").append(symbol);
    }
    return spaced.toString();
  }

  /** As if the method had stored the value, for as long as that stays the same. */
  @SuppressWarnings("unchecked")
  public static <T> T stored$(String method, T value) {
    if (value == null || !value.equals(RETURNED.get(method))) {
      RETURNED.put(method, value);
    }
    return (T) RETURNED.get(method);
  }

  public static <E, T extends Collection<E>> T merged$(Collection<E> old, T items) {
    if (old != null && old != items) {
      items.addAll(old);
    }
    return items;
  }

  /** Stands for a TreeSet, wherever a HashSet is declared. */
  @SuppressWarnings("serial")
  public static final class SortedHashSet<E> extends HashSet<E> {
    public SortedHashSet() {}

    public SortedHashSet(Collection<? extends E> items) {
      super(items);
    }

    @Override
    public Iterator<E> iterator() {
      Set<E> sorted = new TreeSet<>();
      super.iterator().forEachRemaining(sorted::add);
      return sorted.iterator();
    }
  }

  /** Likewise for a TreeMap. */
  @SuppressWarnings("serial")
  public static final class SortedHashMap<K, V> extends HashMap<K, V> {
    @Override
    public Set<K> keySet() {
      return sorted().keySet();
    }

    @Override
    public Collection<V> values() {
      return sorted().values();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
      return sorted().entrySet();
    }

    private Map<K, V> sorted() {
      Map<K, V> sorted = new TreeMap<>();
      super.forEach(sorted::put);
      return sorted;
    }
  }
}
