/** How hard a round is. A player chooses one by its number, counted from 1. */
public enum HangmanDifficulty {
  EASY,
  MEDIUM,
  HARD;

  public static int minPossible() {
    return 1;
  }

  public static int maxPossible() {
    return values().length;
  }
}
