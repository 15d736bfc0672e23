#include "harness/languages/command/staging.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>

#include "harness/languages/command/shell_words.h"
#include "harness/languages/installation.h"
#include "harness/sandbox/file_view.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

namespace fs = std::filesystem;

bool setsVariable(const std::string& word) {
  const size_t end = lowercased(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_");
  return end != 0 && end != std::string::npos && word[end] == '=';
}

/// The folders that an archive wraps all the files in, unless the command speaks of them.
std::string wrappingFolders(const Submission& submission, const std::vector<std::string>& words) {
  std::string wrapping;
  while (!submission.sources.empty()) {
    const std::string& first = submission.sources[0].name;
    const size_t slash = first.find('/', wrapping.size());
    if (slash == std::string::npos) break;
    const std::string deeper = first.substr(0, slash + 1);
    const std::string folder = first.substr(wrapping.size(), slash - wrapping.size());
    const auto isInside = [&](const SourceFile& source) { return source.name.starts_with(deeper); };
    const auto namesIt = [&](const std::string& word) {
      return isWithin(fs::path(word).lexically_normal(), folder);
    };
    if (!std::ranges::all_of(submission.sources, isInside) || std::ranges::any_of(words, namesIt))
      break;
    wrapping = deeper;
  }
  return wrapping;
}

/// The file that a command runs: a program named by its path, or the script that an interpreter is
/// given. Nothing if it is a class or a module, or cannot be told from an ordinary argument.
std::optional<size_t> indexOfScript(const std::vector<std::string>& words) {
  const size_t program = std::ranges::find_if_not(words, setsVariable) - words.begin();
  if (program == words.size()) return std::nullopt;
  const fs::path path = words[program];
  if (path.has_parent_path() && path.parent_path().filename() != "bin") return program;
  for (size_t i = program + 1; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (word == "-c" || word == "-e" || word == "-m") break;
    if (word.starts_with('-')) continue;
    const std::string extension = fs::path(word).extension();
    const bool namesFile =
        extension.size() > 1 && word.find_first_of(":*") == word.npos &&
        extension.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) == word.npos;
    // `java app.main` names a class.
    const bool namesClass =
        path.filename() == "java" && extension != ".java" && extension != ".jar";
    if (namesFile && !namesClass) return i;
    if (!words[i - 1].starts_with('-')) break;
  }
  if (path.has_parent_path()) return program;
  return std::nullopt;
}

std::string withHomeExpanded(const std::string& word) {
  const char* home = std::getenv("HOME");
  return home != nullptr && word.starts_with("~/") ? home + word.substr(1) : word;
}

bool liesOutside(const std::string& word) {
  const fs::path path = fs::path(withHomeExpanded(word)).lexically_normal();
  return path.is_absolute() || isWithin(path, "..");
}

bool callerHas(const std::string& word) {
  std::error_code error;
  return fs::exists(withHomeExpanded(word), error);
}

/// The files that the command starts among, by name. The course's replace the student's.
std::map<std::string, std::string> filesToStage(const std::vector<std::string>& words,
                                                const Submission& submission,
                                                const Rubric& rubric) {
  const size_t wrapping = wrappingFolders(submission, words).size();
  std::map<std::string, std::string> files;
  for (const SourceFile& source : submission.sources) {
    files[source.name.substr(wrapping)] = source.text;
  }
  for (const fs::path& file : rubric.commandFiles) files[file.filename()] = readFile(file);
  return files;
}

class Staging {
 public:
  Staging(const Sandbox& sandbox, Cell& cell) : sandbox_(sandbox), cell_(cell) {}

  void add(const std::string& name, std::string text) {
    cell_.write(name, text);
    files_[name] = std::move(text);
  }

  std::optional<Command> command(std::span<const std::string> words) {
    for (; !words.empty() && setsVariable(words[0]); words = words.subspan(1)) {
      command_.environment.push_back(words[0]);
    }
    if (words.empty() || words[0].empty()) throw InputError("--command names no program");
    if (!addProgram(words[0])) return std::nullopt;
    for (const std::string& word : words.subspan(1)) command_.arguments.push_back(argument(word));
    return command_;
  }

 private:
  bool addProgram(const std::string& word) {
    const bool bare = word.find('/') == std::string::npos;
    if (const auto installed = bare ? findProgram(word, sandbox_) : findInstalled(word)) {
      addInstalled(*installed);
      if (!bare) enterVirtualEnvironment(fs::absolute(withHomeExpanded(word)).lexically_normal());
      return true;
    }
    const auto own = files_.find(fs::path(place(word)).lexically_normal());
    if (own == files_.end()) {
      if (!bare && fs::path(word).is_relative()) return false;
      throw InputError(
          fmt::format("--command: found no program called {} that other users can run{}",
                      printableLine(word), bare ? ", on PATH or in the submission" : ""));
    }
    if (own->second.starts_with("#!")) {
      addInterpreter(own->second);
    } else if (!own->second.starts_with("\177ELF")) {
      throw InputError(fmt::format(
          "--command: {0} is no program and has no #! line. Put its interpreter first, as in "
          "'python3 {0}'",
          printableLine(word)));
    }
    command_.arguments.push_back(cell_.folder() / own->first);
    return true;
  }

  /// A program that must stay where it is, beside its libraries.
  std::optional<fs::path> findInstalled(const std::string& word) const {
    std::error_code error;
    const fs::path path = fs::canonical(withHomeExpanded(word), error);
    if (error || holds(word) || !fs::is_regular_file(path, error)) return std::nullopt;
    const bool installed = isSystemPath(path) || path.parent_path().filename() == "bin";
    return installed && sandbox_.canReach(path) ? std::optional(path) : std::nullopt;
  }

  void addInstalled(const fs::path& program) {
    command_.arguments.push_back(program);
    std::ranges::copy(installationOf(program), std::back_inserter(command_.readable));
  }

  /// Python finds the packages of a virtual environment by the link that it was started through.
  void enterVirtualEnvironment(const fs::path& link) {
    const fs::path home = link.parent_path().parent_path();
    std::error_code error;
    if (!fs::exists(home / "pyvenv.cfg", error) || !sandbox_.canReach(link)) return;
    command_.arguments.back() = link;
    command_.readable.push_back(link.parent_path());
    std::ranges::copy(installationOf(link), std::back_inserter(command_.readable));
  }

  /// The kernel would trip over a carriage return, and `env` would not see the caller's PATH.
  void addInterpreter(const std::string& script) {
    std::vector<std::string> words = splitWords(script.substr(2, script.find('\n') - 2));
    while (!words.empty() && (words[0].ends_with("/env") || words[0] == "-S")) {
      words.erase(words.begin());
    }
    // Only by name, so that a student's script cannot have some other folder made readable.
    const std::string name = words.empty() ? "sh" : fs::path(words[0]).filename().string();
    if (const auto program = findProgram(name, sandbox_); program && is_regular_file(*program)) {
      addInstalled(*program);
    } else {
      command_.arguments = {"/usr/bin/env", name};  // It reports what is missing.
    }
    for (size_t i = 1; i < words.size(); ++i) command_.arguments.push_back(words[i]);
  }

  /// Paths may follow an option's = sign, and be joined by colons as in a class path.
  std::string argument(const std::string& word) {
    const size_t start = word.starts_with('-') ? word.find('=') + 1 : 0;
    if (const std::string whole = place(word); whole != word) return whole;
    std::vector<std::string> paths = split(word.substr(start), ':');
    for (std::string& path : paths) path = place(path);
    return word.substr(0, start) + join(paths, ":");
  }

  /// Makes what `word` names reachable, and returns its name inside the cell.
  std::string place(const std::string& word) {
    std::error_code error;
    const fs::path path = fs::canonical(withHomeExpanded(word), error);
    if (word.empty() || error || holds(word) || isSystemPath(path)) return word;
    if (fs::is_directory(path, error)) {
      // A bare word such as "test" is more likely an argument than the caller's folder.
      if (word.find('/') == std::string::npos || path == "/") return word;
      if (!sandbox_.canReach(path)) {
        throw InputError(
            fmt::format("--command: other users cannot read the folder {}", printableLine(word)));
      }
      command_.readable.push_back(path);
      return path;
    }
    if (!fs::is_regular_file(path, error)) return word;
    std::string bytes = readFile(path);
    for (const auto& [name, text] : files_) {
      if (path.string().ends_with("/" + name) && text == bytes) return "./" + name;
    }
    // Beside the submission's files, which an adapter then imports like its own.
    const std::string name = fs::path(word).filename();
    add(name, std::move(bytes));
    return "./" + name;
  }

  bool holds(const std::string& word) const {
    std::error_code error;
    const fs::path path = fs::path(word).lexically_normal();
    return path.is_relative() && !isWithin(path, "..") && fs::exists(cell_.folder() / path, error);
  }

  const Sandbox& sandbox_;
  Cell& cell_;
  std::map<std::string, std::string> files_;
  Command command_;
};

}  // namespace

std::optional<Command> stageCommand(std::string_view line, const Submission& submission,
                                    const Rubric& rubric, const Sandbox& sandbox, Cell& cell) {
  const std::vector<std::string> words = shellWords(line);
  Staging stage(sandbox, cell);
  for (auto& [name, text] : filesToStage(words, submission, rubric)) {
    stage.add(name, std::move(text));
  }
  std::optional<Command> command = stage.command(words);
  // A file outside the submission is the caller's to get right.
  if (const auto script = indexOfScript(words);
      script && liesOutside(words[*script]) && !callerHas(words[*script])) {
    throw InputError("--command: there is no file " + printableLine(words[*script]));
  }
  return command;
}

void requireScript(std::string_view line, const Submission& submission, const Rubric& rubric) {
  const std::vector<std::string> words = shellWords(line);
  const std::optional<size_t> index = indexOfScript(words);
  if (!index) return;
  const std::string& script = words[*index];
  if (liesOutside(script) || callerHas(script) ||
      filesToStage(words, submission, rubric).contains(fs::path(script).lexically_normal())) {
    return;
  }
  throw InputError(fmt::format(
      "--command: there is no file {}, among the submission's text files or in the current folder",
      printableLine(script)));
}

void adoptCommand(std::string_view line, Rubric& rubric) {
  std::vector<std::string> words = shellWords(line);
  if (words.empty()) throw InputError("--command names no program");
  const std::optional<size_t> script = indexOfScript(words);
  for (size_t i = 0; i < words.size(); ++i) {
    // A console game's script is the student's game, and the caller's would be a solution.
    const bool isAdapter = i == script && !rubric.api.isConsoleProgram;
    if (!liesOutside(words[i]) && !isAdapter) continue;
    std::error_code error;
    const fs::path file = fs::absolute(withHomeExpanded(words[i])).lexically_normal();
    if (isSystemPath(file) || file.parent_path().filename() == "bin") continue;
    if (fs::is_regular_file(file, error)) {
      std::erase_if(rubric.commandFiles,
                    [&](const fs::path& other) { return other.filename() == file.filename(); });
      rubric.commandFiles.push_back(file);
      words[i] = "./" + file.filename().string();
    } else if (i == script && liesOutside(words[i])) {
      throw InputError("--command: there is no file " + printableLine(words[i]));
    }
  }
  rubric.command = shellLine(words);
}

}  // namespace hangjury
