package hangjury.classic;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The submission's class files, with some calls led to {@link StandIns}. */
final class ClassFiles {
  private static final Set<String> REDIRECTED =
      Set.of("java/lang/Thread.sleep(J)V", "java/lang/System.exit(I)V");

  // Tags of the constant pool: The Java Virtual Machine Specification, section 4.4.
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int[] SIZE_BY_TAG = {
      0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
  private static final int POOL_COUNT_OFFSET = 8;
  private static final int MOST_CONSTANTS = 0xFFFF;

  private final ByteBuffer file;
  private final int[] offsets;
  private int poolEnd = POOL_COUNT_OFFSET + 2;

  private ClassFiles(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    offsets = new int[file.getChar(POOL_COUNT_OFFSET)];
    for (int index = 1; index < offsets.length; index++) {
      int tag = file.get(poolEnd);
      offsets[index] = poolEnd;
      poolEnd += SIZE_BY_TAG[tag] + (tag == UTF8 ? file.getChar(poolEnd + 1) : 0);
      index += tag == LONG || tag == DOUBLE ? 1 : 0;
    }
  }

  /** By class name, StandIns included. */
  static Map<String, byte[]> load() throws IOException {
    Map<String, byte[]> all = new HashMap<>();
    for (File file : new File("classes").listFiles()) {
      try (InputStream in = new FileInputStream(file)) {
        String name = file.getName().substring(0, file.getName().lastIndexOf('.'));
        all.put(name, new ClassFiles(in.readAllBytes()).redirected());
      }
    }
    try (InputStream in = StandIns.class.getResourceAsStream("StandIns.class")) {
      all.put(StandIns.class.getName(), in.readAllBytes());
    }
    return all;
  }

  private byte[] redirected() throws IOException {
    int count = offsets.length;
    if (count + 2 > MOST_CONSTANTS) {
      return file.array();
    }
    for (int offset : offsets) {
      if (offset > 0 && file.get(offset) == METHOD && REDIRECTED.contains(methodAt(offset))) {
        file.putChar(offset + 1, (char) (count + 1));
      }
    }
    file.putChar(POOL_COUNT_OFFSET, (char) (count + 2));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(file.array(), 0, poolEnd);
    out.writeByte(UTF8);
    out.writeUTF(StandIns.class.getName().replace('.', '/'));
    out.writeByte(CLASS);
    out.writeShort(count);
    out.write(file.array(), poolEnd, file.capacity() - poolEnd);
    return bytes.toByteArray();
  }

  private String methodAt(int offset) {
    int owner = follow(offset + 1);
    int nameAndType = follow(offset + 3);
    return textAt(follow(owner + 1)) + "." + textAt(follow(nameAndType + 1))
        + textAt(follow(nameAndType + 3));
  }

  /** The offset of the constant whose index stands at this offset. */
  private int follow(int offset) {
    return offsets[file.getChar(offset)];
  }

  private String textAt(int offset) {
    return new String(file.array(), offset + 3, file.getChar(offset + 1), StandardCharsets.UTF_8);
  }
}
