package hangjury.classic;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The submission's class files, with their calls led to {@link StandIns} where it has one. */
final class ClassFiles {
  private static final String STAND_INS = StandIns.class.getName().replace('.', '/');
  private static final Set<String> LIBRARY_CLASSES =
      Set.of("java/io/Console", "java/lang/ClassLoader", "java/lang/IO", "java/lang/Object",
          "java/lang/System", "java/lang/Thread", "java/time/Instant",
          "java/util/concurrent/TimeUnit", "java/util/concurrent/locks/LockSupport");
  private static final int MAJOR_VERSION_OFFSET = 7;

  /** By names such as games/Hangman. */
  private final Map<String, ClassReader> own = new HashMap<>();
  /** Each as OWNER.NAME(PARAMETERS)RESULT, those of StandIns included. */
  private final Set<String> declared = new HashSet<>();
  private boolean readsConsole;

  private ClassFiles() {}

  /** By class name, StandIns included. */
  static Map<String, byte[]> load() throws IOException {
    ClassFiles files = new ClassFiles();
    Map<String, byte[]> all = new HashMap<>();
    try (InputStream in = StandIns.class.getResourceAsStream("StandIns.class")) {
      byte[] bytes = in.readAllBytes();
      all.put(StandIns.class.getName(), bytes);
      files.survey(readerOf(bytes), ClassReader.SKIP_CODE);
    }
    for (File file : new File("classes").listFiles()) {
      try (InputStream in = new FileInputStream(file)) {
        ClassReader reader = readerOf(in.readAllBytes());
        files.own.put(reader.getClassName(), reader);
        files.survey(reader, ClassReader.SKIP_DEBUG);
      }
    }
    for (ClassReader reader : files.own.values()) {
      all.put(reader.getClassName().replace('/', '.'), files.redirected(reader));
    }
    return all;
  }

  /**
   * ASM refuses the version number of any JDK newer than itself, though calls are written alike in
   * all of them. It looks at the number only here.
   */
  private static ClassReader readerOf(byte[] bytes) {
    byte version = bytes[MAJOR_VERSION_OFFSET];
    bytes[MAJOR_VERSION_OFFSET] = Opcodes.V17;
    ClassReader reader = new ClassReader(bytes);
    bytes[MAJOR_VERSION_OFFSET] = version;
    return reader;
  }

  private void survey(ClassReader reader, int skipped) {
    MethodVisitor calls = new Calls(null) {
      @Override
      Handle inPlaceOf(Handle callee) {
        readsConsole |=
            callee.getOwner().equals("java/io/Console") && callee.getName().startsWith("read");
        return callee;
      }
    };
    reader.accept(new ClassVisitor(Opcodes.ASM9) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String descriptor, String signature, String[] exceptions) {
        declared.add(reader.getClassName() + "." + name + descriptor);
        return calls;
      }
    }, skipped);
  }

  private byte[] redirected(ClassReader reader) {
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String descriptor, String signature, String[] exceptions) {
        return new Calls(super.visitMethod(access, name, descriptor, signature, exceptions)) {
          @Override
          Handle inPlaceOf(Handle callee) {
            return standInFor(callee);
          }
        };
      }
    }, 0);
    return writer.toByteArray();
  }

  /** The callee itself if there is none. */
  private Handle standInFor(Handle callee) {
    String name = callee.getName();
    String owner = name.equals("sleep") ? declaringClass(callee) : callee.getOwner();
    // A program that only asks whether it has a terminal, to clear the screen, is told it has none.
    boolean needlessConsole = name.equals("console") && !readsConsole;
    String descriptor = callee.getTag() == Opcodes.H_INVOKESTATIC
        ? callee.getDesc()
        : "(L" + owner + ";" + callee.getDesc().substring(1);
    return LIBRARY_CLASSES.contains(owner) && !needlessConsole
            && declared.contains(STAND_INS + "." + name + descriptor)
        ? new Handle(Opcodes.H_INVOKESTATIC, STAND_INS, name, descriptor, false)
        : callee;
  }

  /** A subclass of Thread calls `sleep` as a method of its own. */
  private String declaringClass(Handle callee) {
    String owner = callee.getOwner();
    while (own.containsKey(owner)
        && !declared.contains(owner + "." + callee.getName() + callee.getDesc())) {
      owner = own.get(owner).getSuperName();
    }
    return owner;
  }

  /** Visits the calls and the method references of a method alike. */
  private abstract static class Calls extends MethodVisitor {
    Calls(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    /** The callee itself, or a static method to call instead. */
    abstract Handle inPlaceOf(Handle callee);

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      int kind = opcode == Opcodes.INVOKESTATIC ? Opcodes.H_INVOKESTATIC : Opcodes.H_INVOKEVIRTUAL;
      Handle callee = new Handle(kind, owner, name, descriptor, isInterface);
      Handle target = inPlaceOf(callee);
      super.visitMethodInsn(target == callee ? opcode : Opcodes.INVOKESTATIC, target.getOwner(),
          name, target.getDesc(), target.isInterface());
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = arguments[i] instanceof Handle callee ? inPlaceOf(callee) : arguments[i];
      }
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }
  }
}
