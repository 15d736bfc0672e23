#include "properties/classic/reading/screen.h"

#include <algorithm>
#include <charconv>

#include "reference/classic/letters.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr size_t kLinesKeptAtEachEnd = 60;
constexpr size_t kWidestLine = 400;

/// The eight colours repeat as bright ones, which are still red, green and blue.
Color paletteColor(int index) {
  if (index >= 16) return Color::Other;
  if (index % 8 == 1) return Color::Red;
  if (index % 8 == 2) return Color::Green;
  return index % 8 == 4 ? Color::Blue : Color::Other;
}

class TerminalModel {
 public:
  std::vector<ScreenLine> show(std::u32string_view text) {
    std::vector<ScreenLine> lines(1);
    while (!text.empty()) {
      if (text.starts_with(U'\x1b')) {
        text.remove_prefix(obey(text));
        continue;
      }
      if (text.front() != U'\n') put(text.front(), lines.back());
      if (text.front() == U'\n' && !lines.back().text.empty()) lines.emplace_back();
      text.remove_prefix(1);
    }
    if (lines.back().text.empty()) lines.pop_back();
    if (lines.size() > 2 * kLinesKeptAtEachEnd) {
      lines.erase(lines.begin() + kLinesKeptAtEachEnd, lines.end() - kLinesKeptAtEachEnd);
    }
    return lines;
  }

 private:
  void put(char32_t character, ScreenLine& line) {
    const bool blank = character == U' ' || character == U'\t';
    const bool invisible = character < U' ' && !blank;
    if (invisible || (blank && line.text.empty()) || line.text.size() == kWidestLine) return;
    if (line.text.empty()) line.inheritsColor = used_ && color_ != Color::Plain;
    line.text += character;
    line.colors.push_back(color_);
    used_ = used_ || !blank;
  }

  /// Carries out the escape sequence that starts `text`, and returns its length.
  size_t obey(std::u32string_view text) {
    if (text.starts_with(U"\x1b]")) {  // A window's title, up to a bell or the next escape.
      return std::min(text.find_first_of(U"\a\x1b\n", 2), text.size());
    }
    const bool control = text.starts_with(U"\x1b[");
    const size_t end = control ? text.find_first_not_of(U"0123456789;?", 2)
                               : text.find_first_not_of(U" #%()*+", 1);
    if (end == text.npos) return text.size();
    if (control && text[end] == U'm') setAttributes(toUtf8(text.substr(2, end - 2)));
    return text[end] == U'\n' || text[end] == U'\x1b' ? end : end + 1;
  }

  void setAttributes(const std::string& parameters) {
    std::vector<int> codes;
    for (const std::string& parameter : split(parameters, ';')) {
      std::from_chars(parameter.data(), parameter.data() + parameter.size(), codes.emplace_back());
    }
    for (size_t i = 0; i < codes.size(); ++i) {
      const int code = codes[i];
      if (code == 38 || code == 48) {  // Followed by 5;INDEX or by 2;R;G;B.
        const bool indexed = i + 2 < codes.size() && codes[i + 1] == 5;
        if (code == 38) setColor(indexed ? paletteColor(codes[i + 2]) : Color::Other);
        i += indexed ? 2 : 4;
      } else if (code == 0 || code == 39) {
        setColor(Color::Plain);
      } else if (code / 10 == 3 || code / 10 == 9) {
        setColor(paletteColor(code % 10));
      }
    }
  }

  void setColor(Color color) {
    color_ = color;
    used_ = false;
  }

  Color color_ = Color::Plain;
  bool used_ = false;  ///< Something has been printed since the colour was set.
};

}  // namespace

std::vector<std::vector<ScreenLine>> screenOf(const std::vector<std::string>& output) {
  TerminalModel terminal;
  std::vector<std::vector<ScreenLine>> pieces;
  for (const std::string& piece : output)
    pieces.push_back(terminal.show(composed(withPlainSpacing(piece))));
  return pieces;
}

}  // namespace hangjury::classic
