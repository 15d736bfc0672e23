class HangmanManager:
    def __init__(self, dictionary, length, max):
        if length < 1 or max < 0:
            raise ValueError()
        self.word_set = set()
        for w in dictionary:
            if len(w) == length:
                self.word_set.add(w)
        self.letters = set()
        self.remaining = max
        self.board = "-"
        for i in range(length - 1):
            self.board += " -"

    def words(self):
        return self.word_set

    def guesses_left(self):
        return self.remaining

    def guesses(self):
        return self.letters

    def pattern(self):
        if len(self.word_set) == 0:
            raise RuntimeError()
        return self.board

    def make_key(self, word):
        key = ""
        for ch in word:
            if ch in self.letters:
                key = key + ch + " "
            else:
                key = key + "- "
        return key.strip()

    def pick(self, groups):
        best_key = None
        best_size = 0
        for key in sorted(groups):
            if len(groups[key]) > best_size:
                best_size = len(groups[key])
                best_key = key
        return best_key

    def record(self, guess):
        if self.remaining < 1 or len(self.word_set) == 0:
            raise RuntimeError()
        if guess in self.letters:
            raise ValueError()
        self.letters.add(guess)
        groups = {}
        for word in self.word_set:
            key = self.make_key(word)
            if key not in groups:
                groups[key] = set()
            groups[key].add(word)
        self.board = self.pick(groups)
        self.word_set = groups[self.board]
        times = self.board.count(guess)
        if times == 0:
            self.remaining = self.remaining - 1
        return times
