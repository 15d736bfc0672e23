package hangjury.locate;

import hangjury.adapter.Channel;
import java.util.List;

/**
 * The facts of a failed check.
 *
 * @param diagnosis the id of the mistake, or ""
 * @param role that of the call which went wrong
 * @param exception the type of what that call threw, or ""
 * @param guessed whether the smallest failing game needs a guess
 * @param tiesGoOnFromFewest whether the course breaks ties by fewest letters, and then further
 * @param file with {@code line}, where the call threw; the line is 0 if it did not
 */
public record Failure(String check, String diagnosis, String role, boolean returnedNull,
    String exception, String exceptionMessage, boolean guessed, boolean tiesGoOnFromFewest,
    String file, int line) {
  public static Failure read(Channel fields) {
    return new Failure(fields.field(), fields.field(), fields.field(), fields.number() != 0,
        fields.field(), fields.field(), fields.number() != 0, fields.number() != 0, fields.field(),
        fields.number());
  }

  boolean isDiagnosed(String... ids) {
    return List.of(ids).contains(diagnosis);
  }
}
