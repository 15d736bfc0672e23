import random

from .base import Maker


class WordMakerAI(Maker):
    def __init__(self, words_file, verbose=False):
        self.path = words_file

    def reset(self, word_length):
        with open(self.path) as f:
            self.valid = {w for w in f.read().split() if len(w) == word_length}

    def get_valid_word(self):
        return next(iter(self.valid))

    def get_amount_of_valid_words(self):
        return len(self.valid)

    def guess(self, guess_letter):
        groups = {}
        for w in self.valid:
            mask = "".join(c if c == guess_letter else "_" for c in w)
            groups.setdefault(mask, set()).add(w)
        biggest = max(len(g) for g in groups.values())
        tied = [m for m in groups if len(groups[m]) == biggest]
        fewest = min(m.count(guess_letter) for m in tied)
        mask = random.choice([m for m in tied if m.count(guess_letter) == fewest])
        self.valid = groups[mask]
        return [i for i, c in enumerate(mask) if c != "_"]


if __name__ == "__main__":
    maker = WordMakerAI("dictionary.txt")
    maker.reset(int(input("Length? ")))
