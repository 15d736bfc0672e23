#include "harness/cli/outputs.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "harness/cli/terminal.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

void appendJobSummary(const std::string& markdown) {
  const char* path = std::getenv("GITHUB_STEP_SUMMARY");
  if (path == nullptr || *path == '\0') return;
  if (!(std::ofstream(path, std::ios::app) << markdown << std::flush)) {
    tell(std::string("cannot write the job summary to ") + path);
  }
}

}  // namespace

std::vector<Option> Outputs::options() {
  const auto setting = [this](std::string Output::*member) {
    return [this, member](const std::string& value) {
      if (outputs_.empty() || !(outputs_.back().*member).empty()) outputs_.emplace_back();
      outputs_.back().*member = value;
    };
  };
  return {repeatable({"--format", "NAME", "How to show the result; repeatable",
                      setting(&Output::format), formatNames()}),
          repeatable({"-o,--output", "FILE", "Write the format before it to this file",
                      setting(&Output::path)})};
}

void Outputs::settle() {
  if (outputs_.empty()) outputs_.emplace_back();
  // The text report and annotations can share a log; other formats need a place of their own.
  const auto isForLog = [](const Output& output) {
    return output.path.empty() && (output.format == "text" || output.format == "github");
  };
  for (auto output = outputs_.begin(); output != outputs_.end(); ++output) {
    if (output->format.empty()) output->format = "text";
    if (output->path == "-") output->path.clear();
    for (auto earlier = outputs_.begin(); earlier != output; ++earlier) {
      if (earlier->path != output->path || (isForLog(*earlier) && isForLog(*output))) continue;
      throw InputError("the formats " + earlier->format + " and " + output->format +
                       " would go to the same place; follow each --format with its own -o FILE");
    }
  }
}

bool Outputs::Output::isOnScreen() const {
  return format == "text" && path.empty() && screenSize();
}

bool Outputs::drawsOnScreen() const { return std::ranges::any_of(outputs_, &Output::isOnScreen); }

void Outputs::write(const Scorecard& card, const ReportOptions& options) const {
  for (const Output& output : outputs_) {
    ReportOptions own = options;
    own.color = output.path.empty() && wantsColor();
    own.columns = output.isOnScreen() ? proseColumns() : kReportColumns;
    if (!output.isOnScreen()) own.rows = 0;
    deliver(output.path, render(output.format, card, own));
    if (output.format == "github") appendJobSummary(render("markdown", card, options));
  }
}

}  // namespace hangjury
