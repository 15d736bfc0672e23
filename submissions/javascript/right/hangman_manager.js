'use strict';

/** Runs a game of Evil Hangman. A bad argument is a RangeError, a bad state a plain Error. */
class HangmanManager {
  #words;
  #guesses = new Set();
  #guessesLeft;
  #pattern;

  constructor(dictionary, length, max) {
    if (length < 1 || max < 0) throw new RangeError('length must be at least 1, and max at least 0');
    this.#words = new Set([...dictionary].filter((word) => word.length === length));
    this.#guessesLeft = max;
    this.#pattern = this.#words.size > 0 ? this.#patternOf('-'.repeat(length)) : '';
  }

  words() {
    return this.#words;
  }

  guessesLeft() {
    return this.#guessesLeft;
  }

  guesses() {
    return this.#guesses;
  }

  pattern() {
    if (this.#words.size === 0) throw new Error('no word is possible');
    return this.#pattern;
  }

  record(guess) {
    if (this.#guessesLeft < 1 || this.#words.size === 0) throw new Error('the game is over');
    if (this.#guesses.has(guess)) throw new RangeError('already guessed');
    this.#guesses.add(guess);
    const families = new Map();
    for (const word of this.#words) {
      const pattern = this.#patternOf(word);
      if (!families.has(pattern)) families.set(pattern, new Set());
      families.get(pattern).add(word);
    }
    this.#pattern = [...families.keys()].sort().reduce(
      (best, pattern) => (families.get(pattern).size > families.get(best).size ? pattern : best));
    this.#words = families.get(this.#pattern);
    const count = this.#pattern.split(guess).length - 1;
    if (count === 0) this.#guessesLeft--;
    return count;
  }

  #patternOf(word) {
    return [...word].map((letter) => (this.#guesses.has(letter) ? letter : '-')).join(' ');
  }
}

module.exports = { HangmanManager };
