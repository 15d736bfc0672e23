package hangjury.checker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What one call did, with the keys under which it is looked up (see answers.h). */
final class Reply {
  private static final Map<String, String> DEEDS = Map.ofEntries(
      Map.entry("read-input", "read from the keyboard"),
      Map.entry("break-streams", "closed or replaced System.in or System.out"),
      Map.entry("hung", "ran for " + Player.SECONDS_PER_CALL + " seconds, as in an endless loop"),
      Map.entry("died", "ended the whole program, as System.exit does"),
      Map.entry("done", "threw nothing"));

  final List<Findings.Place> frames = new ArrayList<>();

  /** The keys of what it did besides answering. */
  final List<String> remarks = new ArrayList<>();

  private final List<String> exceptionTypes = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private String printed = "";
  private String kind = "died";

  /** Takes the lines of one reply. If they run out first, the process has died. */
  Reply(Iterator<String> lines) {
    while (lines.hasNext() && kind.equals("died")) {
      read(new Line(lines.next()));
    }
    if (!printed.isEmpty()) {
      remarks.add("printed");
    }
  }

  private void readAnswer(Line line) {
    kind = line.verb();
    for (int i = 1; i < line.size(); i++) {
      values.add(line.field(i));
    }
    if ((kind.equals("text") || kind.equals("items")) && values.remove(0).equals("new")) {
      remarks.add("new");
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

  /** The value, for "got ...". `remark` is the one that was blamed, or null. */
  String value(String remark) {
    if (remark != null) {
      return remark.equals("new") ? "a new object" : "a call that " + deed(remark);
    }
    if (kind.equals("items")) {
      return values.toString();
    } else if (kind.equals("threw")) {
      return values.get(1).split(":")[0];
    } else if (values.isEmpty()) {
      return endedTheRun() ? "no return" : "no exception";
    }
    return kind.equals("text") ? '"' + values.get(0) + '"' : values.get(0);
  }

  /** The same, to follow the call in a sentence. */
  String deed(String remark) {
    if (remark == null && kind.equals("threw")) {
      return "threw " + values.get(1);
    } else if ("printed".equals(remark)) {
      return "printed \"" + printed.strip().lines().findFirst().orElse("") + '"';
    }
    String deed = DEEDS.get(remark == null ? kind : remark);
    return deed == null ? "returned " + value(remark) : deed;
  }

  private void read(Line line) {
    switch (line.verb()) {
      case "frame" -> frames.add(new Findings.Place(line.field(1), line.number(2), ""));
      case "instance-of" -> exceptionTypes.add(line.field(1));
      case "did" -> remarks.add(line.field(1));
      case "printed" -> printed += line.field(1);
      default -> readAnswer(line);
    }
  }
}
