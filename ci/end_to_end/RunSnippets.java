import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles each folder given, runs its class Snippet, and writes what it showed to shown.txt. */
public final class RunSnippets {
  private RunSnippets() {}

  public static void main(String[] folders) throws Exception {
    for (String name : folders) {
      Path folder = Path.of(name);
      try (Stream<Path> files = Files.list(folder)) {
        String[] sources = files.map(Path::toString)
                               .filter(file -> file.endsWith(".java"))
                               .toArray(String[] ::new);
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, sources) != 0) {
          throw new AssertionError(name + " does not compile");
        }
      }
      Files.writeString(folder.resolve("shown.txt"), run(folder));
    }
  }

  private static String run(Path folder) throws Exception {
    ByteArrayOutputStream shown = new ByteArrayOutputStream();
    System.setOut(new PrintStream(shown));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      loader.loadClass("Snippet").getMethod("main", String[].class).invoke(null, (Object) null);
    } catch (InvocationTargetException thrown) {
      return thrown.getCause().getClass().getSimpleName();
    }
    return shown.toString().strip();
  }
}
