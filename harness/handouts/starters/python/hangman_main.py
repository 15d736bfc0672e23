"""The console game: python3 hangman_main.py [DICTIONARY] [--show-count]. It is not graded."""

import argparse
import sys
from collections.abc import Iterator

from hangman_manager import HangmanManager

WELCOME = "@WELCOME@"
TYPED: Iterator[str] = (word for line in sys.stdin for word in line.split())


def read_words(path: str) -> list[str]:
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return file.read().lower().split()
    except OSError:
        sys.exit(f"Cannot read {path}")


def ask(prompt: str) -> str:
    print(prompt, end="", flush=True)
    return next(TYPED, "") or sys.exit("The input ended before the game did.")


def ask_number(prompt: str) -> int:
    while True:
        try:
            return int(ask(prompt))
        except ValueError:
            print("Please type a whole number.")


def guess(game: HangmanManager, letter: str) -> str:
    if letter in game.guesses():
        return "You already guessed that"
    count = game.record(letter)
    if count == 0:
        return f"Sorry, there are no {letter}'s"
    if count == 1:
        return f"Yes, there is one {letter}"
    return f"Yes, there are {count} {letter}'s"


def play(game: HangmanManager, show_count: bool) -> None:
    while game.guesses_left() > 0 and "-" in game.pattern():
        print(f"guesses : {game.guesses_left()}")
        if show_count:
            print(f"words   : {len(game.words())}")
        print(f"guessed : [{', '.join(sorted(game.guesses()))}]")
        print(f"current : {game.pattern()}")
        print(guess(game, ask("Your guess? ").lower()[0]))
        print()
    print(f"answer = {min(game.words())}")
    print("You beat me" if game.guesses_left() > 0 else "Sorry, you lose")


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays against your HangmanManager.")
    parser.add_argument("dictionary", nargs="?", default="dictionary.txt")
    parser.add_argument("--show-count", action="store_true", help="show how many words are left")
    arguments = parser.parse_args()
    dictionary = read_words(arguments.dictionary)

    print(WELCOME)
    print()
    length = ask_number("What length word do you want to use? ")
    most = ask_number("How many wrong answers allowed? ")
    print()

    game = HangmanManager(dictionary, length, most)
    if game.words():
        play(game, arguments.show_count)
    else:
        print("No words of that length in the dictionary.")


if __name__ == "__main__":
    main()
