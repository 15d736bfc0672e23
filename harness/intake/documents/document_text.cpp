#include "harness/intake/documents/document_text.h"

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "harness/intake/archives/archive.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct OfficeTextCollector : pugi::xml_tree_walker {
  std::string text;

  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    const std::string_view parent = node.parent().name();
    if (isAmong(name, {"w:p", "w:br", "text:p", "text:h", "text:line-break"})) text += '\n';
    if (isAmong(name, {"w:tab", "text:tab", "text:s"})) text += ' ';
    if (parent == "w:t" || parent.starts_with("text:")) text += node.value();
    return true;
  }
};

std::optional<std::string> officeText(std::string_view bytes) {
  constexpr size_t kMostParts = 1000;
  try {
    ArchiveReader reader = ArchiveReader::ofBytes(bytes);
    for (size_t i = 0; i < kMostParts; ++i) {
      const std::optional<ArchiveEntry> entry = reader.next();
      if (!entry) break;
      const bool body = isAmong(entry->path, {"word/document.xml", "content.xml"});
      if (!body && entry->size) continue;
      const std::optional<std::string> xml = reader.read(4 * kMebibyte);
      if (!xml) break;
      if (!body) continue;
      pugi::xml_document document;
      if (!document.load_buffer(xml->data(), xml->size(),
                                pugi::parse_default | pugi::parse_ws_pcdata))
        break;
      OfficeTextCollector collector;
      document.traverse(collector);
      return collector.text;
    }
  } catch (const ArchiveError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

class RtfReader {
 public:
  explicit RtfReader(std::string_view bytes) : rest_(bytes) {}

  std::string text() && {
    while (!rest_.empty() && text_.size() <= 2 * intake_limits::kReflectionText) {
      const char c = take();
      if (c == '{') {
        ++depth_;
      } else if (c == '}') {
        if (hiddenFrom_ == depth_--) hiddenFrom_ = 0;
      } else if (c == '\\') {
        control();
      } else if (c != '\n' && c != '\r') {
        emitByte(c);
      }
    }
    return std::move(text_);
  }

 private:
  char take() {
    const char c = rest_.empty() ? ' ' : rest_.front();
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
    return c;
  }

  int number(size_t digits, int base) {
    int value = 0;
    const char* end = rest_.data() + std::min(digits, rest_.size());
    rest_.remove_prefix(std::from_chars(rest_.data(), end, value, base).ptr - rest_.data());
    return value;
  }

  void emit(std::string_view utf8) {
    if (hiddenFrom_ == 0) text_ += utf8;
  }

  void emitByte(char byte) {
    if (fallbackLeft_ > 0) {
      --fallbackLeft_;
    } else if (hiddenFrom_ == 0) {
      emit(decodeText({&byte, 1}).text);
    }
  }

  void hideGroup() {
    if (hiddenFrom_ == 0) hiddenFrom_ = depth_;
  }

  void control() {
    const std::string_view word =
        rest_.substr(0, rest_.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    if (word.empty()) return symbol(take());
    rest_.remove_prefix(word.size());
    const int value = number(9, 10);
    if (rest_.starts_with(' ')) take();
    if (isAmong(word, {"fonttbl", "colortbl", "stylesheet", "info", "pict", "object"})) hideGroup();
    if (isAmong(word, {"par", "line", "row"})) emit("\n");
    if (isAmong(word, {"tab", "cell", "emdash", "endash"})) emit(" ");
    if (isAmong(word, {"lquote", "rquote"})) emit("'");
    if (isAmong(word, {"ldblquote", "rdblquote"})) emit("\"");
    if (word == "uc") fallbackLength_ = value;
    if (word == "u") {
      emit(toUtf8(std::u32string(1, static_cast<char16_t>(value))));
      fallbackLeft_ = fallbackLength_;
    }
  }

  void symbol(char c) {
    if (c == '*') hideGroup();
    if (c == '\'') emitByte(static_cast<char>(number(2, 16)));
    if (c == '\n' || c == '\r') emit("\n");
    if (c == '~') emit(" ");
    if (c == '\\' || c == '{' || c == '}') emitByte(c);
  }

  std::string_view rest_;
  std::string text_;
  int depth_ = 0;
  int hiddenFrom_ = 0;      ///< The depth of the open group that holds no text; else 0.
  int fallbackLength_ = 1;  ///< Each Unicode character is followed by so many for old readers.
  int fallbackLeft_ = 0;
};

}  // namespace

std::optional<std::string> documentText(std::string_view bytes) {
  if (bytes.starts_with("{\\rtf")) return RtfReader(bytes).text();
  if (bytes.starts_with("PK\3\4")) return officeText(bytes);
  return std::nullopt;
}

}  // namespace hangjury
