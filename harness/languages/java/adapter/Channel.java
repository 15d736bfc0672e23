package hangjury.adapter;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
    // The jar's manifest opens java.io for this.
    Field field = FileDescriptor.class.getDeclaredField("fd");
    field.setAccessible(true);
    FileDescriptor descriptor = new FileDescriptor();
    field.setInt(descriptor, number);
    return descriptor;
  }

  /** Moves to the next line, sending all replies before it waits. False at the end of input. */
  public boolean nextLine() throws IOException {
    position = lineEnd + 1;
    for (lineEnd = position;; lineEnd++) {
      if (lineEnd == inputEnd && !readMore()) {
        return false;
      }
      if (input[lineEnd] == '\n') {
        return true;
      }
    }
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

  /** The next field of the line. */
  public String field() {
    int start = position;
    return new String(input, start, unescapeField() - start, StandardCharsets.UTF_8);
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
    return Integer.parseInt(field());
  }

  /** Starts a reply. */
  public Channel begin(String words) {
    reserve(words.length());
    for (int i = 0; i < words.length(); i++) {
      output[outputEnd++] = (byte) words.charAt(i);
    }
    return this;
  }

  public Channel add(long number) {
    return add(Long.toString(number));
  }

  public Channel add(String text) {
    reserve(text.length() + 1);
    int end = outputEnd;
    output[end++] = ' ';
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next <= ' ' || next == '%' || next > '~') {
        return add(text.getBytes(StandardCharsets.UTF_8));
      }
      output[end++] = (byte) next;
    }
    outputEnd = end;
    return this;
  }

  public Channel add(byte[] bytes) {
    reserve(3 * bytes.length + 1);
    output[outputEnd++] = ' ';
    for (byte next : bytes) {
      if (next == '%' || (next >= 0 && next <= ' ')) {
        output[outputEnd++] = '%';
        output[outputEnd++] = (byte) HEX.charAt(next >> 4);
        output[outputEnd++] = (byte) HEX.charAt(next & 15);
      } else {
        output[outputEnd++] = next;
      }
    }
    return this;
  }

  public void end() {
    reserve(1);
    output[outputEnd++] = '\n';
  }

  public void flush() throws IOException {
    if (outputEnd > 0) {
      out.write(output, 0, outputEnd);
      outputEnd = 0;
    }
  }

  private void reserve(int more) {
    if (outputEnd + more > output.length) {
      output = Arrays.copyOf(output, 2 * (outputEnd + more));
    }
  }
}
