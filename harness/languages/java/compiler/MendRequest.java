package hangjury.compiler;

import hangjury.adapter.Channel;
import hangjury.mend.Draft;
import hangjury.mend.Mender;
import java.io.IOException;
import java.util.List;

/**
 * Answers "mend RELEASE CLASS". For each way to mend the sources, the reply is "reading CLASS",
 * then "slip CHECK FILE LINE REMOVED INSERTED MESSAGE ASSUMED-ROLE" for each edit, and "mended NAME
 * TEXT" for each file in order.
 */
final class MendRequest {
  private MendRequest() {}

  /** The word that follows "done". */
  static String answer(Mender mender, List<Source> sources, Channel channel) throws IOException {
    String className = channel.field();
    List<Draft> readings;
    try {
      readings = mender.readings(sources, className);
    } catch (RuntimeException | VirtualMachineError failure) {
      // Faulty trees can upset the compiler. The work then keeps its own errors.
      return "overwhelmed";
    }
    for (Draft reading : readings) {
      channel.begin("reading").add(reading.className()).end();
      for (Draft.Slip slip : reading.slips()) {
        channel.begin("slip").add(slip.check()).add(slip.path()).add(slip.line());
        channel.add(slip.removed()).add(slip.inserted()).add(slip.message());
        channel.add(slip.assumedRole()).end();
      }
      for (Source file : reading.files()) {
        channel.begin("mended").add(file.name()).add(file.text()).end();
      }
    }
    return "built";
  }
}
