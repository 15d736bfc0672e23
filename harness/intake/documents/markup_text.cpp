#include "harness/intake/documents/markup_text.h"

#include <algorithm>
#include <pugixml.hpp>

#include "harness/intake/files/file_name.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool holdsNoProse(std::string_view element) {
  return isAmong(element, {"style", "script", "title", "svg", "template", "xml", "office:meta",
                           "office:settings", "office:binary-data", "pkg:binarydata"});
}

bool startsLine(std::string_view element) {
  return isAmong(element, {"p", "br", "div", "li", "dt", "dd", "td", "th", "pre", "blockquote",
                           "h1", "h2", "h3", "h4", "h5", "h6", "w:p", "text:p", "text:h"});
}

/// The place after the tag that opens at `start`. An attribute's value may hold a `>`.
size_t endOfTag(std::string_view markup, size_t start) {
  size_t at = markup.find_first_of("=>", start);
  while (at != markup.npos && markup[at] == '=') {
    const bool isQuoted = isAmong(markup.substr(at + 1, 1), {"\"", "'"});
    at = markup.find_first_of("=>", isQuoted ? markup.find(markup[at + 1], at + 2) : at + 1);
  }
  return at == markup.npos ? at : at + 1;
}

/// `text` holds no tags.
std::string withEntitiesRead(const std::string& text) {
  const std::string xml = replaceAll(replaceAll(text, "&nbsp;", " "), "<", "&lt;");
  pugi::xml_document document;
  document.load_string(xml.c_str(), pugi::parse_fragment | pugi::parse_escapes);
  return replaceAll(document.child_value(), "\u00a0", " ");
}

}  // namespace

bool isMarkup(std::string_view path, std::string_view text) {
  const std::string start = lowercased(trimmed(text).substr(0, 20));
  return isAmong(extensionOf(path), {"html", "htm", "xhtml"}) || start.starts_with("<!doctype") ||
         start.starts_with("<html") || start.starts_with("<?xml");
}

// Pages are rarely well formed, so an XML parser would refuse them.
std::string markupText(std::string_view markup) {
  const std::string lower = lowercased(markup);
  std::string text;
  for (size_t at = 0; at < markup.size();) {
    const char next = lower[at + 1];
    if (lower[at] != '<' ||
        !((next >= 'a' && next <= 'z') || next == '/' || next == '!' || next == '?')) {
      text += markup[at++];
    } else if (markup.substr(at).starts_with("<!--")) {
      at = std::min(lower.find("-->", at), lower.size()) + 3;
    } else {
      const std::string element = lower.substr(at + 1, lower.find_first_of(" \t\n/>", at) - at - 1);
      at = endOfTag(lower, at);
      if (startsLine(element)) text += '\n';
      if (holdsNoProse(element) && at != lower.npos && lower[at - 2] != '/') {
        at = lower.find("</" + element, at);
      }
    }
  }
  std::vector<std::string> lines;
  for (const std::string& line : splitLines(withEntitiesRead(text))) {
    if (!trimmed(line).empty()) lines.push_back(join(splitWords(line), " "));
  }
  return join(lines, "\n");
}

}  // namespace hangjury
