#pragma once

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hangjury_adapter {

inline void writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return;
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

/// Requests from descriptor 3 and replies to descriptor 4. See docs/adapters.md.
class Channel {
 public:
  Channel() { replies_.reserve(1 << 20); }

  /// Moves to the next request, and returns whether there is one. Flushes before it waits.
  bool nextLine() {
    for (size_t scanned = next_; (end_ = requests_.find('\n', scanned)) == std::string::npos;) {
      flush();
      requests_.erase(0, next_);
      next_ = 0;
      scanned = requests_.size();
      char buffer[1 << 16];
      const ssize_t count = ::read(3, buffer, sizeof buffer);
      if (count == 0 || (count < 0 && errno != EINTR)) return false;
      requests_.append(buffer, std::max<ssize_t>(count, 0));
    }
    field_ = next_;
    next_ = end_ + 1;
    return true;
  }

  bool hasField() const { return field_ <= end_; }

  /// The next field of the request. It lasts until the next request.
  std::string_view field() {
    char* const start = &requests_[field_];
    char* out = start;
    for (; field_ < end_ && requests_[field_] != ' '; ++field_) {
      if (requests_[field_] == '%' && field_ + 2 < end_) {
        *out++ = static_cast<char>(std::stoi(requests_.substr(field_ + 1, 2), nullptr, 16));
        field_ += 2;
      } else {
        *out++ = requests_[field_];
      }
    }
    ++field_;
    return {start, out};
  }

  int number() { return std::stoi(std::string(field())); }

  static void appendField(std::string& line, std::string_view field) {
    line += ' ';
    for (const unsigned char byte : field) {
      if (byte == '%' || byte <= ' ') {
        line += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
      } else {
        line += static_cast<char>(byte);
      }
    }
  }

  void send(std::string_view start, std::initializer_list<std::string_view> fields = {}) {
    replies_ += start;
    for (const std::string_view field : fields) appendField(replies_, field);
    replies_ += '\n';
  }

  void flush() {
    writeAll(4, replies_);
    replies_.clear();
  }

 private:
  std::string requests_;
  std::string replies_;
  size_t field_ = 0;
  size_t end_ = 0;
  size_t next_ = 0;
};

}  // namespace hangjury_adapter
