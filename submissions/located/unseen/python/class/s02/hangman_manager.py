class HangmanManager(object):
    """Evil hangman."""

    def __init__(self, dictionary, length, max):
        if length < 1:
            raise ValueError("length")
        elif max < 0:
            raise ValueError("max")
        self.length = length
        self.max = max
        self.candidates = set([x for x in dictionary if len(x) == length])
        self.history = set()
        self.display = self.mask("?" * length)

    def mask(self, word):
        result = ""
        i = 0
        while i < self.length:
            if i > 0:
                result = result + " "
            result = result + (word[i] if word[i] in self.history else "-")
            i = i + 1
        return result

    def words(self):
        return self.candidates

    def guesses_left(self):
        return self.max

    def guesses(self):
        return set(sorted(self.history))

    def pattern(self):
        if not self.candidates:
            raise RuntimeError("no words")
        return self.display

    def record(self, guess):
        if self.max < 1 and len(self.candidates) < 1:
            raise RuntimeError("over")
        if guess in self.history:
            raise ValueError("repeat")
        self.history.add(guess)
        tally = {}
        for word in self.candidates:
            m = self.mask(word)
            tally[m] = tally.get(m, 0)
        ranked = sorted(tally.items(), key=lambda kv: (-kv[1], kv[0]))
        self.display = ranked[0][0]
        self.candidates = set(w for w in self.candidates if self.mask(w) == self.display)
        if guess not in self.display:
            self.max -= 1
        return self.display.count(guess)
