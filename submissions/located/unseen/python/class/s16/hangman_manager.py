class HangmanManager:
    def __init__(self, dictionary, length, max):
        if length < 1 or max < 0:
            raise ValueError
        self.wordList = set()
        self.guessList = set()
        self.guessCount = max
        for word in dictionary:
            if len(word) == length:
                self.wordList.add(word)
        self.currentPattern = "- " * (length - 1) + "-"

    def words(self):
        return self.wordList

    def guesses_left(self):
        return self.guessCount

    def guesses(self):
        return self.guessList

    def pattern(self):
        if len(self.wordList) == 0:
            raise RuntimeError
        return self.currentPattern

    def record(self, guess):
        if self.guessCount < 1 or len(self.wordList) == 0:
            raise RuntimeError
        if guess in self.guessList:
            raise ValueError
        self.guessList.add(guess)
        families = self.split(guess)
        biggest = set()
        for p in sorted(families.keys()):
            if families[p] > biggest:
                biggest = families[p]
                newPattern = p
        self.wordList = biggest
        self.currentPattern = newPattern
        occurrences = 0
        for letter in newPattern:
            if letter == guess:
                occurrences += 1
        if occurrences == 0:
            self.guessCount -= 1
        print(self.wordList)
        return occurrences

    def split(self, guess):
        families = dict()
        for word in self.wordList:
            chars = list(self.currentPattern)
            for i in range(len(word)):
                if word[i] == guess:
                    chars[2 * i] = guess
            p = "".join(chars)
            families.setdefault(p, set()).add(word)
        return families
