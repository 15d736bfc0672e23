// The adapter for C++ submissions. It is compiled once on the grading host, as this one unit, and
// linked with each submission.
#define HANGJURY_INSTANCE template
#include "prelude.h"
// The instances above must come before any use of them.
#include "hooks.h"

namespace hangjury_binding {

using hangjury_adapter::player;

bool nextWord(std::string_view& word) { return player->nextWord(word); }
void replyNumber(long long number) { player->replyNumber(number); }
void beginValue(const void* address, bool isText) { player->beginValue(address, isText); }
bool addItem(std::string_view item) { return player->addItem(item); }

/// Runs before the submission's static initialisers.
[[gnu::constructor(101)]] static void start(int, char** arguments) {
  player = new hangjury_adapter::Player(arguments + 1);
  hangjury_adapter::watchForDeaths();
}

}  // namespace hangjury_binding

/// The linker starts the program here, so a submission's own `main` is compiled and never run.
extern "C" int __wrap_main() { hangjury_adapter::player->serve(); }
