package hangjury.checker;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The offline checker's runner for Java. See checker.h for the design. */
public final class Checker {
  private final Path jar;
  private final Recording recording = new Recording();
  private final Findings findings = new Findings(recording);
  private final Sources sources;

  private Checker(Path jar) throws IOException {
    this.jar = jar;
    sources = new Sources(jar.getParent(), recording);
  }

  /** Checks the work beside the jar, prints the report and returns the exit status. */
  public static int run(Path jar) throws InterruptedException {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      System.out.println("This Java is a JRE, which has no compiler. Install JDK 17 or newer.");
      return 1;
    }
    try {
      return new Checker(jar).check() ? 0 : 1;
    } catch (IOException failure) {
      System.out.println("The checker could not do its work: " + failure);
      return 1;
    }
  }

  private boolean check() throws IOException, InterruptedException {
    Path workshop = Files.createTempDirectory("hangjury-check");
    try {
      buildAndPlay(workshop);
    } finally {
      delete(workshop.toFile());
    }
    new Report(recording, findings, sources).print();
    return findings.failures().isEmpty() && findings.gamesPlayed > 0;
  }

  private void buildAndPlay(Path workshop) throws IOException, InterruptedException {
    if (!sources.complaint.isEmpty()) {
      findings.add("compiles", "", sources.complaint);
      return;
    }
    String className = new Compilation(recording, sources, findings).compileInto(workshop);
    if (className == null) {
      return;
    }
    Files.copy(jar, workshop.resolve(Session.JAR));
    Files.writeString(workshop.resolve("api.txt"), recording.settings.get("api"));
    List<String> java = List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData", "-Xmx" + recording.settings.get("megabytes") + "m",
        "-Duser.language=en", "-cp", Session.JAR, Player.class.getName(), className);
    new Session(recording, findings, workshop, java).playAll();
  }

  /** What Windows still holds open stays in the folder for temporary files. */
  private static void delete(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    for (int i = 0; children != null && i < children.length; i++) {
      delete(children[i]);
    }
    file.delete();
  }
}
