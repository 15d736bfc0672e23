// Run by the build: fills in the man page and the completions from the subcommands' own words.
// Usage: write_manuals TEMPLATE_FOLDER OUTPUT_FOLDER

#include <fmt/format.h>

#include "harness/cli/subcommand.h"
#include "harness/grading/grader.h"
#include "harness/handouts/handout.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string roffLine(std::string_view text) {
  const std::string escaped = replaceAll(replaceAll(text, "\\", "\\e"), "-", "\\-");
  return "\\&" + replaceAll(escaped, "'", "\\(aq") + "\n";
}

bool isPositional(const Option& option) { return !option.names.starts_with('-'); }

std::string roffOption(const Option& option) {
  std::string heading = replaceAll(option.names, ",", ", ");
  if (!isPositional(option) && !option.value.empty()) heading += " " + option.value;
  const std::string choices = option.choices.empty() ? "" : ": " + join(option.choices, ", ");
  return ".TP\n.B " + roffLine(heading) + roffLine(option.help + choices + ".");
}

std::string roffDetails(const std::string& details) {
  std::string text = details.empty() ? "" : ".PP\n";
  for (const std::string& line : splitLines(details)) {
    const bool isExample = line.starts_with(' ');
    text += line.empty() ? ".PP\n"
            : isExample  ? ".nf\n" + roffLine(line) + ".fi\n"
                         : roffLine(line);
  }
  return text;
}

std::string roffCommand(Subcommand& command) {
  const Subcommand::About about = command.about();
  std::string usage = "hangjury " + about.name;
  std::string options;
  for (const Option& option : command.options()) {
    if (isPositional(option))
      usage += option.required ? " " + option.names : " [" + option.names + "]";
    options += roffOption(option);
  }
  return ".SS " + roffLine(usage) + roffLine(about.summary + ".") + options +
         roffDetails(about.details);
}

/// Rows of command|name|value|repeats|choices|help. The command's own row has no name.
std::string completionRows(Subcommand& command) {
  const Subcommand::About about = command.about();
  std::string rows = fmt::format("{}|||||{}\n", about.name, about.summary);
  for (const Option& option : command.options()) {
    for (const std::string& name : split(option.names, ',')) {
      rows += fmt::format("{}|{}|{}|{}|{}|{}\n", about.name, name,
                          replaceAll(option.value, "|", "/"), option.repeatable ? "*" : "",
                          join(option.choices, " "), replaceAll(option.help, "\n", " "));
    }
  }
  return rows;
}

void writeManuals(const std::filesystem::path& templates, const std::filesystem::path& output) {
  Blanks blanks{{"VERSION", graderVersion()}};
  for (const auto& command : subcommands()) {
    blanks["COMMANDS"] += roffCommand(*command);
    blanks["TABLE"] += completionRows(*command);
  }
  for (const char* name : {"COMMANDS", "TABLE"}) blanks[name].pop_back();
  for (const char* name : {"hangjury.1", "hangjury.bash", "hangjury.zsh"}) {
    writeFile(output / name, filledIn(readFile(templates / name), blanks));
  }
}

}  // namespace
}  // namespace hangjury

int main(int count, char** arguments) {
  if (count != 3) return hangjury::kBadInput;
  hangjury::writeManuals(arguments[1], arguments[2]);
}
