package hangjury.classic;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;

/**
 * The classpath's resources in one game. Whatever name the program asks for, it finds a dictionary
 * that the grader wrote, so a fixed name or a category's file gives the chosen secret too.
 */
final class Resources extends ClassLoader {
  private final File given;
  private final File other;

  /** `given` is the path that the constructor gets, and `other` stands for every other name. */
  Resources(String given, String other) {
    super(getPlatformClassLoader());
    this.given = new File(given);
    this.other = new File(other);
  }

  @Override
  protected URL findResource(String name) {
    if (name.endsWith(".class") || name.endsWith(".properties")) {
      return null;
    }
    File file = name.contains(given.getName()) ? given : fileFor(name);
    try {
      return file.exists() ? file.toURI().toURL() : null;
    } catch (MalformedURLException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** Each category's own file comes first, since the grader may have put another secret in it. */
  private File fileFor(String name) {
    File named = new File(".", name);
    if (named.isDirectory() || (named.isFile() && other.exists())) {
      return named;
    }
    File withoutFolder = new File(named.getName());
    return withoutFolder.isFile() && other.exists() ? withoutFolder : other;
  }
}
