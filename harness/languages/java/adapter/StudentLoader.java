package hangjury.adapter;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads the submission's classes from the folder "classes". Each loader has its own statics. */
public final class StudentLoader extends ClassLoader {
  private static final String NAME = "submission";
  private static final int MOST_FRAMES = 6;

  private final Map<String, byte[]> classFiles;
  private final List<Class<?>> defined = new ArrayList<>();
  private boolean sawInitializer;

  StudentLoader() {
    this(new HashMap<>());
  }

  /** Takes the classes that are in the map from there. */
  public StudentLoader(Map<String, byte[]> classFiles) {
    // The platform loader cannot see the adapter, so neither can the submission.
    this(classFiles, getPlatformClassLoader());
  }

  private StudentLoader(Map<String, byte[]> classFiles, ClassLoader parent) {
    super(NAME, parent);
    this.classFiles = classFiles;
  }

  /** A loader of the same classes, with nothing left over from this one. */
  public StudentLoader renewed() {
    return new StudentLoader(classFiles);
  }

  /** Likewise, with the resources of a loader that has no classes but the platform's. */
  public StudentLoader renewed(ClassLoader resources) {
    return new StudentLoader(classFiles, resources);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith("hangjury.edits.Selector")) {
      return Class.forName(name); // An edited copy of the submission calls it.
    }
    byte[] bytes = classFiles.get(name);
    if (bytes == null) {
      try (InputStream file = new FileInputStream("classes/" + name + ".class")) {
        bytes = file.readAllBytes();
      } catch (IOException missing) {
        throw new ClassNotFoundException(name, missing);
      }
      classFiles.put(name, bytes);
    }
    Class<?> type = defineClass(name, bytes, 0, bytes.length);
    defined.add(type);
    sawInitializer |= new String(bytes, StandardCharsets.ISO_8859_1).contains("<clinit>");
    return type;
  }

  /**
   * Whether a new loader could behave otherwise than this one. Without static variables or
   * initializers it could not, and would only have to be compiled all over again.
   */
  synchronized boolean mayHoldState() {
    // Listing a class's fields can load more classes.
    for (int i = 0; i < defined.size(); i++) {
      for (Field field : defined.get(i).getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
          return true;
        }
      }
    }
    return sawInitializer;
  }

  /** What the submission threw, without the wrapper that a call or the loading puts around it. */
  public static Throwable unwrapped(Throwable error) {
    boolean wrapped =
        error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
    return wrapped && error.getCause() != null ? error.getCause() : error;
  }

  /** Sends the innermost frames of a stack that are the student's own. */
  public static void sendFrames(StackTraceElement[] stack, Channel channel) {
    int sent = 0;
    for (StackTraceElement frame : stack) {
      if (NAME.equals(frame.getClassLoaderName()) && frame.getFileName() != null
          && sent++ < MOST_FRAMES) {
        channel.begin("frame").add(frame.getFileName()).add(frame.getLineNumber());
        channel.add(frame.getClassName() + "." + frame.getMethodName()).end();
      }
    }
  }

  /** Has a call of System.exit report where it was made. */
  static void reportExitsTo(Channel channel) {
    Thread player = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override
      public void run() {
        sendFrames(player.getStackTrace(), channel);
        channel.flush();
      }
    });
  }
}
