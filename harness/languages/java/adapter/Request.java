package hangjury.adapter;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The verbs of the protocol, the commonest first. */
enum Request {
  PATTERN,
  WORDS,
  GUESSES_LEFT,
  GUESSES,
  RECORD,
  CONSTRUCT,
  GAME,
  START,
  WORD_COUNT,
  ANY_WORD,
  ALREADY_GUESSED,
  WORDS_OF_LENGTH,
  ALSO,
  READ_DICTIONARY,
  CLEAR_DICTIONARY;

  private static final Request[] ALL = values();

  /** The role of the member that it calls, if it calls one. */
  final String role = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final byte[] verb = role.getBytes(StandardCharsets.UTF_8);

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
