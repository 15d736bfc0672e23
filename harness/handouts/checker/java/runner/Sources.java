package hangjury.checker;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The student's class and the files that it uses. A broken file beside them does not matter. */
final class Sources {
  private static final int DEEPEST_FOLDER = 6;
  private static final int MOST_FILES = 5000;

  /** Comments and strings are matched only to be passed over. */
  private static final Pattern NAME = Pattern.compile(
      "//.*|(?s:/\\*.*?\\*/)|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|([\\p{L}_$][\\p{L}\\d_$]*)");

  private final Path folder;
  private final List<File> files = new ArrayList<>();
  private final Map<String, String> paths = new HashMap<>();
  private final Map<String, String> supplied;
  private final Set<String> suppliedNames = new HashSet<>();
  private final Map<String, String> texts = new LinkedHashMap<>();

  Sources(Path folder, Recording recording) throws IOException {
    this.folder = folder;
    supplied = recording.supplied;
    list(List.of(folder.toFile()), DEEPEST_FOLDER);
    for (File file : files) {
      String path = folder.relativize(file.toPath()).toString().replace(File.separatorChar, '/');
      paths.putIfAbsent(file.getName(), path);
    }
    for (String path : supplied.keySet()) {
      paths.putIfAbsent(nameOf(path), path);
      suppliedNames.add(nameOf(path));
    }
    paths.remove("Check.java");
    add(recording.setting("class"));
  }

  /** The text of each file by its path, that of the class first. Empty if there is none. */
  Map<String, String> texts() {
    return texts;
  }

  boolean isSupplied(String path) {
    return suppliedNames.contains(nameOf(path));
  }

  /** The text of a line, which is empty if there is no such line. */
  String line(String file, int number) {
    String[] lines = texts.getOrDefault(paths.get(nameOf(file)), "").split("\\R");
    return number >= 1 && number <= lines.length ? lines[number - 1].strip() : "";
  }

  /** About how many words the reflection has, or -1 if it is no plain text. */
  int reflectionWords() throws IOException {
    int words = 0;
    for (File file : files) {
      String name = file.getName().toLowerCase(Locale.ROOT);
      if (name.contains("reflection")) {
        if (!name.endsWith(".txt") && !name.endsWith(".md")) {
          return -1;
        }
        String answers = read(file.toPath()).replaceAll("(?m)^.{0,80}\\?\\s*$", "");
        words += (int) Pattern.compile("\\p{IsHan}|\\S+").matcher(answers).results().count();
      }
    }
    return words;
  }

  static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Level by level, so that of two files with one name the nearer comes first. */
  private void list(List<File> folders, int depth) {
    List<File> inner = new ArrayList<>();
    for (File parent : folders) {
      File[] children = files.size() < MOST_FILES ? parent.listFiles() : null;
      if (children == null) {
        continue;
      }
      Arrays.sort(children);
      for (File child : children) {
        if (!child.getName().startsWith(".")) {
          (child.isDirectory() ? inner : files).add(child);
        }
      }
    }
    if (depth > 0) {
      list(inner, depth - 1);
    }
  }

  private void add(String className) throws IOException {
    String path = paths.get(className + ".java");
    if (path == null || texts.containsKey(path)) {
      return;
    }
    Path file = folder.resolve(path);
    String text = Files.exists(file) ? read(file) : supplied.get(path);
    texts.put(path, text);
    for (Matcher names = NAME.matcher(text); names.find();) {
      String name = names.group(1);
      if (name != null && paths.containsKey(name + ".java") && !declares(name)) {
        add(name);
      }
    }
  }

  private boolean declares(String name) {
    Pattern declaration =
        Pattern.compile("(?m)^[\\w \\t]*\\b(class|interface|enum|record)\\s+\\Q" + name + "\\E\\b");
    return texts.values().stream().anyMatch(text -> declaration.matcher(text).find());
  }

  private static String read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    boolean wide = bytes.length > 1 && bytes[0] + bytes[1] == -3; // FF FE, or FE FF
    return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
        .replace("\uFEFF", "");
  }
}
