package hangjury.compiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text, each by its place in the original. No line changes its number. */
public final class Edits {
  private record Edit(int start, int end, String text) {}

  private final List<Edit> edits = new ArrayList<>();

  public void replace(int start, int end, String text) {
    edits.add(new Edit(start, end, text));
  }

  public void insert(int position, String text) {
    replace(position, position, text);
  }

  public boolean isEmpty() {
    return edits.isEmpty();
  }

  /** Those that start at one place keep their order. One inside a replaced piece is dropped. */
  public String appliedTo(String original) {
    edits.sort(Comparator.comparingInt(Edit::start));
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      if (edit.start() >= done) {
        result.append(original, done, edit.start()).append(edit.text());
        result.append(original.substring(edit.start(), edit.end()).replaceAll("[^\n]+", ""));
        done = edit.end();
      }
    }
    return result.append(original, done, original.length()).toString();
  }
}
