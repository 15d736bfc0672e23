#pragma once

#include <atomic>
#include <chrono>
#include <climits>
#include <csetjmp>
#include <typeinfo>

#include "greeting.h"
#include "selector.h"
#include "stack.h"
#include "streams.h"

namespace hangjury_adapter {

/// Calls of `operator new`, and the submission's threads that are running. See hooks.h.
inline thread_local size_t allocations = 0;
inline std::atomic<int> liveThreads = 0;

/// Plays the grader's requests on the bound class.
class Player {
 public:
  /// Greets, and waits for the first game, so that what static initialisers do is a part of it.
  /// The first argument is 1 if the course names exception classes; the rest are for `greet`.
  explicit Player(char** arguments)
      : binding_(hangjury_binding::bindSubmission()), namesExceptions_(*arguments[0] == '1') {
    value_.reserve(1 << 20);
    greet(channel_, binding_, arguments + 1);
    if (!channel_.nextLine()) ::_exit(0);
  }

  [[noreturn]] void serve() {
    if (sigsetjmp(recovery_, 1) != 0) abandonGame();
    serving_ = true;
    if (!begun_) answer();
    while (channel_.nextLine()) answer();
    ::_exit(0);
  }

  bool nextWord(std::string_view& word) {
    if (!channel_.hasField()) return false;
    word = channel_.field();
    game_->room += 4 * word.size();
    return true;
  }

  void replyNumber(long long number) {
    value_ = number < INT_MIN || number > UINT_MAX
                 ? "unusable a%20number%20too%20large%20for%20an%20int"
                 : "number " + std::to_string(static_cast<int>(number));
  }

  void beginValue(const void* address, bool isText) {
    const bool same =
        address != nullptr && address == *lastAddress_ && allocations == allocationsBefore_;
    *lastAddress_ = address;
    value_.assign(isText ? "text" : "items").append(same ? " same" : " new");
  }

  bool addItem(std::string_view item) {
    const bool fits = value_.size() + item.size() < 3 * game_->room;
    if (fits) Channel::appendField(value_, item);
    if (!fits) value_ = "unusable far%20more%20than%20the%20dictionary%20holds";
    return fits;
  }

  void noteThrow() {
    if (careful_) thrownFrom_.capture();
  }

  /// Sends where the submission is, and `cause` for the toolchain to find, if there is one.
  void reportDeath(std::string_view cause) {
    if (destroying_) siglongjmp(recovery_, 1);
    if (dying_.exchange(true)) return;
    if (!cause.empty()) writeAll(log_, std::string("\nhangjury-cause ").append(cause) + "\n");
    Stack stack;
    stack.capture();
    stack.send(channel_);
    channel_.flush();
  }

  /// Answers the call as Java's would be answered. Returns if there is no call to answer.
  void recoverFromOverflow() {
    if (!serving_) return;
    thrownFrom_.capture();
    siglongjmp(recovery_, 1);
  }

 private:
  /// An instance, and what is remembered of the calls on it.
  struct GameState {
    hangjury_binding::Instance instance;
    const void* lastAddresses[hangjury_binding::kMembers + 1] = {};
    size_t room = 2000;
  };

  void answer() {
    begun_ = true;
    const std::string_view verb = channel_.field();
    const bool newGame = verb == "game";
    value_ = "done";
    try {
      newGame ? startGame() : call(verb);
    } catch (const std::invalid_argument& error) {
      threw("bad-argument", error.what());
    } catch (const std::logic_error& error) {
      threw("bad-state", error.what());
    } catch (const std::runtime_error& error) {
      threw("bad-state", error.what());
    } catch (const std::bad_alloc&) {
      abandoned_ = true;
      threw("memory", "");
    } catch (const std::exception& error) {
      threw("other", error.what());
    } catch (...) {
      threw("other", "");
    }
    streams_.report(channel_);
    if (liveThreads > std::exchange(threads_, liveThreads)) channel_.send("did leave-threads");
    channel_.send(value_);
    if (careful_ || (newGame && Clock::now() - lastFlush_ > std::chrono::milliseconds(3))) {
      channel_.flush();
      lastFlush_ = Clock::now();
    }
  }

  void startGame() {
    careful_ = channel_.field() == "careful";
    channel_.field();  // Only a new process is fresh.
    hangjury_edits::select(channel_);
    for (GameState& game : games_) {
      hangjury_binding::Instance instance = std::exchange(game, {}).instance;
      if (instance.dictionary == nullptr || !mayDestroy_) continue;
      destroying_ = true;
      binding_.destroy(instance);
      destroying_ = false;
    }
  }

  void call(std::string_view verb) {
    using namespace hangjury_binding;
    game_ = &games_[channel_.number()];
    Instance& instance = game_->instance;
    const Member member = roleWithKey(verb);
    lastAddress_ = &game_->lastAddresses[member];
    if (abandoned_ || (member != kConstruct && instance.manager == nullptr) ||
        (member != kMembers && binding_.calls[member] == nullptr)) {
      value_ = "skipped";
    } else if (verb == "also") {
      const std::string name(channel_.field());
      const char letter = channel_.field()[0];
      if (!binding_.callFurther(instance, name, letter, channel_.number())) value_ = "skipped";
    } else if (member == kMembers) {
      (verb == "read-dictionary" ? binding_.readDictionary : binding_.clearDictionary)(instance);
    } else if (member == kConstruct) {
      channel_.field();  // Every kind of collection is a vector here.
      const int length = channel_.number();
      binding_.calls[member](instance, 0, length, channel_.number());
    } else {
      const char letter = member == kRecord ? channel_.field()[0] : '\0';
      allocationsBefore_ = allocations;
      binding_.calls[member](instance, letter, 0, 0);
    }
  }

  void threw(std::string_view kind, std::string_view what) {
    std::string text = demangled(abi::__cxa_current_exception_type()->name());
    if (text.starts_with("std::__cxx11::basic_string<char")) text = "std::string";
    if (!what.empty() && what != text) text.append(": ").append(what.substr(0, 300));
    if (careful_) thrownFrom_.send(channel_);
    if (namesExceptions_) sendClassesOf(*abi::__cxa_current_exception_type());
    value_ = "threw";
    Channel::appendField(value_, kind);
    Channel::appendField(value_, text);
  }

  void sendClassesOf(const std::type_info& type) {
    const std::string name = demangled(type.name());
    channel_.send("instance-of", {name.substr(name.rfind(':') + 1)});
    if (const auto* derived = dynamic_cast<const abi::__si_class_type_info*>(&type)) {
      sendClassesOf(*derived->__base_type);
    }
  }

  void abandonGame() {
    if (std::exchange(destroying_, false)) {
      // No call of this game is to blame for the last one's destructor.
      mayDestroy_ = false;
      for (GameState& game : games_) game = {};
      channel_.send("done");
      return;
    }
    abandoned_ = true;
    thrownFrom_.keepRecursion();
    thrownFrom_.send(channel_);
    channel_.send("threw stack", {"a stack overflow"});
  }

  using Clock = std::chrono::steady_clock;

  const int log_ = ::dup(2);
  Channel channel_;
  Streams streams_;
  hangjury_binding::Binding binding_;
  bool namesExceptions_;
  GameState games_[2];
  GameState* game_ = games_;
  const void** lastAddress_ = nullptr;
  size_t allocationsBefore_ = 0;
  std::string value_;
  Stack thrownFrom_;
  sigjmp_buf recovery_;
  Clock::time_point lastFlush_;
  int threads_ = 0;
  bool careful_ = false;
  bool begun_ = false;
  bool serving_ = false;
  bool abandoned_ = false;  ///< Memory or stack ran out; the grader will start another process.
  bool destroying_ = false;
  bool mayDestroy_ = true;
  std::atomic<bool> dying_ = false;
};

/// The one player. It is global because the hooks that need it take no argument of ours.
inline Player* player = nullptr;

}  // namespace hangjury_adapter
