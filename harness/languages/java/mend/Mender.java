package hangjury.mend;

import hangjury.adapter.Api;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.tools.JavaFileManager;

/**
 * Mends the small slips that keep Java work from being built or called, in a copy.
 *
 * <p>Mending must never choose what the student meant. So each step offers every reading of a slip
 * that it finds plausible: Braces those that the indentation supports, and Punctuation those that
 * the parser accepts. Imports and Names then finish each reading with the help of types. The work
 * is mended only if all readings that compile give the same class files. A missing parenthesis is
 * mended in {@code if (s.charAt(i == c)}, where one place compiles, but not in {@code (a + b * c}.
 *
 * <p>No edit adds or removes a line, so every line number stays the student's. Effort is counted in
 * compilations, not in seconds, so that the same work is always mended in the same way.
 */
public final class Mender {
  static final int MOST_SLIPS = 3;

  private final Trials trials;
  private final Api api;

  /** The options are those with which javac builds the work. */
  public Mender(JavaFileManager platform, List<String> options, Api api) {
    trials = new Trials(platform, options);
    this.api = api;
  }

  /**
   * The mended work, or nothing if it has no slip or cannot be mended beyond doubt.
   *
   * @param className the binary name of the class in the first file that stands for the course's
   */
  public Optional<Draft> mend(List<Draft.File> files, String className) throws IOException {
    Draft start = Names.withClassRenamed(new Draft(files, className, List.of()), api);
    try {
      return onlyReading(start).filter(draft -> !draft.slips().isEmpty());
    } catch (Trials.Exhausted tooManyReadings) {
      return Optional.empty();
    }
  }

  private Optional<Draft> onlyReading(Draft start) throws IOException {
    List<Draft> readings = List.of(start);
    for (int file = 0; file < start.files().size(); file++) {
      List<Draft> parsed = new ArrayList<>();
      for (Draft reading : readings) {
        for (Draft closed : Braces.readings(reading, file)) {
          parsed.addAll(new Punctuation(trials, api, file).readings(closed));
        }
      }
      readings = parsed;
    }
    Finished first = null;
    for (Draft reading : readings) {
      Finished finished = finish(reading);
      if (first == null) {
        first = finished;
      } else if (finished != null && !finished.classFiles().equals(first.classFiles())) {
        return Optional.empty();
      }
    }
    return Optional.ofNullable(first).map(Finished::draft);
  }

  private record Finished(Draft draft, String classFiles) {}

  /** Null unless the reading compiles once its imports and names are mended. */
  private Finished finish(Draft reading) throws IOException {
    for (Draft draft = reading; draft != null && draft.slips().size() <= MOST_SLIPS;) {
      Trials.Trial trial = trials.analyze(draft);
      Draft next = Imports.mendOne(draft, trial);
      if (next == draft) {
        next = new Names(draft, trial, api).mendOne();
      }
      if (next == draft) {
        String classFiles = trial.classFiles();
        return classFiles == null ? null : new Finished(draft, classFiles);
      }
      draft = next;
    }
    return null;
  }
}
