import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The usual way to grade, which ci/benchmark times hangjury against. */
class HangmanManagerTest {
  private static final List<String> WORDS =
      List.of("ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex");

  private static HangmanManager play(List<String> words, int length, int max, String guesses) {
    HangmanManager manager = new HangmanManager(new ArrayList<>(words), length, max);
    for (char guess : guesses.toCharArray()) {
      manager.record(guess);
    }
    return manager;
  }

  @Test
  void refusesLengthZero() {
    assertThrows(IllegalArgumentException.class, () -> play(WORDS, 0, 7, ""));
  }

  @Test
  void refusesANegativeMaximum() {
    assertThrows(IllegalArgumentException.class, () -> play(WORDS, 4, -1, ""));
  }

  @Test
  void acceptsMaximumZero() {
    assertEquals(0, play(WORDS, 4, 0, "").guessesLeft());
  }

  @Test
  void startsWithAllTheWords() {
    assertEquals(9, play(WORDS, 4, 7, "").words().size());
  }

  @Test
  void keepsOnlyThatLength() {
    assertEquals("[ab]", play(List.of("a", "ab"), 2, 1, "").words().toString());
  }

  @Test
  void startsWithNoGuesses() {
    assertEquals(0, play(WORDS, 4, 7, "").guesses().size());
  }

  @Test
  void startsWithDashes() {
    assertEquals("- - - -", play(WORDS, 4, 7, "").pattern());
  }

  @Test
  void hasNoPatternWithoutWords() {
    assertThrows(IllegalStateException.class, () -> play(WORDS, 5, 7, "").pattern());
  }

  @Test
  void keepsTheLargestFamily() {
    assertEquals("[ally, cool, good]", play(WORDS, 4, 7, "e").words().toString());
  }

  @Test
  void breaksATie() {
    assertEquals("[cool]", play(WORDS, 4, 7, "eod").words().toString());
  }

  @Test
  void revealsLetters() {
    assertEquals("- o o -", play(WORDS, 4, 7, "eo").pattern());
  }

  @Test
  void remembersEarlierLetters() {
    assertEquals("c o o -", play(WORDS, 4, 7, "eodc").pattern());
  }

  @Test
  void countsAMiss() {
    assertEquals(0, play(WORDS, 4, 7, "").record('e'));
  }

  @Test
  void countsTwoHits() {
    assertEquals(2, play(WORDS, 4, 7, "e").record('o'));
  }

  @Test
  void chargesAMiss() {
    assertEquals(6, play(WORDS, 4, 7, "e").guessesLeft());
  }

  @Test
  void doesNotChargeAHit() {
    assertEquals(6, play(WORDS, 4, 7, "eo").guessesLeft());
  }

  @Test
  void recordsGuesses() {
    assertEquals(3, play(WORDS, 4, 7, "eod").guesses().size());
  }

  @Test
  void refusesARepeat() {
    assertThrows(IllegalArgumentException.class, () -> play(WORDS, 4, 7, "e").record('e'));
  }

  @Test
  void refusesWithNoGuessLeft() {
    assertThrows(IllegalStateException.class, () -> play(WORDS, 4, 1, "e").record('o'));
  }

  @Test
  void refusesWithNoWord() {
    assertThrows(IllegalStateException.class, () -> play(WORDS, 5, 7, "").record('o'));
  }
}
