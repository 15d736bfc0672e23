package hangjury.adapter;

import hangjury.adapter.BoundMember.Arguments;
import java.io.File;
import java.io.IOException;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** One manager of a game, with the dictionary that it was given. It knows nothing of the wire. */
final class Instance {
  /** What a game is made or started with. `kind` is the protocol's name for the collection. */
  record Setup(String kind, int length, int max, String difficulty, List<String> words) {}

  private static final int SIZE_BESIDE_WORDS = 2000;

  private final Dictionaries dictionaries;
  private final Map<BoundMember, Object> lastValues = new IdentityHashMap<>(4);
  private Collection<String> dictionary;
  private Object manager;
  /** Whether it has been made, and no start has been refused since. */
  private boolean usable;
  /** No right answer has more characters. */
  private int sizeLimit = SIZE_BESIDE_WORDS;

  Instance(Dictionaries dictionaries) {
    this.dictionaries = dictionaries;
  }

  /** For another game on the same object. */
  Instance onSameObject() {
    Instance next = new Instance(dictionaries);
    next.dictionary = dictionary;
    next.manager = manager;
    next.sizeLimit = sizeLimit;
    return next;
  }

  /** Makes the manager or starts its game, as the member does, which is null if it is missing. */
  Value begin(BoundMember member, Setup setup) throws ReflectiveOperationException, IOException {
    usable = false;
    if (member == null || (manager == null && !member.wanted.isConstructor())) {
      return Value.SKIPPED;
    }
    File file = null;
    if (member.takesDictionary) {
      sizeLimit = SIZE_BESIDE_WORDS;
      for (String word : setup.words()) {
        sizeLimit += 4 * word.length();
      }
      file = member.takesFile ? dictionaries.fileOf(setup.kind(), setup.words()) : null;
      dictionary = member.takesFile ? null : dictionaries.collectionOf(setup.kind(), setup.words());
    }
    Object made = member.invoke(manager,
        new Arguments(dictionary, file, setup.length(), setup.max(), setup.difficulty(), ""));
    manager = member.wanted.isConstructor() ? made : manager;
    usable = true;
    return Value.DONE;
  }

  /** Makes any other call. */
  Value call(BoundMember member, Arguments arguments) throws ReflectiveOperationException {
    if (!usable || member == null) {
      return Value.SKIPPED;
    }
    Object value = member.invoke(manager, arguments);
    boolean same = member.form.hasIdentity() && value == lastValues.put(member, value);
    return Value.of(value, member.form, same, sizeLimit);
  }

  Value readDictionary() {
    return usable && dictionary != null ? Value.of(dictionary, Value.Form.ITEMS, false, sizeLimit)
                                        : Value.SKIPPED;
  }

  Value clearDictionary() {
    if (!usable || dictionary == null) {
      return Value.SKIPPED;
    }
    dictionary.clear();
    return Value.DONE;
  }
}
