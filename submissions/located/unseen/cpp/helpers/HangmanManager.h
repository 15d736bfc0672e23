#pragma once
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

class HangmanManager {
public:
    HangmanManager(const vector<string>& dictionary, int length, int max);
    const set<string>& words() const { return pool; }
    int guessesLeft() const { return tries; }
    const set<char>& guesses() const { return tried; }
    const string& pattern() const;
    int record(char guess);

private:
    string keyFor(string word);
    void keepBiggest(map<string, set<string>>& groups);
    int timesShown(char letter);

    set<string> pool;
    set<char> tried;
    string board;
    int tries;
};
