#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

#include "harness/sandbox/command.h"
#include "harness/sandbox/confinement.h"
#include "harness/sandbox/kernel.h"

namespace hangjury {

/// The pipes to and from one program, and what has passed through them. Only `pump` blocks.
class Streams {
 public:
  /// The pipes are given to `user`, so that the program can open /dev/stdin and its like.
  Streams(const Command& command, std::optional<uid_t> user);

  /// The program's side, valid until `started`.
  StreamNumbers programEnds() const;
  void started();

  void send(std::string_view bytes);
  void closeInput();

  /// Whether the input is open and all that was sent has been read.
  bool inputExhausted() const;
  ino_t inputInode() const;

  struct Activity {
    bool any = false;
    bool replied = false;
    bool alerted = false;
  };

  /// Waits up to `seconds` for a pipe or for `alert` to be ready, then moves what can be moved.
  Activity pump(double seconds, int alert = -1);

  std::string& replies() { return replies_; }
  const std::string& output() const { return output_; }

 private:
  void flush();

  const bool console_;
  const bool terminal_;
  // Our copy of the input's read end stays open, so writing never raises SIGPIPE.
  Pipe inputPipe_, replyPipe_, outputPipe_;
  Descriptor nothing_;
  std::string queue_, replies_, output_;
  size_t written_ = 0;  // How much of `queue_` is in the pipe.
  bool closing_ = false;
};

}  // namespace hangjury
