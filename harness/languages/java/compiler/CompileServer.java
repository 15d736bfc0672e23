package hangjury.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.mend.Mender;
import hangjury.mend.Names;
import hangjury.style.StyleChecker;
import hangjury.style.StyleSettings;
import hangjury.style.Violation;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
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
 * overwhelmed". With "library JAR" among the sources, they are
 * compiled against that jar, and their style is not checked.
 *
 * <p>Errors are followed by "hint TEXT". Sources that compile get "doubt" if their names may need
 * mending, which "mend" in place of "compile" asks for (see MendRequest). LocateRequest has the
 * requests that look for the line of a bug.
 */
public final class CompileServer {
  private final Channel channel;
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform;
  private final LibraryNames library = new LibraryNames();
  private final List<File> jars = new ArrayList<>();
  private BaseModule baseModule;
  private Api api;

  public CompileServer(Channel channel) {
    this.channel = channel;
    platform = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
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
      } else if (verb.equals("library")) {
        jars.add(new File(channel.field()));
      } else {
        platform.setLocation(StandardLocation.CLASS_PATH, jars);
        String outcome = answer(verb, sources, channel.number());
        channel.begin("done").add(outcome).end();
        channel.flush();
        sources = new ArrayList<>();
        jars.clear();
      }
    }
  }

  /** The word that follows "done". */
  private String answer(String verb, List<Source> sources, int release) throws IOException {
    List<String> options = optionsFor(release);
    switch (verb) {
      case "compile": return compile(sources, release, readStyle());
      case "mend": return MendRequest.answer(new Mender(platform, options, api), sources, channel);
      default:
        return new LocateRequest(platformsFor(release), options, channel)
            .answer(verb, sources, api);
    }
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

  private static List<String> optionsFor(int release) {
    List<String> options = new ArrayList<>(
        List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline"));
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
      // With tests, each file that fails has to be named.
      for (Diagnostic<? extends JavaFileObject> error :
          jars.isEmpty() ? ErrorReport.worthShowing(errors) : errors) {
        channel.begin("error").add(error.getSource() == null ? "" : error.getSource().getName());
        channel.add(error.getLineNumber()).add(error.toString());
        channel.add(error.getMessage(Locale.ROOT)).end();
      }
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
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    ClassCollector output = new ClassCollector(files);
    JavacTask task = (JavacTask) compiler.getTask(
        Writer.nullWriter(), output, diagnostics, options, null, sources);
    Iterable<? extends CompilationUnitTree> units = task.parse();
    if (errorsIn(diagnostics).isEmpty()) {
      Loadability.check(units, Trees.instance(task));
    }
    if (!errorsIn(diagnostics).isEmpty()) {
      return errorsIn(diagnostics);
    }
    Declarations.send(units.iterator().next(), Trees.instance(task).getSourcePositions(), channel);
    if (Names.mayBeWrong(units.iterator().next(), api)) {
      channel.begin("doubt").end();
    }
    task.analyze();
    if (!errorsIn(diagnostics).isEmpty()) {
      return errorsIn(diagnostics);
    }
    List<Violation> violations =
        jars.isEmpty() ? StyleChecker.check(task, units, api, style) : List.of();
    task.generate();
    if (errorsIn(diagnostics).isEmpty()) {
      send(violations);
      output.sendTo(channel);
    }
    return errorsIn(diagnostics);
  }

  private void send(List<Violation> violations) {
    for (Violation violation : violations) {
      channel.begin("violation").add(violation.check());
      channel.add(violation.unit().getSourceFile().getName()).add(violation.line());
      channel.add(violation.message()).end();
    }
  }

  private static List<Diagnostic<? extends JavaFileObject>> errorsIn(
      DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(diagnostic);
      }
    }
    return errors;
  }
}
