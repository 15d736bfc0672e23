#pragma once

#include <fcntl.h>
#include <poll.h>

#include <cstdio>
#include <iostream>

#include "channel.h"

namespace hangjury_adapter {

/// Puts pipes behind the standard descriptors, and reports what a call did to them.
class Streams {
 public:
  Streams() {
    // Done here, so that a submission doing the same does not seem to replace the streams.
    std::ios::sync_with_stdio(false);
    in_ = std::cin.rdbuf();
    out_ = std::cout.rdbuf();
    error_ = std::cerr.rdbuf();
    // A full pipe refuses output, which is how the excess is discarded.
    if (::pipe2(screen_, O_NONBLOCK) != 0) ::_exit(1);
    install();
  }

  /// Sends what has happened since the last report, and mends the streams.
  void report(Channel& channel) {
    const bool replaced = std::cin.rdbuf() != in_ || std::cout.rdbuf() != out_;
    const bool silenced = !std::cout.good();
    if (replaced || std::cerr.rdbuf() != error_) installBuffers();
    flush();
    pollfd files[] = {{0, POLLIN, 0}, {1, POLLIN, 0}, {screen_[0], POLLIN, 0}};
    ::poll(files, 3, 0);
    const bool printed = (files[2].revents & POLLIN) != 0;
    const bool closed = (files[0].revents & POLLNVAL) != 0 || files[1].revents != 0;
    const bool wasRead = (files[0].revents & (POLLIN | POLLNVAL)) == 0;
    const bool broken = replaced || closed || (silenced && !printed);
    if (printed) sendPrinted(channel);
    if (wasRead) channel.send("did read-input");
    if (broken) channel.send("did break-streams");
    if (wasRead || broken) install();
  }

 private:
  static constexpr size_t kKeptBytes = 400;

  void install() {
    // One blank waits in standard input: once it is gone, somebody has read.
    int keyboard[2];
    if (::pipe(keyboard) != 0) return;
    writeAll(keyboard[1], " ");
    ::close(keyboard[1]);
    if (keyboard[0] != 0) {
      ::dup2(keyboard[0], 0);
      ::close(keyboard[0]);
    }
    ::dup2(screen_[1], 1);
    ::dup2(screen_[1], 2);
    std::clearerr(stdin);
    installBuffers();
  }

  void installBuffers() {
    std::cin.rdbuf(in_);
    std::cout.rdbuf(out_);
    std::cerr.rdbuf(error_);
  }

  static void flush() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
  }

  void sendPrinted(Channel& channel) {
    char buffer[1 << 16];
    const ssize_t count = ::read(screen_[0], buffer, sizeof buffer);
    channel.send("printed", {{buffer, std::clamp<size_t>(count, 0, kKeptBytes)}});
    // What a full pipe refused is still in the buffers, and is not the next call's.
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->clear();
    flush();
    std::cerr.flush();
    while (::read(screen_[0], buffer, sizeof buffer) > 0) continue;
  }

  std::ios_base::Init standardStreams_;
  std::streambuf* in_;
  std::streambuf* out_;
  std::streambuf* error_;
  int screen_[2];
};

}  // namespace hangjury_adapter
