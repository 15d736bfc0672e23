from collections import defaultdict


class HangmanManager:
    def __init__(self, dictionary, length, max):
        if length <= 0:
            raise ValueError("length must be positive")
        if max < 0:
            raise ValueError("max must not be negative")
        self._words = {word for word in dictionary if len(word) == length}
        self._guessed = set()
        self._left = max
        self._cells = ["-"] * length
        self._text = " ".join(self._cells)

    def words(self):
        return self._words

    def guesses_left(self):
        return self._left

    def guesses(self):
        return self._guessed

    def pattern(self):
        if not self._words:
            raise RuntimeError("no words")
        return self._text

    def _families(self, guess):
        families = defaultdict(set)
        for word in self._words:
            cells = list(self._cells)
            for index, letter in enumerate(word):
                if letter == guess:
                    cells[index] = guess
            families[tuple(cells)].add(word)
        return families

    def record(self, guess):
        if self._left == 0 or not self._words:
            raise RuntimeError("game over")
        if guess in self._guessed:
            raise ValueError("already guessed")
        self._guessed.add(guess)
        families = self._families(guess)
        best = max(sorted(families), key=lambda cells: len(families[cells]))
        self._words = families[best]
        self._cells = list(best)
        self._text = " ".join(best)
        hits = best.count(guess)
        if not hits:
            self._left -= 1
        return hits
