#include <malloc.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/grading/grader.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

void declare(CLI::App& app, const Option& option) {
  if (option.value.empty()) {
    app.add_flag_callback(
        option.names, [option] { option.take(""); }, option.help);
    return;
  }
  const auto take = [option](const std::string& value) {
    if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
      throw InputError(option.names + " is one of " + join(option.choices, ", ") +
                       "; did you mean " + nearest(value, option.choices) + "?");
    }
    option.take(value);
  };
  const std::string choices = option.choices.empty() ? "" : ": " + join(option.choices, ", ");
  const bool positional = !option.names.starts_with('-');
  app.add_option_function<std::string>(option.names, take, option.help + choices)
      ->type_name(positional ? "" : option.value)
      ->required(option.required)
      ->trigger_on_parse(!positional);
}

/// CLI11 would only say that a subcommand is required.
void refuseUnknownCommand(std::string_view first, const std::vector<std::string>& names) {
  if (first.starts_with('-') || std::ranges::count(names, first) > 0) return;
  throw InputError("there is no command \"" + std::string(first) + "\"; did you mean \"" +
                   nearest(first, names) + "\"? See hangjury --help.");
}

int runCommandLine(int count, char** arguments) {
  CLI::App app("Grades Evil Hangman and classic Hangman. Start with: hangjury check PATH",
               "hangjury");
  app.set_version_flag("--version", "hangjury " + graderVersion());
  app.require_subcommand(1);
  const std::vector<std::unique_ptr<Subcommand>> commands = subcommands();
  std::vector<std::string> names;
  for (const auto& command : commands) {
    const Subcommand::About about = command->about();
    CLI::App& sub = *app.add_subcommand(about.name, about.summary)->footer(about.details);
    for (const Option& option : command->options()) declare(sub, option);
    names.push_back(about.name);
  }
  app.footer("Run hangjury COMMAND --help for a command's options.");
  if (count < 2) {
    std::cerr << app.help();
    return kBadInput;
  }
  refuseUnknownCommand(arguments[1], names);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kPassed : kBadInput;
  }
  const auto chosen = std::ranges::find(names, app.get_subcommands().front()->get_name());
  return commands[chosen - names.begin()]->run();
}

}  // namespace
}  // namespace hangjury

int main(int count, char** arguments) {
  // Each large game needs a few megabytes at once. Given back to the kernel every time, they would
  // cost a fifth of the grader's work in page faults.
  mallopt(M_MMAP_THRESHOLD, 8 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
  try {
    return hangjury::runCommandLine(count, arguments);
  } catch (const hangjury::InputError& error) {
    hangjury::tell(error.what());
    return hangjury::kBadInput;
  } catch (const std::exception& fault) {
    hangjury::tell(fault.what());
    return hangjury::kGraderFault;
  }
}
