package hangjury.compiler;

import hangjury.adapter.Channel;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Keeps the compiler's output in memory, so that nothing of one submission meets the next. */
public final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
  public final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

  public ClassCollector(JavaFileManager platform) {
    super(platform);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
      @Override
      public OutputStream openOutputStream() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        classes.put(className, bytes);
        return bytes;
      }
    };
  }

  /** Sends "class NAME BYTES" for each. */
  void sendTo(Channel channel) {
    classes.forEach(
        (name, bytes) -> channel.begin("class").add(name).add(bytes.toByteArray()).end());
  }
}
