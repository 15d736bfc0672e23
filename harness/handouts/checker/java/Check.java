import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Checks your work for practice. Press your IDE's Run button on this file, or type:
 *
 * <pre>java Check.java</pre>
 *
 * It needs JDK 17 or newer, and hangjury-checker.jar beside it. It is not graded.
 */
public class Check {
  private static final String JAR = "hangjury-checker.jar";

  // This file keeps to Java 8, so that an old JDK gets as far as the message.
  public static void main(String[] arguments) throws Exception {
    String version = System.getProperty("java.specification.version");
    if (version.startsWith("1.") || Integer.parseInt(version) < 17) {
      stop("This is Java " + version + ". The checker needs JDK 17 or newer.");
    }
    Path jar = findJar();
    if (jar == null) {
      stop(JAR + " is missing. Copy it from the starter to the folder that holds Check.java.");
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      Class<?> checker = loader.loadClass("hangjury.checker.Checker");
      System.exit((Integer) checker.getMethod("run", Path.class).invoke(null, jar));
    } catch (ClassNotFoundException damaged) {
      stop(JAR + " is damaged. Copy it again from the starter.");
    }
  }

  private static Path findJar() throws IOException, URISyntaxException {
    URL self = Check.class.getProtectionDomain().getCodeSource().getLocation();
    Path beside = Paths.get(self.toURI()).resolveSibling(JAR);
    // An IDE runs a compiled copy of this file, from the top of the project.
    return Files.exists(beside) ? beside : search(Paths.get("").toAbsolutePath(), 4);
  }

  private static Path search(Path folder, int depth) {
    Path jar = Files.exists(folder.resolve(JAR)) ? folder.resolve(JAR) : null;
    String[] names = depth == 0 ? null : folder.toFile().list();
    for (int i = 0; names != null && i < names.length; i++) {
      Path found = search(folder.resolve(names[i]), depth - 1);
      // An IDE also copies the jar to its output folder, where no source is.
      if (found != null && (jar == null || !Files.exists(jar.resolveSibling("Check.java")))) {
        jar = found;
      }
    }
    return jar;
  }

  private static void stop(String message) {
    System.out.println(message);
    System.exit(1);
  }
}
