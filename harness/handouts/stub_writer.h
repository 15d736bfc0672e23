// Writes the empty class of a starter from the course's `Api`. All that is particular to a language
// is in its file under starters/languages/, so this code holds no Java, C++ or Python.
#pragma once

#include <map>
#include <string>

#include "harness/grading/grading_setup.h"
#include "harness/handouts/handout.h"

namespace hangjury {

class StubWriter {
 public:
  /// `templates` is the text of the language's file. The setup must outlive the writer.
  StubWriter(const GradingSetup& setup, std::string_view templates);

  /// The class's members, imports and names, for the templates of its stub and its driver.
  Blanks blanks() const;

  /// A template from the top of the language's file, filled in; empty if it has none of that name.
  std::string fill(const std::string& key, const Blanks& blanks = {}) const;

 private:
  std::string lookUp(const std::string& table, const std::string& key,
                     const std::string& otherwise = {}) const;
  std::string around(const std::string& key, const std::string& name) const;
  std::string parametersOf(const Member& member) const;
  std::string commentOn(const Member& member) const;
  std::string membersAs(const std::string& table) const;
  std::string importsFor(const std::string& code) const;

  const GradingSetup& setup_;
  const Api& api_;
  std::map<std::string, std::map<std::string, std::string>> tables_;
};

}  // namespace hangjury
