package hangjury.mend;

import hangjury.adapter.Api;
import hangjury.compiler.Compilation;
import hangjury.compiler.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaFileManager;

/**
 * Finds the ways to mend the small slips that keep Java work from being built or called.
 *
 * <p>Mending must never choose what the student meant. So each step offers every reading of a slip
 * that it finds plausible: Braces those that the indentation supports, and Punctuation those that
 * the parser accepts. Imports and Names then finish each reading with the help of types. The grader
 * tries those that compile, and keeps the best (see grading/mending.h).
 *
 * <p>No edit adds or removes a line, so every line number stays the student's. Effort is counted in
 * compilations, not in seconds, so that the same work is always mended in the same way.
 */
public final class Mender {
  static final int MOST_SLIPS = 3;
  private static final int MOST_READINGS = 8;

  private final Trials trials;
  private final Api api;
  private final Map<String, Draft> readingsByClassFiles = new LinkedHashMap<>();

  /** The options are those with which javac builds the work. */
  public Mender(JavaFileManager platform, List<String> options, Api api) {
    trials = new Trials(platform, options);
    this.api = api;
  }

  /**
   * The different programs that mending can make of the work, the likeliest first.
   *
   * @param className the binary name of the class in the first file that stands for the course's
   */
  public List<Draft> readings(List<Source> files, String className) throws IOException {
    try {
      for (Draft draft :
          parsing(Names.withClassRenamed(new Draft(files, className, List.of()), api))) {
        finish(draft, Set.of());
      }
    } catch (Trials.Exhausted tooManyReadings) {
      return List.of();
    }
    return List.copyOf(readingsByClassFiles.values());
  }

  /** The ways to make every file parse that need the fewest edits. */
  private List<Draft> parsing(Draft start) throws IOException {
    List<Draft> readings = List.of(start);
    for (int file = 0; file < start.files().size(); file++) {
      List<Draft> parsed = new ArrayList<>();
      for (Draft reading : readings) {
        for (Draft closed : Braces.readings(reading, file)) {
          parsed.addAll(new Punctuation(trials, api, file).readings(closed));
        }
      }
      int fewest = parsed.stream().mapToInt(draft -> draft.slips().size()).min().orElse(0);
      readings = parsed.stream().filter(draft -> draft.slips().size() == fewest).toList();
    }
    return readings;
  }

  /** Mends imports and names, and keeps the result if it compiles. */
  private void finish(Draft draft, Set<String> rolesLeftMissing) throws IOException {
    if (draft == null || draft.slips().size() > MOST_SLIPS
        || readingsByClassFiles.size() == MOST_READINGS) {
      return;
    }
    Compilation trial = trials.analyze(draft);
    Draft next = Imports.mendOne(draft, trial);
    if (next == draft) {
      next = new Names(draft, trial, api).mendOne(rolesLeftMissing);
    }
    if (next == draft) {
      String classFiles = draft.slips().isEmpty() ? null : Trials.classFilesOf(trial);
      if (classFiles != null) {
        readingsByClassFiles.putIfAbsent(classFiles, draft);
      }
      return;
    }
    finish(next, rolesLeftMissing);
    String assumed = next == null ? "" : next.slips().get(draft.slips().size()).assumedRole();
    if (!assumed.isEmpty()) {
      Set<String> more = new HashSet<>(rolesLeftMissing);
      more.add(assumed);
      finish(draft, more);
    }
  }
}
