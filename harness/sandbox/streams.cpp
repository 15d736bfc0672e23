#include "harness/sandbox/streams.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace hangjury {
namespace {

constexpr size_t kOutputKept = 16 * 1024;

// Reads all that a pipe can hold, keeping `text` within `limit`. Closes the pipe at its end.
bool drainPipe(Descriptor& pipe, std::string& text, size_t limit) {
  char buffer[65536];
  const ssize_t count = read(pipe.get(), buffer, sizeof buffer);
  if (count == 0) pipe = Descriptor();
  if (count > 0) text.append(buffer, std::min<size_t>(count, limit - text.size()));
  return count > 0;
}

Descriptor copyOf(const Descriptor& original) {
  Descriptor copy(fcntl(original.get(), F_DUPFD_CLOEXEC, 0));
  if (!copy) couldNot("set up a terminal");
  return copy;
}

// A pseudo-terminal, as the way in to a program and the way out.
std::pair<Pipe, Pipe> makeTerminal() {
  constexpr int kFlags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  const Descriptor ours(posix_openpt(kFlags));
  char name[64];
  if (!ours || unlockpt(ours.get()) != 0 || ptsname_r(ours.get(), name, sizeof name) != 0) {
    couldNot("make a terminal");
  }
  const Descriptor theirs(open(name, kFlags));
  termios modes{};
  if (!theirs || tcgetattr(theirs.get(), &modes) != 0) couldNot("open a terminal");
  modes.c_lflag = ICANON;
  modes.c_oflag = 0;
  const winsize size{.ws_row = 50, .ws_col = 200};
  if (tcsetattr(theirs.get(), TCSANOW, &modes) != 0 || ioctl(ours.get(), TIOCSWINSZ, &size) != 0) {
    couldNot("set up a terminal");
  }
  return {Pipe{copyOf(theirs), copyOf(ours)}, Pipe{copyOf(ours), copyOf(theirs)}};
}

}  // namespace

Streams::Streams(const Command& command, std::optional<uid_t> user)
    : console_(command.console),
      terminal_(command.console && command.terminal),
      inputPipe_(makePipe()),
      replyPipe_(makePipe()),
      outputPipe_(makePipe()),
      nothing_(open("/dev/null", O_RDONLY | O_CLOEXEC)) {
  if (!nothing_) couldNot("open /dev/null");
  if (terminal_) std::tie(inputPipe_, replyPipe_) = makeTerminal();
  for (const Descriptor* ours : {&inputPipe_.writeEnd, &replyPipe_.readEnd, &outputPipe_.readEnd}) {
    if (fcntl(ours->get(), F_SETFL, O_NONBLOCK) != 0) couldNot("set up a pipe");
    // Few programs need this, and some kernels refuse it.
    if (user && !terminal_ && fchown(ours->get(), *user, *user) != 0) continue;
  }
}

StreamNumbers Streams::programEnds() const {
  const int input = inputPipe_.readEnd.get();
  const int replies = replyPipe_.writeEnd.get();
  const int output = outputPipe_.writeEnd.get();
  if (console_) return {input, replies, terminal_ ? replies : output, -1, -1};
  return {nothing_.get(), output, output, input, replies};
}

void Streams::started() {
  replyPipe_.writeEnd = Descriptor();
  outputPipe_.writeEnd = Descriptor();
  nothing_ = Descriptor();
}

void Streams::send(std::string_view bytes) {
  if (closing_) return;
  queue_.append(bytes);
  flush();
}

void Streams::closeInput() {
  closing_ = true;
  flush();
}

void Streams::flush() {
  if (!queue_.empty()) {
    const ssize_t count =
        write(inputPipe_.writeEnd.get(), queue_.data() + written_, queue_.size() - written_);
    if (count > 0) written_ += count;
    if (written_ > queue_.size() / 2) queue_.erase(0, std::exchange(written_, 0));
  }
  if (closing_ && queue_.empty()) inputPipe_.writeEnd = Descriptor();
}

bool Streams::inputExhausted() const {
  // A terminal passes input on in the background, and only polling waits for that.
  pollfd input{inputPipe_.readEnd.get(), POLLIN, 0};
  if (terminal_ && poll(&input, 1, 0) != 0) return false;
  int unread = 0;
  return !closing_ && queue_.empty() && ioctl(inputPipe_.readEnd.get(), FIONREAD, &unread) == 0 &&
         unread == 0;
}

ino_t Streams::inputInode() const {
  struct stat status {};
  fstat(inputPipe_.readEnd.get(), &status);
  return status.st_ino;
}

Streams::Activity Streams::pump(double seconds, int alert) {
  pollfd watched[] = {{queue_.empty() ? -1 : inputPipe_.writeEnd.get(), POLLOUT, 0},
                      {replyPipe_.readEnd.get(), POLLIN, 0},
                      {outputPipe_.readEnd.get(), POLLIN, 0},
                      {alert, POLLIN, 0}};
  const auto& [input, replies, output, alerted] = watched;
  const timespec timeout{0, static_cast<long>(std::clamp(seconds, 0.0, 0.5) * 1e9)};
  const int ready = TEMP_FAILURE_RETRY(ppoll(watched, std::size(watched), &timeout, nullptr));
  if (ready < 0) couldNot("wait for a program");

  if (input.revents) flush();
  if (output.revents) drainPipe(outputPipe_.readEnd, output_, kOutputKept);
  return {.any = ready > 0,
          .replied = replies.revents && drainPipe(replyPipe_.readEnd, replies_, std::string::npos),
          .alerted = alerted.revents != 0};
}

}  // namespace hangjury
