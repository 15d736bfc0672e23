package hangjury.edits;

import hangjury.adapter.Channel;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What an {@link EditedCopy} calls as it runs, above all to ask which of its edits are on. */
public final class Selector {
  /** While this is on, the number of each edit that is reached is added to the file "reached". */
  private static final int TRACING = 0;
  /** Many more than any loop needs in a small game. */
  private static final int MOST_PASSES = 2000;
  private static final int MOST_DEPTH = 1000;

  private static final BitSet REACHED = new BitSet();
  private static final BitSet SELECTED = new BitSet();
  private static int calls;

  private Selector() {}

  /** Turns on the edits whose numbers are the rest of the line, and no others. */
  public static void select(Channel channel) {
    SELECTED.clear();
    REACHED.clear();
    while (channel.hasField()) {
      SELECTED.set(channel.number());
    }
  }

  public static boolean on(int edit) {
    if (SELECTED.get(TRACING) && !REACHED.get(edit)) {
      REACHED.set(edit);
      try (OutputStream file = new FileOutputStream("reached", true)) {
        file.write((edit + "\n").getBytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return SELECTED.get(edit);
  }

  /** Ends a loop by its passes and not by seconds, so that every run names the same loop. */
  public static void pass(int passes, int line) {
    if (passes > MOST_PASSES) {
      throw new Error("endless loop " + line);
    }
  }

  /** Ends a recursion before it overflows the stack, after which the process would be replaced. */
  public static void enter() {
    if (++calls % MOST_DEPTH == 0 && new Throwable().getStackTrace().length > MOST_DEPTH) {
      throw new Error("endless recursion");
    }
  }

  /** Throws it, whether or not the method may. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> void raise(Throwable exception) throws T {
    throw(T) exception;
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
