package hangjury.compiler;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/** A use of a library class that the compiler does not know, because it is not imported. */
public record MissingImport(String home, String name, int line) {
  private static final List<String> PACKAGES = List.of("java.util", "java.util.function",
      "java.util.stream", "java.util.regex", "java.io", "java.nio.file", "java.nio.charset");
  /** The second form is how javac takes Map.Entry without Map. */
  private static final Pattern UNKNOWN = Pattern.compile(
      "symbol: +(?:class|variable) ([A-Z]\\w*)$|^package ([A-Z]\\w*) does not", Pattern.MULTILINE);

  /** Null for any other error. */
  static MissingImport of(Diagnostic<?> error) {
    String message = error.getMessage(Locale.ROOT);
    Matcher unknown = UNKNOWN.matcher(message);
    if (!unknown.find() || message.contains("location: package")) {
      return null;
    }
    String name = unknown.group(unknown.group(1) == null ? 2 : 1);
    for (String home : PACKAGES) {
      Class<?> found = Class.forName(Object.class.getModule(), home + "." + name);
      if (found != null && Modifier.isPublic(found.getModifiers())) {
        return new MissingImport(home, name, (int) error.getLineNumber());
      }
    }
    return null;
  }

  public static List<MissingImport> among(List<? extends Diagnostic<?>> errors) {
    return errors.stream().map(MissingImport::of).filter(Objects::nonNull).toList();
  }
}
