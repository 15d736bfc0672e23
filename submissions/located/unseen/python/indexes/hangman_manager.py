class HangmanManager:

    def __init__(self, dictionary, length, max):
        if length < 1:
            raise ValueError("too short")
        elif max < 0:
            raise ValueError("negative")
        self.myWords = []
        for word in dictionary:
            if len(word) == length and word not in self.myWords:
                self.myWords.append(word)
        self.guessed = []
        self.lives = max
        self.display = ("- " * length)[:-1]

    def words(self):
        return self.myWords

    def guesses_left(self):
        return self.lives

    def guesses(self):
        return self.guessed

    def pattern(self):
        if self.myWords == []:
            raise RuntimeError("empty")
        return self.display

    def record(self, guess):
        if self.lives == 0 or self.myWords == []:
            raise RuntimeError("over")
        if guess in self.guessed:
            raise ValueError("again")
        self.guessed.append(guess)
        fams = {}
        for word in self.myWords:
            pieces = self.display.split(" ")
            for i in range(0, len(word)):
                if word[i] == guess:
                    pieces[i] = guess
            pat = " ".join(pieces)
            if pat in fams:
                fams[pat].append(word)
            else:
                fams[pat] = [word]
        keys = list(fams.keys())
        keys.sort()
        biggest = keys[0]
        for pat in keys:
            if len(fams[pat]) > len(fams[biggest]):
                biggest = pat
        self.display = biggest
        self.myWords = fams[biggest]
        count = 0
        for letter in biggest:
            if letter == guess:
                count += 1
        if count == 0:
            self.lives -= 1
        return count
