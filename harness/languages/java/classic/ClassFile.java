package hangjury.classic;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A class file whose calls can be led to static methods of another class. The format is chapter 4
 * of The Java Virtual Machine Specification.
 */
final class ClassFile {
  /** A method that the class calls, and its index in the constant pool. */
  record Callee(int index, String owner, String name, String descriptor) {}

  // Tags of the constant pool.
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int NAME_AND_TYPE = 12;
  private static final int METHOD_HANDLE = 15;
  private static final int[] SIZE_BY_TAG = {
      0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
  private static final int POOL_COUNT_OFFSET = 8;
  private static final int MOST_CONSTANTS = 0xFFFF;
  private static final int CONSTANTS_FOR_A_CALL = 4;
  private static final byte STATIC_HANDLE = 6;

  // Opcodes.
  private static final int INCREMENT = 132;
  private static final int TABLE_SWITCH = 170;
  private static final int LOOKUP_SWITCH = 171;
  private static final int INVOKE_VIRTUAL = 182;
  private static final int INVOKE_STATIC = 184;
  private static final int WIDE = 196;
  private static final String SIZE_BY_OPCODE =
      "11111111111111112323322222111111111111111111111111" // From 0.
      + "11112222211111111111111111111111111111111111111111" // From 50.
      + "11111111111111111111111111111111311111111111111111" // From 100.
      + "1113333333333333333200111111333333355323113311043355"; // From 150.

  private final ByteBuffer file;
  private final int[] offsets;
  private final int poolEnd;
  private final Set<String> methods = new HashSet<>();
  private final List<Integer> callOffsets = new ArrayList<>();
  private final ByteArrayOutputStream addedConstants = new ByteArrayOutputStream();

  ClassFile(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    offsets = new int[file.getChar(POOL_COUNT_OFFSET)];
    int at = POOL_COUNT_OFFSET + 2;
    for (int index = 1; index < offsets.length; index++) {
      int tag = file.get(at);
      offsets[index] = at;
      at += SIZE_BY_TAG[tag] + (tag == UTF8 ? file.getChar(at + 1) : 0);
      index += tag == LONG || tag == DOUBLE ? 1 : 0;
    }
    poolEnd = at;
    int fields = poolEnd + 8 + 2 * file.getChar(poolEnd + 6);
    readMembers(readMembers(fields));
  }

  String superclass() {
    return classAt(poolEnd + 4);
  }

  boolean declares(String name, String descriptor) {
    return methods.contains(name + descriptor);
  }

  List<Callee> callees() {
    List<Callee> callees = new ArrayList<>();
    for (int index = 1; index < offsets.length; index++) {
      int offset = offsets[index];
      if (offset > 0 && file.get(offset) == METHOD) {
        int nameAndType = follow(offset + 3);
        callees.add(new Callee(
            index, classAt(offset + 1), textAt(nameAndType + 1), textAt(nameAndType + 3)));
      }
    }
    return callees;
  }

  /** Makes every use of the callee call the static method of that name in `owner`. */
  void redirect(Callee callee, String owner, String descriptor) throws IOException {
    int first = file.getChar(POOL_COUNT_OFFSET);
    if (first + CONSTANTS_FOR_A_CALL > MOST_CONSTANTS) {
      return;
    }
    int method = offsets[callee.index()];
    DataOutputStream added = new DataOutputStream(addedConstants);
    added.writeByte(UTF8);
    added.writeUTF(owner);
    added.writeByte(CLASS);
    added.writeShort(first);
    added.writeByte(UTF8);
    added.writeUTF(descriptor);
    added.writeByte(NAME_AND_TYPE);
    added.writeShort(file.getChar(follow(method + 3) + 1));
    added.writeShort(first + 2);
    file.putChar(POOL_COUNT_OFFSET, (char) (first + CONSTANTS_FOR_A_CALL));
    file.putChar(method + 1, (char) (first + 1)).putChar(method + 3, (char) (first + 3));

    for (int call : callOffsets) {
      if (file.getChar(call + 1) == callee.index()) {
        file.put(call, (byte) INVOKE_STATIC);
      }
    }
    for (int offset : offsets) {
      if (file.get(offset) == METHOD_HANDLE && file.getChar(offset + 2) == callee.index()) {
        file.put(offset + 1, STATIC_HANDLE);
      }
    }
  }

  byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(file.array(), 0, poolEnd);
    bytes.writeBytes(addedConstants.toByteArray());
    bytes.write(file.array(), poolEnd, file.capacity() - poolEnd);
    return bytes.toByteArray();
  }

  /** Reads the table of fields or of methods, and returns the offset after it. */
  private int readMembers(int table) {
    int at = table + 2;
    for (int members = file.getChar(table); members > 0; members--) {
      methods.add(textAt(at + 2) + textAt(at + 4));
      int attributes = file.getChar(at + 6);
      for (at += 8; attributes > 0; attributes--) {
        if (textAt(at).equals("Code")) {
          findCalls(at + 14, file.getInt(at + 10));
        }
        at += 6 + file.getInt(at + 2);
      }
    }
    return at;
  }

  private void findCalls(int code, int length) {
    int at = code;
    while (at < code + length) {
      int opcode = file.get(at) & 0xFF;
      if (opcode >= INVOKE_VIRTUAL && opcode < INVOKE_STATIC) {
        callOffsets.add(at);
      }
      at = nextInstruction(code, at, opcode);
    }
  }

  private int nextInstruction(int code, int at, int opcode) {
    int table = at + 4 - (at - code) % 4; // A switch's operands are aligned.
    switch (opcode) {
      case TABLE_SWITCH: return table + 16 + 4 * (file.getInt(table + 8) - file.getInt(table + 4));
      case LOOKUP_SWITCH: return table + 8 + 8 * file.getInt(table + 4);
      case WIDE: return at + ((file.get(at + 1) & 0xFF) == INCREMENT ? 6 : 4);
      default: return at + SIZE_BY_OPCODE.charAt(opcode) - '0';
    }
  }

  /** The offset of the constant whose index stands at this offset. */
  private int follow(int offset) {
    return offsets[file.getChar(offset)];
  }

  private String classAt(int offset) {
    return textAt(follow(offset) + 1);
  }

  private String textAt(int offset) {
    int text = follow(offset);
    return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
  }
}
