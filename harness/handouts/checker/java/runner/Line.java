package hangjury.checker;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A line of the wire format. Most fields are never read, so each is unescaped on demand. */
final class Line {
  private final String text;
  private String[] fields;

  Line(String text) {
    this.text = text;
  }

  String verb() {
    int space = text.indexOf(' ');
    return space < 0 ? text : text.substring(0, space);
  }

  /** The verb counts. */
  int size() {
    if (fields == null) {
      fields = text.split(" ", -1);
    }
    return fields.length;
  }

  String field(int index) {
    String field = fields == null && index <= 2 ? text.split(" ", 4)[index] : all()[index];
    return field.indexOf('%') < 0
        ? field
        : URLDecoder.decode(field.replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  int number(int index) {
    return Integer.parseInt(field(index));
  }

  long bits(int index) {
    return Long.parseLong(field(index));
  }

  List<String> list(int index) {
    return List.of(field(index).split(","));
  }

  private String[] all() {
    size();
    return fields;
  }
}
