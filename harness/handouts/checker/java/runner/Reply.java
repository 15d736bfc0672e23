package hangjury.checker;

import hangjury.adapter.Channel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What one call did, with the keys under which it is looked up (see answers.h). */
final class Reply {
  final List<Findings.Place> frames = new ArrayList<>();

  /** The keys of what it did besides answering, with any text that goes with them. */
  final Map<String, String> remarks = new LinkedHashMap<>();

  private final List<String> exceptionTypes = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private String kind = "died";

  /** Takes the lines of one reply. If they run out first, the process has died. */
  Reply(Channel lines) throws IOException {
    while (kind.equals("died") && lines.nextLine()) {
      read(lines.field(), lines);
    }
    while (!kind.equals("died") && lines.hasField()) {
      values.add(lines.field());
    }
    if ((kind.equals("text") || kind.equals("items")) && values.remove(0).equals("new")) {
      remarks.put("new", "");
    }
  }

  boolean isHang() {
    return kind.equals("hung");
  }

  boolean endedTheRun() {
    return isHang() || kind.equals("died");
  }

  String exactKey() {
    if (kind.equals("threw")) {
      return "threw " + (exceptionTypes.isEmpty() ? values.get(0) : exceptionTypes.get(0));
    }
    return values.isEmpty() && !kind.equals("items") ? kind : kind + " " + String.join(" ", values);
  }

  /** From the narrowest to the widest. */
  List<String> keys() {
    List<String> keys = new ArrayList<>();
    if (kind.equals("threw")) {
      exceptionTypes.forEach(type -> keys.add("threw " + type));
      keys.addAll(List.of("threw " + values.get(1).split(":")[0], "threw " + values.get(0)));
    } else {
      keys.add(exactKey());
    }
    if (kind.equals("text") || kind.equals("items")) {
      keys.add(kind.equals("text")
              ? "like-text " + values.get(0).replaceAll("[^\\w*?.#-]", "")
              : "like-items " + String.join(" ", values.stream().sorted().toList()));
      char[] letters =
          String.join("", values).toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "").toCharArray();
      Arrays.sort(letters);
      keys.add("letters " + new String(letters));
    }
    keys.add(kind);
    return keys;
  }

  String value() {
    return kind.equals("threw") ? values.get(1) : String.join(", ", values);
  }

  private void read(String verb, Channel lines) {
    switch (verb) {
      case "frame" -> frames.add(new Findings.Place(lines.field(), lines.number()));
      case "instance-of" -> exceptionTypes.add(lines.field());
      case "did" -> remarks.put(lines.field(), "");
      case "printed" -> remarks.putIfAbsent(verb, lines.field().strip());
      default -> kind = verb;
    }
  }
}
