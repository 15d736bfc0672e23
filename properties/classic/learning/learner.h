// Learns how a program words the game's messages, so that its logic can be judged in any language.
//
// A few games are played whose course is known, and each message is told by when it is printed.
// The line that follows every miss and no hit announces a miss, for example. With the guess and any
// numbers taken out, `Leider kein G! Noch 9 Versuche.` then stands for every line of that form.
//
// Only words are learned, never behaviour. A line that is already known as one message is not
// learned as another, and a message that is never printed stays unknown. So the checks still see a
// hit that is announced as a miss, or a goodbye that is missing.
#pragma once

#include <map>
#include <string>

#include "properties/classic/learning/trial_games.h"
#include "properties/classic/reading/recognizer.h"

namespace hangjury::classic {

/// A recognizer for what this program prints. `overrides` are the course's own messages. A string
/// in `source` can show that the program's phrase is longer than it ever prints.
Recognizer learnMessages(TrialGames& games, const std::map<std::string, std::string>& overrides,
                         const std::string& source);

}  // namespace hangjury::classic
