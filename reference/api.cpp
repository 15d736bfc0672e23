#include "reference/api.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kLongestSignature = 1000;

/// Takes a signature apart from left to right.
class SignatureReader {
 public:
  explicit SignatureReader(std::string_view text) : whole_(text), rest_(trimmed(text)) {}

  bool skip(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_ = trimmed(rest_.substr(token.size()));
    return true;
  }

  void expect(std::string_view token) {
    if (!skip(token)) refuse(fmt::format("`{}`", token));
  }

  void expectEnd() const {
    if (!rest_.empty()) refuse("nothing more");
  }

  std::string word(std::string_view what) {
    const auto end = std::ranges::find_if(
        rest_, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; });
    std::string found(rest_.begin(), end);
    if (found.empty()) refuse(what);
    skip(found);
    return found;
  }

  std::string name(std::string_view what) {
    if (isNumber(rest_.substr(0, 1))) refuse(what);
    return word(what);
  }

  std::string type() {
    std::string text = name("a type");
    if (skip("<")) {
      for (text += "<" + type(); skip(",");) text += "," + type();
      expect(">");
      text += ">";
    }
    while (skip("[]")) text += "[]";
    return text;
  }

 private:
  [[noreturn]] void refuse(std::string_view wanted) const {
    throw InputError(
        fmt::format("`{}` is not a signature such as `int record(char guess)`: expected {} {}.",
                    printableLine(whole_), wanted,
                    rest_.empty() ? "at its end" : fmt::format("at `{}`", printableLine(rest_))));
  }

  std::string_view whole_;
  std::string_view rest_;
};

std::string withSpacedCommas(std::string_view type) { return replaceAll(type, ",", ", "); }

}  // namespace

const Parameter* Member::parameter(std::string_view parameterName) const {
  const auto found = std::ranges::find(parameters, parameterName, &Parameter::name);
  return found == parameters.end() || !found->constant.empty() ? nullptr : &*found;
}

const Member* Api::member(std::string_view role) const {
  const auto found = std::ranges::find(members, role, &Member::role);
  return found == members.end() ? nullptr : &*found;
}

std::vector<int> Api::comparableMembers() const {
  std::vector<int> indices;
  for (int i = 0; i < std::ssize(members); ++i) {
    const Member& one = members[i];
    const bool canBeCalled =
        one.parameters.empty() ||
        (one.parameters.size() == 1 && isAmong(one.parameters[0].type, {"char", "int"}));
    if (one.role.empty() && !isAmong(one.result, {"", "void"}) && canBeCalled &&
        std::ranges::count(members, one.name, &Member::name) == 1) {
      indices.push_back(i);
    }
  }
  return indices;
}

Member parseMember(std::string role, std::string_view signature) {
  const size_t slashes = std::min(signature.find("//"), signature.size());
  const std::string description =
      join(splitWords(signature.substr(std::min(slashes + 2, signature.size()))), " ");
  signature = signature.substr(0, slashes);
  if (signature.size() > kLongestSignature) {
    throw InputError(fmt::format("a signature may have {} characters.", kLongestSignature));
  }
  SignatureReader reader(signature);
  reader.skip("public ");
  Member member{.role = std::move(role), .name = reader.type(), .description = description};
  if (!reader.skip("(")) {
    member.result = std::exchange(member.name, reader.name("the method's name"));
    reader.expect("(");
  }
  while (!reader.skip(")")) {
    if (!member.parameters.empty()) reader.expect(",");
    Parameter parameter{reader.type(), reader.name("the parameter's name")};
    if (reader.skip("=")) parameter.constant = reader.word("true, false or a whole number");
    member.parameters.push_back(std::move(parameter));
  }
  for (bool more = reader.skip("throws "); more; more = reader.skip(",")) {
    member.exceptions.push_back(reader.name("an exception"));
  }
  reader.skip(";");
  reader.expectEnd();
  return member;
}

std::string signatureOf(const Member& member) {
  std::vector<std::string> parameters;
  for (const Parameter& parameter : member.parameters) {
    parameters.push_back(withSpacedCommas(parameter.type) + " " + parameter.name +
                         (parameter.constant.empty() ? "" : " = " + parameter.constant));
  }
  return fmt::format("{}{}({}){}{}",
                     member.result.empty() ? "" : withSpacedCommas(member.result) + " ",
                     member.name, join(parameters, ", "),
                     member.exceptions.empty() ? "" : " throws " + join(member.exceptions, ", "),
                     member.description.empty() ? "" : " // " + member.description);
}

std::string snakeCased(std::string_view name) {
  std::string snake;
  for (size_t i = 0; i < name.size(); ++i) {
    const auto isUpper = [&](size_t at) { return name[at] >= 'A' && name[at] <= 'Z'; };
    const bool endsCapitals =
        i + 1 < name.size() && std::islower(static_cast<unsigned char>(name[i + 1])) != 0;
    if (i > 0 && isUpper(i) && (!isUpper(i - 1) || endsCapitals) && name[i - 1] != '_')
      snake += '_';
    snake += name[i];
  }
  return lowercased(snake);
}

}  // namespace hangjury
