#include "harness/cli/student_files.h"

#include <fmt/format.h>

#include "harness/reports/class/commented_source.h"
#include "harness/reports/formats.h"
#include "harness/reports/html/student_page.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/points.h"

namespace hangjury {
namespace {

std::string feedbackSummary(const StudentResult& result) {
  const Scorecard& card = result.card;
  std::string text = render("text", card, {});
  const Decision& decision = result.decision;
  if (decision.marks.empty()) return text;
  text += "\n";
  for (const Mark& mark : decision.marks) {
    text += hanging(fmt::format("From {}, on {}: ", mark.who, mark.check),
                    (mark.points ? "now " + pointsText(*mark.points) + ". " : "") + mark.comment);
  }
  if (!decision.score) return text;
  return text + fmt::format("Final score: {}/{}\n", pointsText(*decision.score),
                            pointsText(card.maxScore));
}

}  // namespace

std::string feedbackPage(const StudentResult& result) {
  StudentPageExtras extras{.name = result.name, .late = result.student.late};
  for (const SourceFile& source : result.work.submission.sources) {
    if (!source.standIn) extras.sources.push_back({source.path, source.text});
  }
  for (const Mark& mark : result.decision.marks) {
    extras.marks.push_back({mark.check, mark.points, mark.comment, mark.who});
  }
  if (!extras.marks.empty()) extras.finalScore = result.decision.score;
  return renderStudentPage(result.card, extras);
}

std::vector<ReturnedFile> returnedFiles(const StudentResult& result) {
  if (result.card.status == Grading::GraderError && !result.decision.score) return {};
  const std::vector<SourceFile>& sources = result.work.submission.sources;
  std::vector<ReturnedFile> files;
  std::string summary = feedbackSummary(result);
  for (const Placement& place : result.work.placements) {
    const auto source = std::ranges::find_if(sources, [&](const SourceFile& file) {
      return file.path == place.source && !file.standIn;
    });
    if (source == sources.end() || place.downloadedAs.empty()) continue;
    files.push_back(
        {place.downloadedAs, place.inArchive, commentedSource(*source, result.card, summary)});
    if (files.back().text != source->text) summary.clear();
  }
  return files;
}

}  // namespace hangjury
