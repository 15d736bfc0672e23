from abc import ABC, abstractmethod
from collections import defaultdict


class WordMakerBase(ABC):
    @abstractmethod
    def reset(self, word_length):
        pass

    @abstractmethod
    def get_valid_word(self):
        pass

    @abstractmethod
    def get_amount_of_valid_words(self):
        pass

    @abstractmethod
    def guess(self, guess_letter):
        pass


class WordMakerHuman(WordMakerBase):
    def __init__(self, words_file, verbose):
        self.word = ""

    def reset(self, word_length):
        while len(self.word) != word_length:
            self.word = input("Enter your word: ")

    def get_valid_word(self):
        return self.word

    def get_amount_of_valid_words(self):
        return 1

    def guess(self, guess_letter):
        return [i for i in range(len(self.word)) if self.word[i] == guess_letter]


class WordMakerAI(WordMakerBase):
    def __init__(self, words_file: str, verbose=False):
        self.verbose = verbose
        self.by_length = defaultdict(list)
        self.words = []
        with open(words_file) as file_obj:
            for line in file_obj:
                word = line.strip()
                self.by_length[len(word)].append(word)

    def reset(self, word_length: int) -> None:
        self.words = self.by_length[word_length]

    def get_valid_word(self) -> str:
        return self.words[0]

    def get_amount_of_valid_words(self) -> int:
        return len(self.words)

    def get_letter_positions_in_word(self, word: str, guess_letter: str):
        return tuple(i for i, letter in enumerate(word) if letter == guess_letter)

    def guess(self, guess_letter: str):
        families = defaultdict(list)
        for word in self.words:
            families[self.get_letter_positions_in_word(word, guess_letter)].append(word)
        best = max(families, key=lambda key: (len(families[key]), -len(key)))
        self.words = families[best]
        if self.verbose:
            print(len(self.words), "words left")
        return list(best)
