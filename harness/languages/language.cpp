#include "harness/languages/language.h"

#include "harness/languages/error_hints.h"
#include "reference/support/input_error.h"

namespace hangjury {

// Each is in the folder of its name.
Language javaLanguage();
Language cppLanguage();
Language pythonLanguage();
Language commandLanguage();

Build Toolchain::build(const Submission& submission, const BuildOptions& options, Cell& cell) {
  Build made = make(submission, options, cell);
  made.rules = options.rubric.rules();
  if (!made.built && made.hint.empty() && !made.errorLocations.empty()) {
    made.hint = hintForError(submission.language, made.errorLocations.front().message);
  }
  return made;
}

const std::vector<Language>& languages() {
  static const std::vector<Language> all{
      javaLanguage(),
      cppLanguage(),
      pythonLanguage(),
      commandLanguage(),
  };
  return all;
}

const Language& languageNamed(const std::string& name) {
  const auto found = std::ranges::find(languages(), name, &Language::name);
  if (found == languages().end()) throw InputError("there is no language called " + name);
  return *found;
}

std::string pathAsHandedIn(const Submission& submission, const std::string& name) {
  for (const SourceFile& source : submission.sources) {
    if (source.name == name || source.path == name) return source.path;
  }
  for (const SourceFile& source : submission.sources) {
    if (source.name.ends_with("/" + name)) return source.path;
  }
  return name;
}

}  // namespace hangjury
