#include "harness/serve/upload_form.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>
#include <optional>

#include "harness/serve/serve_limits.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The value of `key` in a header such as `form-data; name="work"; filename="a.zip"`.
std::optional<std::string> headerParameter(std::string_view header, const std::string& key) {
  const std::string lower = lowercased(header);
  const size_t at = std::min(lower.find(" " + key + "="), lower.find(";" + key + "="));
  if (at == lower.npos) return std::nullopt;
  const std::string_view value = header.substr(at + key.size() + 2);
  if (value.starts_with('"')) return std::string(value.substr(1, value.find('"', 1) - 1));
  return std::string(value.substr(0, value.find_first_of("; \r")));
}

struct FormPart {
  std::string_view headers;
  std::string_view content;
};

std::vector<FormPart> partsOf(std::string_view body, const std::string& boundary) {
  const std::string opening = "--" + boundary;
  const std::string closing = "\r\n" + opening;
  std::vector<FormPart> parts;
  for (size_t at = body.find(opening); at != body.npos;) {
    body.remove_prefix(at + opening.size());
    if (body.starts_with("--")) return parts;
    const size_t end = body.find(closing);
    const size_t gap = body.substr(0, end).find("\r\n\r\n");
    if (end == body.npos || gap == body.npos) break;
    parts.push_back({body.substr(0, gap), body.substr(gap + 4, end - gap - 4)});
    at = end + 2;
  }
  throw InputError("The form is cut short or malformed. Send it again.");
}

const ExpectedWork& workAskedFor(const IntakeOptions& intake) {
  const auto named = std::ranges::find(intake.games, intake.assignment, &ExpectedWork::game);
  return named == intake.games.end() ? intake.games.front() : *named;
}

/// It looks for lines that only one language has, so that it needs no class of the right name.
std::string languageOfPasted(std::string_view code) {
  for (const std::string& line : splitLines(code)) {
    const std::string_view start = trimmed(line);
    if (start.starts_with("#include") || start == "public:") return "cpp";
    if (start.starts_with("def ") && start.find('(') != start.npos) return "python";
    if (start.starts_with("import java") || start.starts_with("public class")) break;
  }
  return "java";
}

std::string withoutFolders(const std::string& name) {
  return name.substr(name.find_last_of("/\\") + 1);
}

}  // namespace

UploadForm readUploadForm(const HttpRequest& request, const IntakeOptions& intake) {
  constexpr size_t kLongestBoundary = 70;
  UploadForm form{.passcode = request.header("x-passcode")};
  const std::optional<std::string> boundary =
      headerParameter(request.header("content-type"), "boundary");
  if (!boundary || boundary->size() > kLongestBoundary) {
    const std::vector<std::string> names = request.values("name");
    if (names.size() == 1) form.files.push_back({withoutFolders(names[0]), request.body});
    return form;
  }
  std::map<std::string, std::string> fields;
  for (const auto& [headers, content] : partsOf(request.body, *boundary)) {
    if (const std::optional<std::string> name = headerParameter(headers, "filename")) {
      form.files.push_back({withoutFolders(*name), std::string(content)});
    } else {
      fields[headerParameter(headers, "name").value_or("")] = content;
    }
  }
  if (fields.contains("passcode")) form.passcode = fields["passcode"];
  if (const std::string& code = fields["code"]; !code.empty()) {
    const std::string usual = workAskedFor(intake).fileName(languageOfPasted(code));
    form.files.push_back({withoutFolders(fields["name"].empty() ? usual : fields["name"]), code});
  }
  return form;
}

void requireUsableFiles(const std::vector<UploadedFile>& files) {
  if (files.empty()) {
    throw InputError("Send a form with files, or name one file, as in /check?name=work.zip.");
  }
  if (files.size() > serve_limits::kFiles) {
    throw InputError(fmt::format("Send at most {} files, or a zip.", serve_limits::kFiles));
  }
  for (const UploadedFile& file : files) {
    if (file.name.find_first_not_of('.') == file.name.npos || file.name.size() > NAME_MAX ||
        file.name.find('\0') != file.name.npos) {
      throw InputError("One of the names is not the name of a file.");
    }
    if (std::ranges::count(files, file.name, &UploadedFile::name) > 1) {
      throw InputError("Two files have the same name. Send only one of them, or a zip.");
    }
  }
}

std::string filesToSend(const IntakeOptions& intake, bool wantsReflection) {
  const ExpectedWork& work = workAskedFor(intake);
  std::vector<std::string> choices;
  for (const std::string& language : work.languages) {
    if (!intake.language.empty() && intake.language != language) continue;
    choices.push_back(work.fileName(language) + (language == "cpp" ? " (with its .cpp)" : ""));
  }
  return fmt::format("Send {}, and any other files of yours that it needs.{}",
                     choices.empty() ? "your program" : join(choices, ", or "),
                     wantsReflection ? " Add reflection.txt to have that checked too." : "");
}

}  // namespace hangjury
