#include "harness/languages/wire.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace hangjury {
namespace {

bool needsEscape(char byte) { return byte == '%' || static_cast<unsigned char>(byte) <= ' '; }

}  // namespace

void appendField(std::string& line, std::string_view field) {
  line += ' ';
  if (std::ranges::none_of(field, needsEscape)) {
    line += field;
    return;
  }
  for (const char byte : field) {
    if (needsEscape(byte)) {
      fmt::format_to(std::back_inserter(line), "%{:02X}", static_cast<unsigned char>(byte));
    } else {
      line += byte;
    }
  }
}

void appendFields(std::string& line, const std::vector<std::string>& fields) {
  // A dictionary has up to 127,000 short words, so all are copied as if none needed an escape.
  const size_t start = line.size();
  size_t size = start;
  for (const std::string& field : fields) size += 1 + field.size();
  line.resize(size, ' ');
  char* next = line.data() + start;
  bool plain = true;
  for (const std::string& field : fields) {
    ++next;
    for (const char byte : field) {
      plain &= !needsEscape(byte);
      *next++ = byte;
    }
  }
  if (plain) return;
  line.resize(start);
  for (const std::string& field : fields) appendField(line, field);
}

std::string wireLine(std::string verb, const std::vector<std::string>& fields) {
  appendFields(verb, fields);
  return verb + '\n';
}

std::string unescaped(std::string_view field) {
  if (std::ranges::find(field, '%') == field.end()) return std::string(field);
  std::string text;
  for (size_t i = 0; i < field.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = field.data() + i + 1;
    const bool escape = field[i] == '%' && i + 2 < field.size() &&
                        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    text += escape ? static_cast<char>(byte) : field[i];
    i += escape ? 2 : 0;
  }
  return text;
}

std::vector<std::string> splitFields(std::string_view line) {
  std::vector<std::string> fields;
  fields.reserve(1 + std::ranges::count(line, ' '));
  // Fields are a few letters long, so one pass beats a library call for each.
  bool escaped = false;
  for (size_t start = 0, end = 0; end <= line.size(); ++end) {
    if (end < line.size() && line[end] != ' ') {
      escaped |= line[end] == '%';
      continue;
    }
    const std::string_view field = line.substr(start, end - start);
    std::exchange(escaped, false) ? fields.emplace_back(unescaped(field))
                                  : fields.emplace_back(field);
    start = end + 1;
  }
  return fields;
}

bool LineReader::ready() {
  const std::string& replies = process_.replies();
  scanned_ = std::min(replies.find('\n', scanned_), replies.size());
  return scanned_ < replies.size();
}

LineReader::Stop LineReader::next(double untilClock) {
  std::string& replies = process_.replies();
  while (!ready()) {
    replies.erase(0, start_);
    scanned_ -= std::exchange(start_, 0);
    if (replies.size() > kLongestLine) return Stop::TooLong;
    const Process::Event event = process_.wait(untilClock);
    if (event == Process::Event::TimeUp) return Stop::TimeUp;
    if (event == Process::Event::Ended || event == Process::Event::OverLimit) return Stop::Ended;
  }
  line_ = std::string_view(replies).substr(start_, scanned_ - start_);
  if (line_.ends_with('\r')) line_.remove_suffix(1);
  start_ = ++scanned_;
  return Stop::None;
}

}  // namespace hangjury
