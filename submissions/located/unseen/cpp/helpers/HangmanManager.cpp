#include "HangmanManager.h"
#include <iostream>
#include <stdexcept>

HangmanManager::HangmanManager(const vector<string>& dictionary, int length, int max) {
    if (length < 1 || max < 0)
        throw invalid_argument("bad arguments");
    for (int i = 0; i < dictionary.size(); i++) {
        if (dictionary[i].length() == length)
            pool.insert(dictionary[i]);
    }
    tries = max;
    board = keyFor(string(length, '?'));
}

const string& HangmanManager::pattern() const {
    if (pool.empty())
        throw logic_error("no words");
    return board;
}

int HangmanManager::record(char guess) {
    if (tries <= 0 || pool.empty())
        throw logic_error("game over");
    if (tried.find(guess) != tried.end())
        throw invalid_argument("guessed already");
    tried.insert(guess);
    map<string, set<string>> groups;
    for (string word : pool) {
        groups[keyFor(word)].insert(word);
    }
    keepBiggest(groups);
    int count = timesShown(guess);
    if (count == 0)
        tries--;
    return count;
}

string HangmanManager::keyFor(string word) {
    string key = "";
    for (int i = 0; i < word.length(); i++) {
        if (i > 0)
            key += " ";
        if (tried.count(word[i]))
            key += word[i];
        else
            key += "-";
    }
    return key;
}

void HangmanManager::keepBiggest(map<string, set<string>>& groups) {
    int biggest = 0;
    for (auto it = groups.begin(); it != groups.end(); ++it) {
        if (it->second.size() > biggest) {
            biggest = it->second.size();
            board = it->first;
        }
    }
    pool = groups[board];
}

int HangmanManager::timesShown(char letter) {
    int total = 0;
    for (int i = 0; i < board.length(); i += 2) {
        if (board[i] == letter)
            total++;
    }
    return total;
}
