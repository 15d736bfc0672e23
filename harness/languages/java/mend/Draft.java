package hangjury.mend;

import java.util.ArrayList;
import java.util.List;

/** A submission's files, with the slips that have been mended in them so far. */
public record Draft(List<File> files, String className, List<Slip> slips) {
  /** The compiler knows it by its name, and the student by its path. */
  public record File(String name, String path, String text) {}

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
    File old = files.get(file);
    String lineEnds = old.text().substring(start, end).replaceAll("[^\n]", "");
    String text = old.text().substring(0, start) + inserted + lineEnds + old.text().substring(end);
    return with(file, new File(old.name(), old.path(), text));
  }

  Draft with(int index, File file) {
    List<File> changed = new ArrayList<>(files);
    changed.set(index, file);
    return new Draft(changed, className, slips);
  }

  Draft noting(String check, int file, int line, String removed, String inserted, String message) {
    return noting(new Slip(check, files.get(file).path(), line, removed, inserted, message, ""));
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
