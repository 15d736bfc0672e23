package hangjury.compiler;

import hangjury.mend.Draft;
import java.io.File;
import javax.tools.SimpleJavaFileObject;

/** A source held in memory, which the compiler's messages call by the student's own name. */
public final class Source extends SimpleJavaFileObject {
  private final String name;
  private final String shownName;
  private final String fileName;
  private final String text;

  public Source(String name, String shownName, String text) {
    super(new File("/", name).toURI(), Kind.SOURCE);
    this.name = name;
    this.shownName = shownName;
    this.fileName = new File(name).getName();
    this.text = text;
  }

  Source withText(String otherText) {
    return new Source(name, shownName, otherText);
  }

  Draft.File asDraft() {
    return new Draft.File(name, shownName, text);
  }

  @Override
  public String getName() {
    return shownName;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return fileName.equals(simpleName + kind.extension);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
