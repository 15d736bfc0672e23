package hangjury.compiler;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/**
 * Shows the compiler a JDK that has only java.base, which is all that most submissions need.
 *
 * <p>Left alone, the compiler spends half of its first compilation on listing the JDK's classes.
 * Here it gets them from an index that is made once. Each line of that is a package's name and then
 * those of its classes.
 */
public final class BaseModule extends ForwardingJavaFileManager<JavaFileManager> {
  private static final Module MODULE = Object.class.getModule();

  /** The one place among the system's modules. */
  private enum Place implements Location {
    BASE;

    @Override
    public String getName() {
      return MODULE.getName();
    }

    @Override
    public boolean isOutputLocation() {
      return false;
    }

    @Override
    public boolean isModuleOrientedLocation() {
      return false;
    }
  }

  private static final class ClassFile extends SimpleJavaFileObject {
    private static final URI NOWHERE = URI.create("jrt:/java.base");

    private final String binaryName;

    ClassFile(String binaryName) {
      super(NOWHERE, Kind.CLASS);
      this.binaryName = binaryName;
    }

    @Override
    public String getName() {
      return binaryName.replace('.', '/').concat(Kind.CLASS.extension);
    }

    @Override
    public InputStream openInputStream() throws IOException {
      return MODULE.getResourceAsStream(getName());
    }
  }

  private final Map<String, String> classesByPackage = new HashMap<>();

  BaseModule(JavaFileManager platform, String indexFile) throws IOException {
    super(platform);
    try (BufferedReader index = new BufferedReader(new FileReader(indexFile))) {
      for (String line; (line = index.readLine()) != null;) {
        int space = line.indexOf(' ');
        classesByPackage.put(line.substring(0, space), line.substring(space + 1));
      }
    }
  }

  /** Writes the index for the JDK that is running. */
  public static void writeIndex(String indexFile) throws IOException {
    Map<String, StringBuilder> packages = new TreeMap<>();
    try (ModuleReader files = ModuleFinder.ofSystem().find(MODULE.getName()).orElseThrow().open()) {
      for (String file : files.list().filter(name -> name.endsWith(".class")).toList()) {
        int slash = file.lastIndexOf('/');
        packages.computeIfAbsent(file.substring(0, Math.max(slash, 0)), key -> new StringBuilder())
            .append(' ')
            .append(file, slash + 1, file.lastIndexOf('.'));
      }
    }
    List<String> lines = new ArrayList<>();
    packages.forEach((folder, classes) -> lines.add(folder.replace('/', '.') + classes));
    Files.write(Path.of(indexFile), lines);
  }

  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location location) throws IOException {
    return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(Place.BASE))
                                                       : super.listLocationsForModules(location);
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == Place.BASE || location == StandardLocation.SYSTEM_MODULES
        || super.hasLocation(location);
  }

  @Override
  public String inferModuleName(Location location) throws IOException {
    return location == Place.BASE ? location.getName() : super.inferModuleName(location);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) throws IOException {
    if (location != Place.BASE) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<JavaFileObject> files = new ArrayList<>();
    if (kinds.contains(Kind.CLASS) && classesByPackage.containsKey(packageName)) {
      String prefix = packageName.isEmpty() ? "" : packageName + ".";
      for (String name : classesByPackage.get(packageName).split(" ")) {
        files.add(new ClassFile(prefix.concat(name)));
      }
    }
    return files;
  }

  @Override
  public JavaFileObject getJavaFileForInput(Location location, String className, Kind kind)
      throws IOException {
    if (location != Place.BASE) {
      return super.getJavaFileForInput(location, className, kind);
    }
    // The compiler asks by name for nothing else, since it has the lists.
    return className.equals("module-info") && kind == Kind.CLASS ? new ClassFile(className) : null;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof ClassFile ours ? ours.binaryName : super.inferBinaryName(location, file);
  }
}
