package hangjury.mend;

import hangjury.compiler.Compilation;
import hangjury.compiler.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;

/** Tries drafts on the compiler, a limited number of times. */
final class Trials {
  private static final int MOST_PARSES = 600;
  private static final int MOST_ANALYSES = 64;

  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final JavaFileManager platform;
  private final List<String> options;
  private int parses;
  private int analyses;

  Trials(JavaFileManager platform, List<String> options) {
    this.platform = platform;
    // Without line numbers, class files are equal when the code means the same.
    this.options =
        options.stream().map(option -> option.equals("-g") ? "-g:none" : option).toList();
  }

  /** Null if the file parses. */
  Diagnostic<?> firstSyntaxError(Source file) throws IOException {
    if (++parses > MOST_PARSES) {
      throw new Exhausted();
    }
    return new Compilation(platform, options, List.of(file))
        .errors.stream()
        .findFirst()
        .orElse(null);
  }

  Compilation analyze(Draft draft) throws IOException {
    if (++analyses > MOST_ANALYSES) {
      throw new Exhausted();
    }
    Compilation trial = new Compilation(platform, options, draft.files());
    trial.analyze();
    return trial;
  }

  /** All their bytes as one text, or null if the draft does not compile. */
  static String classFilesOf(Compilation trial) throws IOException {
    if (!trial.generate()) {
      return null;
    }
    StringBuilder all = new StringBuilder();
    trial.output.classes.values().forEach(
        bytes -> all.append(bytes.toString(StandardCharsets.ISO_8859_1)));
    return all.toString();
  }
}
