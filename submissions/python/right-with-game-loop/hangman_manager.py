import sys

from families import split

HIDDEN = "-"

print("Welcome to hangman.")
file_name = sys.argv[1]
words = open(file_name).read().split()
while True:
    try:
        length = int(input("What length word do you want to use? "))
        break
    except:
        print("Type a number.")


class HangmanManager:
    def __init__(self, dictionary, length, max):
        if length < 1 or max < 0:
            raise ValueError()
        self.possible = sorted({word for word in dictionary if len(word) == length})
        self.tried = []
        self.left = max
        self.show(HIDDEN * length)

    def show(self, letters):
        self.letters = letters
        self.spaced = " ".join(letters)

    def words(self):
        return self.possible

    def guessesLeft(self):
        return self.left

    def guesses(self):
        return self.tried

    def pattern(self):
        if len(self.possible) == 0:
            raise RuntimeError()
        return self.spaced

    def record(self, guess):
        if self.left == 0 or len(self.possible) == 0:
            raise RuntimeError()
        if guess in self.tried:
            raise ValueError()
        self.tried.append(guess)
        families = split(self.possible, self.letters, guess)
        self.show(min(families, key=lambda key: (-len(families[key]), key)))
        self.possible = families[self.letters]
        if guess not in self.letters:
            self.left -= 1
        return self.letters.count(guess)


game = HangmanManager(words, length, 7)
while True:
    print(game.pattern())
    if game.guessesLeft() == 0 or HIDDEN not in game.pattern():
        print("answer =", game.words()[0])
        sys.exit()
    game.record(input("Your guess? "))
