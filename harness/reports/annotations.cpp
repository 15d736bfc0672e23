#include "harness/reports/annotations.h"

#include <algorithm>
#include <filesystem>

#include "harness/reports/feedback.h"
#include "harness/reports/layout.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string repositoryPath(const std::string& file, const ReportOptions& options) {
  if (file.empty()) return "";
  return (std::filesystem::path(printableLine(options.sourcePrefix)) / file).lexically_normal();
}

std::string annotationText(const Problem& problem) {
  return std::string(
      trimmed(headingOf(problem).title + "\n\n" + plainText(passagesOf(problem), kReportColumns)));
}

}  // namespace

std::vector<Annotation> annotationsOf(const Scorecard& card, const ReportOptions& options) {
  std::vector<Annotation> annotations;
  for (const Problem& problem : outlineOf(card).problems) {
    const ScoredCheck& check = problem.check();
    const Heading heading = headingOf(problem);
    std::vector<Location> places = check.locations;
    if (places.empty()) places.emplace_back();
    for (Location& place : places) {
      if (place.file.empty() && !card.files.empty())
        place = {card.files.front(), 1, "", place.message};
      const bool repeated = &place != &places.front();
      const std::string text =
          repeated ? check.title + " " + place.message : annotationText(problem);
      annotations.push_back({&check, heading.name + " (" + heading.points + ")",
                             repositoryPath(place.file, options), std::max(place.line, 1),
                             trimmed(text).empty() ? check.id : std::string(trimmed(text)),
                             repeated});
    }
  }
  return annotations;
}

}  // namespace hangjury
