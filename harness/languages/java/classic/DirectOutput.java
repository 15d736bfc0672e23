package hangjury.classic;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;

/**
 * Catches what is written to FileDescriptor.out, which is the usual way to make accents come out
 * right on Windows. It goes round System.out, so it is led into a file.
 */
final class DirectOutput {
  private static final String FILE = ".standard-output";

  private final Field number = FileDescriptor.class.getDeclaredField("fd");
  private final FileOutputStream writer = new FileOutputStream(FILE);
  private final FileInputStream reader = new FileInputStream(FILE);

  DirectOutput() throws IOException, ReflectiveOperationException {
    number.setAccessible(true);
    number.setInt(FileDescriptor.out, number.getInt(writer.getFD()));
  }

  /** Moves what has been written since the last time. */
  void moveTo(ByteArrayOutputStream printed) {
    try {
      int waiting = reader.available();
      if (waiting > 0) {
        printed.writeBytes(reader.readNBytes(waiting));
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  void close() {
    try {
      // If the program has closed the descriptor, its number may belong to another file by now.
      number.setInt(writer.getFD(), number.getInt(FileDescriptor.out));
      number.setInt(FileDescriptor.out, -1);
      writer.close();
      reader.close();
    } catch (IOException | IllegalAccessException failure) {
      throw new IllegalStateException(failure);
    }
  }
}
