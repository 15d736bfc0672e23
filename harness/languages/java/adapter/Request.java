package hangjury.adapter;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The verbs of the protocol, the commonest first. */
enum Request {
  PATTERN(Member.PATTERN),
  WORDS(Member.WORDS),
  GUESSES_LEFT(Member.GUESSES_LEFT),
  GUESSES(Member.GUESSES),
  RECORD(Member.RECORD),
  CONSTRUCT(null),
  GAME(null),
  READ_DICTIONARY(null),
  CLEAR_DICTIONARY(null);

  private static final Request[] ALL = values();

  /** The method that it calls, if it calls one. */
  final Member member;
  private final byte[] verb =
      name().toLowerCase(Locale.ROOT).replace('_', '-').getBytes(StandardCharsets.UTF_8);

  Request(Member member) {
    this.member = member;
  }

  /** Takes the first field of a line. */
  static Request read(Channel channel) {
    for (Request request : ALL) {
      if (channel.skip(request.verb)) {
        return request;
      }
    }
    throw new IllegalStateException("unknown request " + channel.field());
  }
}
