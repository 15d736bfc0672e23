#include "harness/languages/command/handshake.h"

#include "harness/languages/protocol.h"
#include "harness/languages/remote.h"
#include "harness/languages/wire.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr double kFirstReplySeconds = 1;

/// How the adapter sent `expected`, if it sent it in a way that the grader does not read.
std::optional<std::string> missentLine(Process& process, std::string_view expected) {
  for (const std::string& line : splitLines(process.output())) {
    if (trimmed(line) != expected) continue;
    return ProtocolError(
               line,
               "that went to standard output or standard error, but replies belong on descriptor 4")
        .what();
  }
  const std::string& replies = process.replies();
  if (replies.empty() || replies.ends_with('\n')) return std::nullopt;
  return ProtocolError(replies.substr(replies.rfind('\n') + 1), "a line feed must follow").what();
}

}  // namespace

std::optional<std::string> handshakeFailure(Cell& cell, const Command& adapter) {
  const std::unique_ptr<Process> process = cell.start(adapter);
  LineReader reader(*process);
  Greeting greeting;
  if (const auto failure = awaitGreeting(*process, reader, greeting)) {
    return missentLine(*process, greeting.begun ? "ready" : "hangjury 1")
        .value_or(*failure + childProcessAdvice(process->output()) +
                  "\nAn adapter must first greet on descriptor 4, and flush what it writes.");
  }
  // Any other trouble with a game may be the submission's, which the games will find.
  process->send("game careful reuse\n");
  const LineReader::Stop stop = reader.next(process->clock() + kFirstReplySeconds);
  const bool stillWorking = stop == LineReader::Stop::TimeUp && process->idleSeconds() == 0;
  if (stop == LineReader::Stop::None || stillWorking) return std::nullopt;
  return missentLine(*process, "done");
}

std::string childProcessAdvice(const std::string& output) {
  const std::string text = lowercased(output);
  const auto has = [&](std::string_view words) { return text.find(words) != std::string::npos; };
  const bool refused = has("not permitted") || has("eperm");
  if (!has("cannot fork") && !has("fork: ") && !(refused && (has("spawn") || has("fork")))) {
    return "";
  }
  return "\nIt tried to start another process, which the sandbox forbids. Give --command the real "
         "program rather than a launcher, or have the script do nothing but \"exec PROGRAM\".";
}

}  // namespace hangjury
