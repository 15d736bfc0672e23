package hangjury.classic;

import hangjury.classic.ClassFile.Callee;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The submission's class files, with their calls led to {@link StandIns} where it has one. */
final class ClassFiles {
  private static final String STAND_INS = StandIns.class.getName().replace('.', '/');
  private static final Set<String> LIBRARY_CLASSES =
      Set.of("java/io/Console", "java/lang/ClassLoader", "java/lang/IO", "java/lang/Object",
          "java/lang/System", "java/lang/Thread", "java/time/Instant",
          "java/util/concurrent/TimeUnit", "java/util/concurrent/locks/LockSupport");

  /** By names such as games/Hangman. */
  private final Map<String, ClassFile> own = new HashMap<>();
  private final ClassFile standIns;
  private boolean readsConsole;

  private ClassFiles() throws IOException {
    try (InputStream in = StandIns.class.getResourceAsStream("StandIns.class")) {
      standIns = new ClassFile(in.readAllBytes());
    }
    for (File file : new File("classes").listFiles()) {
      try (InputStream in = new FileInputStream(file)) {
        String name = file.getName().substring(0, file.getName().lastIndexOf('.'));
        ClassFile read = new ClassFile(in.readAllBytes());
        own.put(name.replace('.', '/'), read);
        for (Callee callee : read.callees()) {
          readsConsole |=
              callee.owner().equals("java/io/Console") && callee.name().startsWith("read");
        }
      }
    }
  }

  /** By class name, StandIns included. */
  static Map<String, byte[]> load() throws IOException {
    ClassFiles files = new ClassFiles();
    Map<String, byte[]> all = new HashMap<>();
    for (Map.Entry<String, ClassFile> entry : files.own.entrySet()) {
      for (Callee callee : entry.getValue().callees()) {
        files.redirect(entry.getValue(), callee);
      }
      all.put(entry.getKey().replace('/', '.'), entry.getValue().bytes());
    }
    all.put(StandIns.class.getName(), files.standIns.bytes());
    return all;
  }

  private void redirect(ClassFile caller, Callee callee) throws IOException {
    String owner = callee.name().equals("sleep") ? declaringClass(callee) : callee.owner();
    // A program that only asks whether it has a terminal, to clear the screen, is told it has none.
    boolean needlessConsole = callee.name().equals("console") && !readsConsole;
    if (!LIBRARY_CLASSES.contains(owner) || callee.name().equals("<init>") || needlessConsole) {
      return;
    }
    String withReceiver = "(L" + owner + ";" + callee.descriptor().substring(1);
    if (standIns.declares(callee.name(), withReceiver)) {
      caller.redirect(callee, STAND_INS, withReceiver);
    } else if (standIns.declares(callee.name(), callee.descriptor())) {
      caller.redirect(callee, STAND_INS, callee.descriptor());
    }
  }

  /** A subclass of Thread calls `sleep` as a method of its own. */
  private String declaringClass(Callee callee) {
    String owner = callee.owner();
    while (own.containsKey(owner) && !own.get(owner).declares(callee.name(), callee.descriptor())) {
      owner = own.get(owner).superclass();
    }
    return owner.equals("java/lang/Thread") ? owner : callee.owner();
  }
}
