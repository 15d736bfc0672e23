package hangjury.checker;

import hangjury.adapter.Channel;
import hangjury.compiler.CompileServer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Has the grader's own compile server build the sources and check their style. */
final class Compilation {
  private static final int MOST_ERRORS = 2;

  private final Recording recording;
  private final Sources sources;
  private final Findings findings;
  private String className;
  private int errors;

  Compilation(Recording recording, Sources sources, Findings findings) {
    this.recording = recording;
    this.sources = sources;
    this.findings = findings;
  }

  /** Returns the full name of the student's class, or null if there is none to play with. */
  String compileInto(Path workshop) throws IOException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    new CompileServer(new Channel(request(), output)).serve();
    Path classes = Files.createDirectory(workshop.resolve("classes"));
    Channel replies = new Channel(
        new ByteArrayInputStream(output.toByteArray()), OutputStream.nullOutputStream());
    while (replies.nextLine()) {
      read(replies.field(), replies, classes);
    }
    if (findings.failures().containsKey("compiles")) {
      return null;
    }
    findings.compiled = true;
    if (className == null) {
      findings.add("interface", "", recording.settings.get("no-class"));
    }
    return className;
  }

  private InputStream request() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Channel request = new Channel(InputStream.nullInputStream(), bytes);
    request.begin(recording.settings.get("api"));
    for (Map.Entry<String, String> source : sources.texts.entrySet()) {
      request.begin("source").add(sources.compiledName(source.getKey())).add(source.getKey());
      request.add(source.getValue()).end();
    }
    int release =
        Math.min(Integer.parseInt(recording.settings.get("release")), Runtime.version().feature());
    request.begin("compile " + release + " " + recording.settings.get("style")).end();
    request.flush();
    return new ByteArrayInputStream(bytes.toByteArray());
  }

  private void read(String verb, Channel reply, Path classes) throws IOException {
    if (verb.equals("class")) {
      String name = reply.field();
      Files.write(classes.resolve(name + ".class"), reply.bytes());
      if (("." + name).endsWith("." + recording.settings.get("class"))) {
        className = name;
      }
    } else if (verb.equals("violation")) {
      String check = reply.field();
      Findings.Place place = new Findings.Place(reply.field(), reply.number());
      if (!sources.isSupplied(place.file())) {
        findings.add(check, "", reply.field(), place);
      }
    } else if (verb.equals("hint")) {
      String hint = reply.field();
      findings.add("compiles", "", hint.isEmpty() ? "" : "Hint: " + hint);
    } else if (verb.equals("error") && ++errors <= MOST_ERRORS) {
      reply.field();
      reply.field();
      findings.add("compiles", reply.field(), "");
    } else if (verb.equals("done") && !reply.field().equals("built")) {
      findings.add("compiles", "", recording.settings.get("errors"));
    }
  }
}
