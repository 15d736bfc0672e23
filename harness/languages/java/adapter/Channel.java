package hangjury.adapter;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Lines of space-separated fields to and from the grader. It works on bytes because a run is too
 * short for the JIT to make readers and writers quick.
 */
public final class Channel {
  private static final String HEX = "0123456789ABCDEF";

  private final InputStream in;
  private final OutputStream out;
  private byte[] input = new byte[1 << 16];
  private int position;
  private int lineEnd = -1;
  private int inputEnd;
  private byte[] output = new byte[1 << 16];
  private int outputEnd;

  public Channel(InputStream in, OutputStream out) {
    this.in = in;
    this.out = out;
  }

  /** Opens descriptors 3 and 4, which nothing that the submission prints can reach. */
  public static Channel open() throws ReflectiveOperationException {
    return new Channel(new FileInputStream(descriptor(3)), new FileOutputStream(descriptor(4)));
  }

  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    // jvm_options.txt opens java.io for this.
    Field field = FileDescriptor.class.getDeclaredField("fd");
    field.setAccessible(true);
    FileDescriptor descriptor = new FileDescriptor();
    field.setInt(descriptor, number);
    return descriptor;
  }

  /** Moves to the next line, sending all replies before it waits. False at the end of input. */
  public boolean nextLine() throws IOException {
    position = ++lineEnd;
    while (!findLineEnd()) {
      if (!readMore()) {
        return false;
      }
    }
    return true;
  }

  private boolean findLineEnd() {
    byte[] bytes = input;
    int end = inputEnd;
    int at = lineEnd;
    while (at < end && bytes[at] != '\n') {
      at++;
    }
    lineEnd = at;
    return at < end;
  }

  private boolean readMore() throws IOException {
    if (in.available() == 0) {
      flush();
    }
    if (position > 0) {
      System.arraycopy(input, position, input, 0, inputEnd - position);
      inputEnd -= position;
      lineEnd -= position;
      position = 0;
    } else if (inputEnd == input.length) {
      input = Arrays.copyOf(input, 4 * input.length);
    }
    int count = in.read(input, inputEnd, input.length - inputEnd);
    inputEnd += Math.max(count, 0);
    return count > 0;
  }

  public boolean hasField() {
    return position <= lineEnd;
  }

  /** Passes over the next field if it is this one, which needs no escapes. */
  boolean skip(byte[] field) {
    byte[] bytes = input;
    int start = position;
    int end = start + field.length;
    if (end > lineEnd || (end < lineEnd && bytes[end] != ' ')) {
      return false;
    }
    for (int i = 0; i < field.length; i++) {
      if (bytes[start + i] != field[i]) {
        return false;
      }
    }
    position = end + 1;
    return true;
  }

  /** The value of the next field if that is NAME=VALUE for this name, and otherwise `absent`. */
  String option(String name, String absent) {
    int equals = position + name.length();
    if (equals >= lineEnd || input[equals] != '=') {
      return absent;
    }
    for (int i = 0; i < name.length(); i++) {
      if (input[position + i] != name.charAt(i)) {
        return absent;
      }
    }
    position = equals + 1;
    return field();
  }

  /** The next field of the line. */
  @SuppressWarnings("deprecation") // For ASCII the old constructor is right, and much quicker.
  public String field() {
    byte[] bytes = input;
    int start = position;
    int end = start;
    while (bytes[end] > '%') {
      end++;
    }
    if (end < lineEnd && bytes[end] != ' ') {
      return new String(bytes, start, unescapeField() - start, StandardCharsets.UTF_8);
    }
    position = end + 1;
    return new String(bytes, 0, start, end - start);
  }

  public byte[] bytes() {
    int start = position;
    return Arrays.copyOfRange(input, start, unescapeField());
  }

  /** Works in place, and returns where the result ends. */
  private int unescapeField() {
    int end = position;
    for (; position < lineEnd && input[position] != ' '; position++) {
      byte next = input[position];
      if (next == '%') {
        next = (byte) (HEX.indexOf(input[position + 1]) << 4 | HEX.indexOf(input[position + 2]));
        position += 2;
      }
      input[end++] = next;
    }
    position++;
    return end;
  }

  public int number() {
    byte first = input[position];
    if (first >= '0' && first <= '9' && input[position + 1] <= ' ') {
      position += 2;
      return first - '0';
    }
    return Integer.parseInt(field());
  }

  /** Starts a reply with words in ASCII. */
  @SuppressWarnings("deprecation") // As in field().
  public Channel begin(String words) {
    int length = words.length();
    reserve(length);
    words.getBytes(0, length, output, outputEnd);
    outputEnd += length;
    return this;
  }

  public Channel add(long number) {
    return add(Long.toString(number));
  }

  public Channel add(String text) {
    int length = text.length();
    reserve(3 * length + 1);
    byte[] bytes = output;
    int end = outputEnd;
    bytes[end++] = ' ';
    for (int i = 0; i < length; i++) {
      char next = text.charAt(i);
      if (next > '~') {
        return add(text.getBytes(StandardCharsets.UTF_8));
      } else if (needsEscape(next)) {
        end = escape(next, end);
      } else {
        bytes[end++] = (byte) next;
      }
    }
    outputEnd = end;
    return this;
  }

  public Channel add(byte[] bytes) {
    reserve(3 * bytes.length + 1);
    output[outputEnd++] = ' ';
    for (byte next : bytes) {
      if (needsEscape(next & 0xFF)) {
        outputEnd = escape(next, outputEnd);
      } else {
        output[outputEnd++] = next;
      }
    }
    return this;
  }

  private static boolean needsEscape(int value) {
    return value <= ' ' || value == '%';
  }

  /** Writes %XX at an index of the output, and returns the index after it. */
  private int escape(int value, int at) {
    output[at] = '%';
    output[at + 1] = (byte) HEX.charAt(value >> 4);
    output[at + 2] = (byte) HEX.charAt(value & 15);
    return at + 3;
  }

  public void end() {
    reserve(1);
    output[outputEnd++] = '\n';
  }

  public void flush() {
    try {
      if (outputEnd > 0) {
        out.write(output, 0, outputEnd);
      }
      outputEnd = 0;
    } catch (IOException graderHasGone) {
      throw new UncheckedIOException(graderHasGone);
    }
  }

  private void reserve(int more) {
    if (outputEnd + more > output.length) {
      output = Arrays.copyOf(output, 2 * (outputEnd + more));
    }
  }
}
