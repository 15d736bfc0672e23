package hangjury.adapter;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeSet;

/** Makes the collections and files in which a submission is given its words. */
final class Dictionaries {
  /** The kinds that only an adapter which announces them is asked for. */
  static final List<String> FURTHER_KINDS =
      List.of("reversed-set", "reused-list", "priority-queue", "read-only-set", "missing-file");

  private final List<File> files = new ArrayList<>();
  private int filesMade;
  private Collection<String> first;

  /** Forgets the dictionaries of the last game. */
  void newGame() {
    first = null;
    while (!files.isEmpty()) {
      files.remove(files.size() - 1).delete();
    }
  }

  /** It may keep `words`. */
  Collection<String> collectionOf(String kind, List<String> words) {
    Collection<String> made = make(kind, words);
    first = first == null ? made : first;
    return made;
  }

  private Collection<String> make(String kind, List<String> words) {
    switch (kind) {
      case "read-only-list": return List.copyOf(words);
      case "hash-set": return new HashSet<>(words);
      case "read-only-set": return Collections.unmodifiableSet(new HashSet<>(words));
      case "sorted-set": return new TreeSet<>(words);
      case "queue": return new ArrayDeque<>(words);
      case "priority-queue": return new PriorityQueue<>(words);
      case "reversed-set": return refilled(new TreeSet<>(Collections.reverseOrder()), words);
      case "reused-list": return first == null ? words : refilled(first, words);
      default: return words;
    }
  }

  /** Its name is new, since a submission may rightly remember what it has read from a path. */
  File fileOf(String kind, List<String> words) throws IOException {
    if (kind.equals("missing-file")) {
      return new File("no-such-dictionary.txt");
    }
    File file = new File("dictionary-" + ++filesMade + ".txt");
    files.add(file);
    try (OutputStream out = new FileOutputStream(file)) {
      String text = words.isEmpty() ? "" : String.join("\n", words) + "\n";
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
    return file;
  }

  private static Collection<String> refilled(Collection<String> collection, List<String> words) {
    collection.clear();
    collection.addAll(words);
    return collection;
  }
}
