def mask(word, letters):
    return " ".join(c if c in letters else "-" for c in word)


def split_up(words, letters):
    table = dict()
    for word in words:
        table.setdefault(mask(word, letters), set()).add(word)
    return table


def choose(table):
    ranked = sorted(table.items(), key=lambda item: (-len(item[1]), item[0]))
    return ranked[0]


class HangmanManager:
    """Cheats at hangman."""

    def __init__(self, dictionary, length, max):
        if length < 1 or max < 0:
            raise ValueError
        self.pool = set(w for w in dictionary if len(w) == length)
        self.seen = set()
        self.allowed = max
        self.wrong = 0
        self.shown = mask("?" * length, self.seen)

    def words(self):
        return self.pool

    def guesses_left(self):
        return self.allowed - self.wrong

    def guesses(self):
        return self.seen

    def pattern(self):
        if not self.pool:
            raise RuntimeError
        return self.shown

    def record(self, guess):
        if self.guesses_left() < 1 or not self.pool:
            raise RuntimeError
        if guess in self.seen:
            raise ValueError
        self.seen.add(guess)
        self.shown, self.pool = choose(split_up(self.pool, self.seen))
        if guess not in self.shown:
            self.wrong += 1
        return self.shown.count(guess)
