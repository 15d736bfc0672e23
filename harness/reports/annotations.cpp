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
      trimmed(problem.check->title + "\n\n" + plainText(passagesOf(problem), kReportColumns)));
}

}  // namespace

std::vector<Annotation> annotationsOf(const Scorecard& card, const ReportOptions& options) {
  if (card.status == Grading::GraderError) return {};
  const Outline outline = outlineOf(card);
  std::vector<Problem> problems = outline.failures;
  for (const ScoredCheck* check : outline.moreTranscripts) problems.push_back({check});
  for (const CheckList& bundle : outline.blocked) {
    problems.push_back({bundle.front(), {bundle.begin() + 1, bundle.end()}});
  }
  for (const ScoredCheck* check : outline.advice) problems.push_back({check});

  std::vector<Annotation> annotations;
  for (const Problem& problem : problems) {
    std::vector<Location> places = problem.check->locations;
    if (places.empty()) places.emplace_back();
    for (Location& place : places) {
      if (place.file.empty() && !card.files.empty())
        place = {card.files.front(), 1, "", place.message};
      const bool repeated = &place != &places.front();
      const std::string text =
          repeated ? problem.check->title + " " + place.message : annotationText(problem);
      annotations.push_back(
          {problem.check, repositoryPath(place.file, options), std::max(place.line, 1),
           trimmed(text).empty() ? problem.check->id : std::string(trimmed(text)), repeated});
    }
  }
  return annotations;
}

}  // namespace hangjury
