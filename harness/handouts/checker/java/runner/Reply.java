package hangjury.checker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** What one call did, with the keys under which it is looked up (see answers.h). */
final class Reply {
  final List<Findings.Place> frames = new ArrayList<>();

  /** The keys of what it did besides answering. */
  final List<String> remarks = new ArrayList<>();

  private final List<String> exceptionTypes = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private String printed = "";
  private String kind = "died";

  /** Takes the lines of one reply. If they run out first, the process has died. */
  Reply(Iterator<String> lines) {
    while (lines.hasNext() && readRemark(new Line(lines.next()))) {
      continue;
    }
  }

  private boolean readRemark(Line line) {
    String verb = line.verb();
    switch (verb) {
      case "frame" -> frames.add(new Findings.Place(line.field(1), line.number(2), ""));
      case "instance-of" -> exceptionTypes.add(line.field(1));
      case "did" -> remarks.add(line.field(1));
      case "printed" -> printed += line.field(1);
      default -> kind = verb;
    }
    if (verb.equals("printed")) {
      remarks.add(verb);
    }
    boolean hasIdentity = verb.equals("text") || verb.equals("items");
    if (hasIdentity && line.field(1).equals("new")) {
      remarks.add("new");
    }
    for (int i = hasIdentity ? 2 : 1; verb.equals(kind) && i < line.size(); i++) {
      values.add(line.field(i));
    }
    return !verb.equals(kind);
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
    String first = values.isEmpty() ? "" : values.get(0);
    return switch (kind) {
      case "text" -> '"' + first + '"';
      case "items" -> values.toString();
      case "threw" -> values.get(1).split(":")[0];
      case "done" -> "no exception";
      default -> endedTheRun() ? "no return" : first;
    };
  }

  /** The same, to follow the call in a sentence. */
  String deed(String remark) {
    return switch (remark == null ? kind : remark) {
      case "read-input" -> "read from the keyboard";
      case "break-streams" -> "closed or replaced System.in or System.out";
      case "printed" -> "printed \"" + printed.strip().lines().findFirst().orElse("") + '"';
      case "hung" -> "ran for " + Player.SECONDS_PER_CALL + " seconds, as in an endless loop";
      case "died" -> "ended the whole program, as System.exit does";
      case "threw" -> "threw " + values.get(1);
      case "done" -> "threw nothing";
      default -> "returned " + value(remark);
    };
  }
}
