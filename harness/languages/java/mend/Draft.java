package hangjury.mend;

import hangjury.compiler.Edits;
import hangjury.compiler.Source;
import java.util.ArrayList;
import java.util.List;

/** A submission's files, with the slips that have been mended in them so far. */
public record Draft(List<Source> files, String className, List<Slip> slips) {
  /**
   * The fields of the scorecard's Mend.
   *
   * @param assumedRole the role that a method was renamed to for its types alone, or ""
   */
  public record Slip(String check, String path, int line, String removed, String inserted,
      String message, String assumedRole) {}

  String text(int file) {
    return files.get(file).text();
  }

  int line(int file, int position) {
    return 1 + (int) text(file).chars().limit(position).filter(c -> c == '\n').count();
  }

  /** With a piece of one file replaced. The piece's line ends are kept. */
  Draft replacing(int file, int start, int end, String inserted) {
    Edits edits = new Edits();
    edits.replace(start, end, inserted);
    return with(file, files.get(file).name(), edits.appliedTo(text(file)));
  }

  Draft with(int file, String name, String text) {
    List<Source> changed = new ArrayList<>(files);
    changed.set(file, new Source(name, files.get(file).getName(), text));
    return new Draft(changed, className, slips);
  }

  Draft noting(String check, int file, int line, String removed, String inserted, String message) {
    return noting(new Slip(check, files.get(file).getName(), line, removed, inserted, message, ""));
  }

  Draft noting(Slip slip) {
    List<Slip> noted = new ArrayList<>(slips);
    noted.add(slip);
    return new Draft(files, className, noted);
  }

  /** With a missing mark put in, and noted. */
  Draft inserting(int file, int position, String mark, String message) {
    return replacing(file, position, position, mark)
        .noting("compiles", file, line(file, position), "", mark, message);
  }
}
