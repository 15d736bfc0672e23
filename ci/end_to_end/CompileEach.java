import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles each folder given after the first, far more quickly than a javac for each. The first
 * holds the files that courses supply, and each folder's file "course" names its own.
 */
public final class CompileEach {
  private CompileEach() {}

  public static void main(String[] folders) throws Exception {
    for (String name : List.of(folders).subList(1, folders.length)) {
      Path supplied = Path.of(folders[0], Files.readString(Path.of(name, "course")));
      List<String> arguments = new ArrayList<>(
          List.of("-nowarn", "-proc:none", "-d", name, "-sourcepath", supplied.toString()));
      try (Stream<Path> files = Files.walk(Path.of(name))) {
        files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
      }
      String[] all = arguments.toArray(String[] ::new);
      if (ToolProvider.getSystemJavaCompiler().run(null, null, null, all) != 0) {
        throw new AssertionError(name + " does not compile");
      }
    }
  }
}
