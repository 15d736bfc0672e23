class HangmanManager:
    """Runs a game of Evil Hangman. Fill in each method."""

    def __init__(self, dictionary, length, max):
        """Starts a game with the words of the given length and max wrong guesses.

        The dictionary may be any collection of words: a list, a set or a tuple.
        """
        # Your code here.

    def words(self):
        """Returns the words that are still possible."""
        return None

    def guesses_left(self):
        """Returns how many wrong guesses are still allowed."""
        return 0

    def guesses(self):
        """Returns the letters guessed so far."""
        return None

    def pattern(self):
        """Returns the revealed letters, with a dash for each hidden one."""
        return None

    def record(self, guess):
        """Plays a guess and returns how often the letter is in the new pattern."""
        return 0
