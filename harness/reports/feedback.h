#pragma once

#include <string>
#include <vector>

#include "harness/reports/standing.h"

namespace hangjury {

/// A piece of what is said about a check.
struct Passage {
  enum class Kind { Prose, Verbatim };
  enum class Topic { Message, Game, Families, Detail, Hint, Places, Effects };
  Kind kind = Kind::Prose;
  std::string text;
  Topic topic = Topic::Message;
};

/// The line that opens a problem.
struct Heading {
  std::string verdict;  ///< FAIL, BLOCKED or ADVICE.
  std::string name;     ///< An id, or "3 checks".
  std::string points;   ///< "0/2", and "0/2, costs 35 in all" if it explains other losses.
  std::string title;
};

Heading headingOf(const Problem& problem);

/// The game's inputs as lines of text, for when no snippet plays it.
std::string gameTable(const Counterexample& game);

/// All that is said about a problem under its title: the game, the families, the message, the
/// detail, the hint, the places in the source and what else it explains.
std::vector<Passage> passagesOf(const Problem& problem);

/// The checks of a bundle, or "This also explains: ..." with their points; empty for a lone check.
std::string otherChecksOf(const Problem& problem);

/// The passages as plain text with blank lines between, prose wrapped at `columns`.
std::string plainText(const std::vector<Passage>& passages, size_t columns);

/// Plain text for formats that show each check alone: its passages, and what it follows from.
std::string feedbackOn(const ScoredCheck& check);

/// What to write beside a line of source: `rule`, and why the line is suspected. A message that
/// says what is wrong by itself, as the compiler's and the style checker's do, stands alone.
std::string remarkAt(const Location& place, const ScoredCheck& check, const std::string& rule);

/// Why the work was not graded in the usual way; empty if it was.
std::string whyNotGraded(const Scorecard& card);

/// A paragraph for each reason why the work is held, or else why it is only listed.
std::vector<std::string> referralsOf(const Scorecard& card, bool held);

/// Which known failures now pass, and how to refresh the baseline; empty if none does.
std::string fixedSinceBaseline(const Scorecard& card);

/// What stands above the checks: why the work was not graded, and why it is held.
std::vector<std::string> headlinesOf(const Scorecard& card);

/// What stands below them: why the work is listed, the notes, the comparison with the baseline,
/// and why the score is not final.
std::vector<std::string> remarksOf(const Scorecard& card);

/// "Score: 82/100", "Score: 82/90 (not final)", or that there is none because the grader failed.
std::string scoreLine(const Scorecard& card);

/// What a platform shows above the checks: the headlines, the remarks and the score.
std::string overviewOf(const Scorecard& card);

}  // namespace hangjury
