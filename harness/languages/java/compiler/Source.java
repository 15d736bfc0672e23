package hangjury.compiler;

import java.io.File;
import javax.tools.SimpleJavaFileObject;

/** A source held in memory, which the compiler's messages call by the student's own name. */
public final class Source extends SimpleJavaFileObject {
  private final String name;
  private final String shownName;
  private final String fileName;
  private final String text;
  private boolean isEdited;

  public Source(String name, String shownName, String text) {
    super(new File("/", name).toURI(), Kind.SOURCE);
    this.name = name;
    this.shownName = shownName;
    this.fileName = new File(name).getName();
    this.text = text;
  }

  /** What the compiler takes the file to be called. */
  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** A copy that we have edited. Its public class may be called anything. */
  public Source withText(String otherText) {
    Source copy = new Source(name, shownName, otherText);
    copy.isEdited = true;
    return copy;
  }

  @Override
  public String getName() {
    return shownName;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return fileName.equals(simpleName + kind.extension)
        || isEdited && !simpleName.endsWith("-info");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
