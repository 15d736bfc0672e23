package hangjury.checker;

import hangjury.mend.Token;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The student's class and the files that it uses. A broken file beside them does not matter. */
final class Sources {
  private static final int DEEPEST_FOLDER = 6;

  /** The text of each file by its path, that of the class first. Empty if there is none. */
  final Map<String, String> texts = new LinkedHashMap<>();

  /** Why they cannot be checked, if they cannot. */
  String complaint = "";

  private final Path folder;
  private final Recording recording;
  private final Set<String> paths = new TreeSet<>();
  private final Set<String> declared = new HashSet<>(Set.of("Check"));

  Sources(Path folder, Recording recording) throws IOException {
    this.folder = folder;
    this.recording = recording;
    list(folder.toFile(), "", DEEPEST_FOLDER);
    Map<String, String> found = Map.of();
    for (int i = 0; found.isEmpty() && i < recording.filePatterns.size(); i++) {
      found = read(recording.filePatterns.get(i));
    }
    if (found.isEmpty()) {
      complaint = recording.sentence("no-file", folder);
    } else if (Set.copyOf(found.values()).size() > 1) {
      complaint = recording.sentence("many-files", String.join(", ", found.keySet()));
    } else {
      addFirstOf(found);
    }
  }

  static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The name under which the compiler must see a file. */
  String compiledName(String path) {
    boolean holdsClass = path.equals(texts.keySet().iterator().next());
    return holdsClass ? recording.settings.get("class") + ".java" : nameOf(path);
  }

  boolean isSupplied(String path) {
    return recording.supplied.keySet().stream().anyMatch(one -> nameOf(one).equals(nameOf(path)));
  }

  /** The text of a line, which is empty if there is no such line. */
  String line(Findings.Place place) {
    return texts.keySet()
        .stream()
        .filter(path -> path.equals(place.file()) || compiledName(path).equals(place.file()))
        .flatMap(path -> texts.get(path).lines().skip(Math.max(place.line() - 1, 0)))
        .findFirst()
        .orElse("")
        .strip();
  }

  private void list(File parent, String prefix, int depth) {
    File[] children = depth < 0 ? null : parent.listFiles(file -> !file.getName().startsWith("."));
    for (int i = 0; children != null && i < children.length; i++) {
      if (children[i].isFile()) {
        paths.add(prefix + children[i].getName());
      } else {
        list(children[i], prefix + children[i].getName() + "/", depth - 1);
      }
    }
  }

  /** The files that match and are not blank. */
  private Map<String, String> read(String pattern) throws IOException {
    Map<String, String> found = new TreeMap<>();
    for (String path :
        paths.stream().filter(Pattern.compile(pattern).asMatchPredicate()).toList()) {
      byte[] bytes = Files.readAllBytes(folder.resolve(path));
      found.put(path, new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", ""));
    }
    found.values().removeIf(String::isBlank);
    return found;
  }

  private void addFirstOf(Map<String, String> found) throws IOException {
    String path = found.keySet().stream().findFirst().orElse(null);
    if (path == null || texts.putIfAbsent(path, found.get(path)) != null) {
      return;
    }
    if (complaint.isEmpty() && found.get(path).contains("\0")) {
      complaint = recording.sentence("not-text", path);
    }
    Set<String> names = new TreeSet<>();
    String before = "";
    for (Token token : Token.of(found.get(path))) {
      (Set.of("class", "interface", "enum", "record").contains(before) ? declared : names)
          .add(token.text());
      before = token.text();
    }
    for (String name : names) {
      if (!declared.contains(name)) {
        addFirstOf(helper(path.substring(0, path.lastIndexOf('/') + 1), name + ".java"));
      }
    }
  }

  /** The file beside its user, or else in another folder, or else the course's. */
  private Map<String, String> helper(String home, String file) throws IOException {
    if (paths.contains(home + file)) {
      return read(Pattern.quote(home + file));
    }
    Map<String, String> found = new LinkedHashMap<>();
    if (paths.stream().anyMatch(path -> path.endsWith(file))) {
      found.putAll(read(recording.settings.get("current-folders") + Pattern.quote(file)));
    }
    recording.supplied.forEach(found::putIfAbsent);
    found.keySet().removeIf(path -> !nameOf(path).equals(file));
    return found;
  }
}
