#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury::classic {

/// What a program may show for a hidden letter.
constexpr std::u32string_view kBlanks = U"_*-.?#";

enum class Color { Plain, Red, Green, Blue, Other };

/// A line as a terminal shows it, from its first visible character on.
struct ScreenLine {
  std::u32string text;
  std::vector<Color> colors;   ///< One for each character.
  bool inheritsColor = false;  ///< It starts in a colour that earlier text left switched on.
};

/// For each piece of a trace's output, its lines that are not blank. Colours carry over from piece
/// to piece; other escape sequences and carriage returns are dropped. Of a flood, only the first
/// and last lines of each piece are kept.
std::vector<std::vector<ScreenLine>> screenOf(const std::vector<std::string>& output);

}  // namespace hangjury::classic
