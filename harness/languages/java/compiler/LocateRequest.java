package hangjury.compiler;

import hangjury.adapter.Api;
import hangjury.adapter.Channel;
import hangjury.edits.EditedCopy;
import hangjury.style.Program;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaFileManager;

/**
 * Answers "locate RELEASE", about sources that compile. Our own jar must be a library. The reply is
 * the edits and the classes of an {@link EditedCopy}, or else "fault TEXT".
 */
final class LocateRequest {
  private static final int MOST_COMPILATIONS = 4;

  private final List<String> options;
  private final Channel channel;

  LocateRequest(List<String> options, Channel channel) {
    this.options = options;
    this.channel = channel;
  }

  /** Takes the analysis of the sources, and returns what follows "done". */
  String answer(Compilation run, List<Source> sources, Api api) throws IOException {
    try {
      send(new EditedCopy(run, sources, new Program(run.task, run.units), api), run.platform);
      return "built";
    } catch (RuntimeException | VirtualMachineError failure) {
      channel.begin("fault").add(failure + " at " + failure.getStackTrace()[0]).end();
      return "overwhelmed";
    }
  }

  /** Leaves out the edits that the compiler refuses. */
  private void send(EditedCopy copy, JavaFileManager platform) throws IOException {
    for (int attempt = 1;; attempt++) {
      Compilation run = new Compilation(platform, options, copy.sources());
      if (run.analyze() && run.generate()) {
        copy.sendEdits(channel);
        run.output.sendTo(channel);
        return;
      }
      long withdrawn = run.errors.stream().filter(copy::withdrawEditAt).count();
      if (withdrawn == 0 || attempt == MOST_COMPILATIONS) {
        channel.begin("fault").add(run.errors.get(0).getMessage(Locale.ROOT)).end();
        return;
      }
    }
  }
}
