package hangjury.compiler;

import hangjury.adapter.Channel;
import hangjury.mend.Draft;
import hangjury.mend.Mender;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Answers "mend RELEASE CLASS". If the sources can be mended, the reply is "slip CHECK FILE LINE
 * REMOVED INSERTED MESSAGE" for each edit, "mended NAME TEXT" for each file in order, and "named
 * CLASS".
 */
final class MendRequest {
  private MendRequest() {}

  /** The word that follows "done". */
  static String answer(Mender mender, List<Source> sources, Channel channel) throws IOException {
    String className = channel.field();
    Optional<Draft> mended;
    try {
      mended = mender.mend(sources.stream().map(Source::asDraft).toList(), className);
    } catch (RuntimeException | VirtualMachineError failure) {
      // Faulty trees can upset the compiler. The work then keeps its own errors.
      return "overwhelmed";
    }
    if (mended.isEmpty()) {
      return "failed";
    }
    for (Draft.Slip slip : mended.get().slips()) {
      channel.begin("slip").add(slip.check()).add(slip.path()).add(slip.line());
      channel.add(slip.removed()).add(slip.inserted()).add(slip.message()).end();
    }
    for (Draft.File file : mended.get().files()) {
      channel.begin("mended").add(file.name()).add(file.text()).end();
    }
    channel.begin("named").add(mended.get().className()).end();
    return "built";
  }
}
