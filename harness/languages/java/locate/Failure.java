package hangjury.locate;

import java.util.List;

/**
 * What is known of a failed check.
 *
 * @param diagnosis the id of the mistake, or ""
 * @param call the call that went wrong, such as "record('a')"
 * @param account what happened, in a sentence that quotes any exception
 * @param guessed whether the smallest failing game needs a guess
 * @param file with {@code line}, where the call threw; the line is 0 if it did not
 */
public record Failure(String check, String diagnosis, String call, String account, int length,
    int max, boolean guessed, String file, int line) {
  boolean isDiagnosed(String... ids) {
    return List.of(ids).contains(diagnosis);
  }
}
