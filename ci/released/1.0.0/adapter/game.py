"""A right solution, for the adapter beside it to call."""


class Manager:
    def __init__(self, dictionary, length, most):
        if length < 1 or most < 0:
            raise ValueError
        self._words = sorted({word for word in dictionary if len(word) == length})
        self._pattern = " ".join("-" * length) if self._words else ""
        self._guesses = []
        self._left = most

    def words(self):
        return self._words

    def guesses(self):
        return self._guesses

    def guesses_left(self):
        return self._left

    def pattern(self):
        if not self._words:
            raise RuntimeError
        return self._pattern

    def record(self, letter):
        if self._left < 1 or not self._words:
            raise RuntimeError
        if letter in self._guesses:
            raise ValueError
        self._guesses = sorted([*self._guesses, letter])
        families = {}
        for word in self._words:
            key = " ".join([symbol if symbol in self._guesses else "-" for symbol in word])
            families.setdefault(key, []).append(word)
        self._pattern = min(families, key=lambda key: (-len(families[key]), key))
        self._words = families[self._pattern]
        self._left -= letter not in self._pattern
        return self._pattern.count(letter)
