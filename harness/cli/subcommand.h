#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace hangjury {

enum ExitStatus { kPassed = 0, kFailed = 1, kBadInput = 2, kGraderFault = 3 };

/// A flag, an option or a positional argument. Parsing, help and completion are drawn from these.
struct Option {
  std::string names;  ///< "--seed", "-o,--output", or "PATH" for a positional argument.
  std::string value;  ///< What its value is called in the help; empty for a flag.
  std::string help;
  /// Called with each value, in the order of the command line. May throw InputError.
  std::function<void(const std::string&)> take;
  std::vector<std::string> choices;
  bool repeatable = false;
  bool required = false;
};

inline Option repeatable(Option option) {
  option.repeatable = true;
  return option;
}

inline Option required(Option option) {
  option.required = true;
  return option;
}

class Subcommand {
 public:
  struct About {
    std::string name;
    std::string summary;
    std::string details;  ///< Examples and exit statuses, shown after the options.
  };

  virtual ~Subcommand() = default;
  virtual About about() const = 0;

  /// They store their values in this object.
  virtual std::vector<Option> options() = 0;

  virtual int run() = 0;
};

/// New objects for all the subcommands, in the order of the help.
std::vector<std::unique_ptr<Subcommand>> subcommands();

// Ways to take a value.
inline auto into(std::string& target) {
  return [&target](const std::string& value) { target = value; };
}
inline auto into(bool& target) {
  return [&target](const std::string&) { target = true; };
}
template <typename Item>
auto into(std::vector<Item>& target) {
  return [&target](const std::string& value) { target.emplace_back(value); };
}

/// Throw InputError, naming the option, unless the text is a number in the range.
uint64_t wholeNumber(std::string_view option, const std::string& text, uint64_t least,
                     uint64_t most);
double percentage(std::string_view option, const std::string& text);

template <typename Number>
auto into(Number& target, std::string_view option, uint64_t least, uint64_t most) {
  return [=, &target](const std::string& text) {
    target = static_cast<Number>(wholeNumber(option, text, least, most));
  };
}

}  // namespace hangjury
