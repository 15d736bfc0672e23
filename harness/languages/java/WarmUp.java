package hangjury;

import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.adapter.EvilAdapter;
import hangjury.compiler.CompileServer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Does a little of every job on our own sample, so that a class-data archive holds their classes.
 */
final class WarmUp {
  private WarmUp() {}

  static void run(String indexFile) throws IOException, ReflectiveOperationException {
    Channel.open();
    ByteArrayOutputStream replies = new ByteArrayOutputStream();
    new CompileServer(channelFrom("compile.txt", replies), indexFile).serve();
    Channel compiled = new Channel(
        new ByteArrayInputStream(replies.toByteArray()), OutputStream.nullOutputStream());
    Path classes = Files.createDirectories(Path.of("classes"));
    while (compiled.nextLine()) {
      if (compiled.field().equals("class")) {
        Files.write(classes.resolve(compiled.field() + ".class"), compiled.bytes());
      }
    }
    EvilAdapter.serve(
        channelFrom("games.txt", OutputStream.nullOutputStream()), Api.load(), "Sample");
  }

  private static Channel channelFrom(String file, OutputStream replies) throws IOException {
    return new Channel(new ByteArrayInputStream(Files.readAllBytes(Path.of(file))), replies);
  }
}
