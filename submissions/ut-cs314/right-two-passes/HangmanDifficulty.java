public enum HangmanDifficulty {
  EASY, MEDIUM, HARD;

  public static int minPossible() {
    return EASY.ordinal() + 1;
  }

  public static int maxPossible() {
    return HARD.ordinal() + 1;
  }
}
