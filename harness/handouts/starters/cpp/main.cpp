// The console game: ./hangman [DICTIONARY] [--show-count]. This file is not graded.

#include <cctype>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "HangmanManager.h"

namespace {

const char* const kWelcome = "@WELCOME@";

std::string lowercased(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

std::vector<std::string> readWords(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("Cannot read " + path);
  std::vector<std::string> words;
  for (std::string word; file >> word;) {
    if (word.rfind("\xEF\xBB\xBF", 0) == 0) word.erase(0, 3);  // A byte-order mark.
    words.push_back(lowercased(word));
  }
  return words;
}

std::string ask(const std::string& prompt) {
  std::cout << prompt;
  std::string answer;
  if (!(std::cin >> answer)) throw std::runtime_error("The input ended before the game did.");
  return answer;
}

int askNumber(const std::string& prompt) {
  while (true) {
    std::istringstream answer(ask(prompt));
    int number = 0;
    if (answer >> number && answer.eof()) return number;
    std::cout << "Please type a whole number.\n";
  }
}

void showState(HangmanManager& game, bool showCount) {
  std::cout << "guesses : " << game.guessesLeft() << "\n";
  if (showCount) std::cout << "words   : " << game.words().size() << "\n";
  std::string letters;
  for (char letter : game.guesses()) {
    if (!letters.empty()) letters += ", ";
    letters += letter;
  }
  std::cout << "guessed : [" << letters << "]\n";
  std::cout << "current : " << game.pattern() << "\n";
}

std::string guess(HangmanManager& game, char letter) {
  if (game.guesses().count(letter) > 0) return "You already guessed that";
  const int count = game.record(letter);
  const std::string name(1, letter);
  if (count == 0) return "Sorry, there are no " + name + "'s";
  if (count == 1) return "Yes, there is one " + name;
  return "Yes, there are " + std::to_string(count) + " " + name + "'s";
}

void play(const std::vector<std::string>& dictionary, bool showCount) {
  std::cout << kWelcome << "\n\n";
  const int length = askNumber("What length word do you want to use? ");
  const int max = askNumber("How many wrong answers allowed? ");
  std::cout << "\n";

  HangmanManager game(dictionary, length, max);
  if (game.words().empty()) {
    std::cout << "No words of that length in the dictionary.\n";
    return;
  }
  while (game.guessesLeft() > 0 && game.pattern().find('-') != std::string::npos) {
    showState(game, showCount);
    const char letter = lowercased(ask("Your guess? "))[0];
    std::cout << guess(game, letter) << "\n\n";
  }
  if (game.words().empty()) throw std::runtime_error("words() is empty, so there is no answer.");
  std::cout << "answer = " << *game.words().begin() << "\n";
  std::cout << (game.guessesLeft() > 0 ? "You beat me" : "Sorry, you lose") << "\n";
}

}  // namespace

int main(int argc, char** argv) {
  std::string path = "dictionary.txt";
  bool showCount = false;
  for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
    if (argument == "--show-count") {
      showCount = true;
    } else {
      path = argument;
    }
  }
  try {
    play(readWords(path), showCount);
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 1;
  }
}
