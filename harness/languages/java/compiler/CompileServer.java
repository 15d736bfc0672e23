package hangjury.compiler;

import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.coursetests.TestOutline;
import hangjury.coursetests.TestedWork;
import hangjury.mend.Mender;
import hangjury.mend.Names;
import hangjury.mend.Retyping;
import hangjury.style.StyleChecker;
import hangjury.style.StyleSettings;
import hangjury.style.Violation;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles one submission after another and checks its style. It never loads what it compiles,
 * and each submission has a compiler context of its own.
 *
 * <p>A request is a description of the API (see api_description.h), "source NAME SHOWN-NAME TEXT"
 * for each file, then "compile RELEASE LINES BLANK COMMENT BRACE FORBIDDEN...". The reply is any of
 * "unknown FORBIDDEN", "declares METHOD FILE LINE", "error FILE LINE TEXT SUMMARY", "violation
 * CHECK FILE LINE TEXT" and "class NAME BYTES", then "done built", "done failed" or "done
 * overwhelmed".
 *
 * <p>Errors are followed by "hint TEXT". Sources that compile get "doubt" if their names may need
 * mending, which "mend" in place of "compile" asks for (see MendRequest). LocateRequest
 * looks for the line of a bug, and "retype RELEASE CLASS" for the lines that depend on a wrong
 * signature.
 *
 * <p>A course's tests come as "test NAME TEXT", with "library JAR" for JUnit. "outline RELEASE"
 * compiles their {@link TestOutline}, and "tests RELEASE CLASS BRIDGED" compiles them with the
 * {@link TestedWork}.
 */
public final class CompileServer {
  private final Channel channel;
  private final StandardJavaFileManager platform;
  private final LibraryNames library = new LibraryNames();
  private final List<File> jars = new ArrayList<>();
  private final List<Source> tests = new ArrayList<>();
  private BaseModule baseModule;
  private Api api;

  public CompileServer(Channel channel) {
    this.channel = channel;
    platform = ToolProvider.getSystemJavaCompiler().getStandardFileManager(
        null, Locale.ROOT, StandardCharsets.UTF_8);
  }

  /** Starts sooner, with the index of {@link BaseModule}. */
  public CompileServer(Channel channel, String indexFile) throws IOException {
    this(channel);
    baseModule = new BaseModule(platform, indexFile);
  }

  public void serve() throws IOException {
    List<Source> sources = new ArrayList<>();
    while (channel.nextLine()) {
      String verb = channel.field();
      if (verb.equals("class")) {
        api = Api.read(channel);
      } else if (verb.equals("source")) {
        sources.add(new Source(channel.field(), channel.field(), channel.field()));
      } else if (verb.equals("test")) {
        String name = channel.field();
        tests.add(new Source(name, name, channel.field()));
      } else if (verb.equals("library")) {
        jars.add(new File(channel.field()));
      } else {
        platform.setLocation(StandardLocation.CLASS_PATH, jars);
        String outcome = answer(verb, sources, channel.number());
        channel.begin("done").add(outcome).end();
        channel.flush();
        sources = new ArrayList<>();
        jars.clear();
        tests.clear();
      }
    }
  }

  /** The word that follows "done". */
  private String answer(String verb, List<Source> sources, int release) throws IOException {
    List<String> options = optionsFor(release);
    switch (verb) {
      case "compile": return compile(sources, release, readStyle());
      case "mend": return MendRequest.answer(new Mender(platform, options, api), sources, channel);
      case "retype": return retype(analyzed(sources, release), sources, options);
      case "outline":
        return reply(new TestOutline(platform, options, sources, tests).compile(channel));
      case "tests":
        return reply(new TestedWork(platform, options, api, sources, channel.field())
                         .compileWith(tests, channel.number() != 0));
      default:
        return new LocateRequest(options, channel).answer(analyzed(sources, release), sources, api);
    }
  }

  /** Sources that are known to compile, on the first platform that has all they need. */
  private Compilation analyzed(List<Source> sources, int release) throws IOException {
    Compilation run = null;
    for (JavaFileManager files : platformsFor(release)) {
      run = new Compilation(files, optionsFor(release), sources);
      if (run.analyze()) {
        break;
      }
    }
    return run;
  }

  /** What to compile against. The next is tried if there are errors, and the last is complete. */
  private List<JavaFileManager> platformsFor(int release) {
    return baseModule != null && release == Runtime.version().feature()
        ? List.of(baseModule, platform)
        : List.of(platform);
  }

  private StyleSettings readStyle() {
    int lines = channel.number();
    boolean blank = channel.number() != 0;
    boolean comment = channel.number() != 0;
    boolean brace = channel.number() != 0;
    List<String> forbidden = new ArrayList<>();
    while (channel.hasField()) {
      String name = channel.field();
      forbidden.add(name);
      if (!library.knows(name)) {
        channel.begin("unknown").add(name).end();
      }
    }
    return new StyleSettings(lines, blank, comment, brace, forbidden);
  }

  /** They leave the code as plain javac makes it. Joining strings inline would slow it down. */
  private static List<String> optionsFor(int release) {
    List<String> options = new ArrayList<>(
        List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-Xmaxerrs", "100000"));
    // For the JDK's own release the flag changes nothing but the time taken.
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", Integer.toString(release)));
    }
    return options;
  }

  private String compile(List<Source> sources, int release, StyleSettings style)
      throws IOException {
    try {
      List<Diagnostic<? extends JavaFileObject>> errors = List.of();
      for (JavaFileManager files : platformsFor(release)) {
        errors = attempt(sources, files, optionsFor(release), style);
        if (errors.isEmpty()) {
          return "built";
        }
      }
      sendErrors(ErrorReport.worthShowing(errors));
      channel.begin("hint").add(ErrorReport.hint(errors)).end();
      return "failed";
    } catch (RuntimeException | VirtualMachineError failure) {
      // The compiler wraps what overwhelms it; anything else is a fault of ours.
      if (failure instanceof VirtualMachineError
          || failure.getCause() instanceof VirtualMachineError) {
        return "overwhelmed";
      }
      throw failure;
    }
  }

  /** Sends the classes and the style violations if there are no errors, which it returns. */
  private List<Diagnostic<? extends JavaFileObject>> attempt(List<Source> sources,
      JavaFileManager files, List<String> options, StyleSettings style) throws IOException {
    Compilation run = new Compilation(files, options, sources);
    if (run.errors.isEmpty()) {
      Loadability.check(run.units, run.trees);
    }
    if (!run.errors.isEmpty()) {
      return run.errors;
    }
    Declarations.send(run.units.get(0), run.trees.getSourcePositions(), channel);
    if (Names.mayBeWrong(run.units.get(0), api)) {
      channel.begin("doubt").end();
    }
    if (!run.analyze()) {
      return run.errors;
    }
    List<Violation> violations = StyleChecker.check(run.task, run.units, api, style);
    if (run.generate()) {
      send(violations);
      run.output.sendTo(channel);
    }
    return run.errors;
  }

  /** Sends the errors that the work would have with the signatures that the course asks for. */
  private String retype(Compilation asItIs, List<Source> sources, List<String> options)
      throws IOException {
    Edits edits = Retyping.of(asItIs, api, channel.field());
    if (!edits.isEmpty()) {
      sources.set(0, sources.get(0).withText(edits.appliedTo(sources.get(0).text())));
      Compilation retyped = new Compilation(asItIs.platform, options, sources);
      retyped.analyze();
      sendErrors(retyped.errors);
    }
    return "built";
  }

  /** Sends the classes or every error, and returns the word that follows "done". */
  private String reply(Compilation finished) {
    sendErrors(finished.errors);
    if (!finished.errors.isEmpty()) {
      return "failed";
    }
    finished.output.sendTo(channel);
    return "built";
  }

  private void send(List<Violation> violations) {
    for (Violation violation : violations) {
      channel.begin("violation").add(violation.check());
      channel.add(violation.unit().getSourceFile().getName()).add(violation.line());
      channel.add(violation.message()).end();
    }
  }

  private void sendErrors(List<Diagnostic<? extends JavaFileObject>> errors) {
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      channel.begin("error").add(error.getSource() == null ? "" : error.getSource().getName());
      channel.add(error.getLineNumber()).add(error.toString());
      channel.add(error.getMessage(Locale.ROOT)).end();
    }
  }
}
