#include "reference/classic/in_process.h"

#include <sstream>

#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// Hands out one line a read, first cutting off what was printed since the read before.
class Typist : public std::streambuf {
 public:
  Typist(const ConsoleInput& input, std::ostringstream& out)
      : typed_(input.typed), menu_(input.menu), out_(out) {}

  bool ranOut() const { return pieces_.size() > typed_.size(); }

  std::vector<std::string> finish() {
    if (!ranOut()) cut();
    return pieces_;
  }

 private:
  int_type underflow() override {
    answered_ = !answered_ && menu_.isAskedIn(out_.str());
    if (answered_) out_ << '\n';
    if (!answered_ && !ranOut()) cut();
    if (ranOut()) return traits_type::eof();
    line_ = (answered_ ? menu_.answer : typed_[pieces_.size() - 1]) + '\n';
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_.front());
  }

  void cut() {
    pieces_.push_back(out_.str());
    out_.str("");
  }

  const std::vector<std::string>& typed_;
  const Menu& menu_;
  bool answered_ = false;  ///< The last read was the menu's.
  std::ostringstream& out_;
  std::vector<std::string> pieces_;
  std::string line_;
};

}  // namespace

ConsoleRun traceOf(const ConsoleInput& input,
                   const std::function<void(std::istream&, std::ostream&)>& program) {
  std::ostringstream out;
  Typist typist(input, out);
  std::istream in(&typist);
  ConsoleRun trace;
  try {
    program(in, out);
  } catch (const std::exception& error) {
    if (!typist.ranOut()) trace = {.ending = Ending::Threw, .error = error.what()};
  }
  if (typist.ranOut()) trace.ending = Ending::WantsInput;
  trace.output = typist.finish();
  return trace;
}

ConsoleRun Reference::play(const ConsoleInput& scenario) {
  if (!scenario.dictionary) {
    return {.ending = Ending::Threw,
            .constructorThrew = ConstructorThrew::IoException,
            .error = "the dictionary does not exist"};
  }
  options_.rounds = scenario.rounds;
  ++options_.seed;
  const Category category("dictionary", join(*scenario.dictionary, "\n"));
  return traceOf(scenario, [&](std::istream& in, std::ostream& out) {
    playGame({category}, options_, in, out);
  });
}

}  // namespace hangjury::classic
