class HangmanManager:
    """Runs a game of Evil Hangman."""

    def __init__(self, dictionary, length, max):
        if length < 1 or max < 0:
            raise ValueError("length must be at least 1, and max at least 0")
        self._words = {word for word in dictionary if len(word) == length}
        self._guesses = set()
        self._guesses_left = max
        self._pattern = " ".join("-" * length)

    def words(self):
        return self._words

    def guesses_left(self):
        return self._guesses_left

    def guesses(self):
        return self._guesses

    def pattern(self):
        if not self._words:
            raise RuntimeError("no word is possible")
        return self._pattern

    def record(self, guess):
        if self._guesses_left < 1 or not self._words:
            raise RuntimeError("the game is over")
        if guess in self._guesses:
            raise ValueError("already guessed")
        self._guesses.add(guess)
        families = {}
        for word in self._words:
            families.setdefault(self._pattern_of(word), set()).add(word)
        self._pattern = max(sorted(families), key=lambda pattern: len(families[pattern]))
        self._words = families[self._pattern]
        count = self._pattern.count(guess)
        if count >= 0:
            self._guesses_left -= 1
        return count

    def _pattern_of(self, word):
        return " ".join([letter if letter in self._guesses else "-" for letter in word])
