"""Classic Hangman. Usage: python3 hangman.py DICTIONARY ROUNDS"""

import random
import sys

PHRASE = "END OF GAME"


def colored(code, text):
    return f"\033[{code}m{text}\033[0m" if sys.stdout.isatty() else text


def play_round(secret):
    guessed = []
    misses = []
    while len(misses) < 10:
        puzzle = ["_" if c.isalpha() and c not in guessed else c for c in secret]
        if puzzle == list(secret):
            print("\nCongratulations! The answer is:", secret)
            return
        print("\nPuzzle:", *puzzle)
        print("Wrong guesses:", ", ".join(colored(34, c) for c in misses) or "none")
        letter = input("Guess a letter: ").strip().upper()
        if len(letter) != 1 or not letter.isalpha():
            print("Invalid input! Try one letter.")
        elif letter in guessed:
            print("Already guessed! Try another.")
        elif letter in secret:
            guessed.append(letter)
            print(colored(32, f"Letter {letter} was filled in."))
        else:
            guessed.append(letter)
            misses.append(letter)
            print(colored(31, f"Letter {letter} is not in the puzzle."))
            print("Status:", PHRASE if len(misses) == 10 else PHRASE[:len(misses)])
    print("\nYou lost! The answer was:", secret)


def main():
    with open(sys.argv[1], encoding="utf-8") as file:
        phrases = [line.strip().upper() for line in file if line.strip()]
    rounds = int(sys.argv[2])
    for number in range(1, rounds + 1):
        print(f"\nRound {number}/{rounds}")
        play_round(random.choice(phrases))
    print("\nGame over. Thanks for playing!")


main()
