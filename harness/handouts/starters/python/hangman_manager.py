from collections.abc import Collection


class HangmanManager:
    """Runs a game of Evil Hangman. Words and guesses are lowercase letters. Fill in each method."""

    # Starts with the distinct words of the given length, and allows max wrong guesses.
    # Raises ValueError if length < 1 or max < 0.
    def __init__(self, dictionary: Collection[str], length: int, max: int) -> None:
        pass  # Your code here.

    # Returns the words that are still possible: your own attribute, not a copy.
    def words(self) -> Collection[str]:
        return set()

    # Returns how many wrong guesses are still allowed.
    def guesses_left(self) -> int:
        return 0

    # Returns the letters guessed so far: your own attribute, not a copy.
    def guesses(self) -> Collection[str]:
        return set()

    # Returns the revealed letters, with a dash for each hidden one, exactly like "@PATTERN@".
    # Store it; do not rebuild it at each call.
    # Raises RuntimeError if no word is possible.
    def pattern(self) -> str:
        return ""

    # Splits the words into families by where the guess stands, and keeps the largest.
    # @TIE_RULE@
    # Returns how often the letter is in the new pattern. Only a miss costs a guess.
    # Raises RuntimeError if no guess is left or no word is possible; failing that,
    # ValueError if the letter was guessed before.
    def record(self, guess: str) -> int:
        return 0
