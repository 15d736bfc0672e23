#pragma once

#include <cxxabi.h>

#include <array>
#include <cstdlib>
#include <functional>
#include <memory>
#include <stdexcept>
#include <type_traits>
#include <typeinfo>

#include "reference/implementation.h"

namespace hangjury {

/// Plays scenarios on a C++ class linked into this program. Nothing contains a crash or a hang.
template <typename Manager>
class InProcess : public Implementation {
 public:
  using Factory = std::function<std::unique_ptr<Manager>(Words& dictionary, int length, int max)>;

  /// `allocations` counts this thread's allocations so far. Without it, a value that is rebuilt at
  /// the same address passes for stored.
  explicit InProcess(
      Factory factory, size_t (*allocations)() = [] { return size_t{0}; })
      : factory_(std::move(factory)), allocations_(allocations) {}

  Trace play(const Scenario& scenario) override {
    std::vector<Instance> instances(scenario.managers.size());
    Trace trace;
    trace.reserve(scenario.calls.size());
    for (const Call& call : scenario.calls) {
      trace.push_back(attempt(call, scenario.managers[call.manager], instances[call.manager]));
    }
    return trace;
  }

 private:
  struct Instance {
    Words dictionary;
    std::unique_ptr<Manager> manager;
    std::array<const void*, std::size(kAccessors)> lastAddress{};
  };

  Outcome attempt(const Call& call, const Setup& setup, Instance& instance) {
    const auto threw = [](Thrown kind, const std::exception& error) {
      return Outcome{.result = Result::Threw,
                     .thrown = kind,
                     .text = nameOf(typeid(error)) + ": " + error.what()};
    };
    try {
      return make(call, setup, instance);
    } catch (const std::invalid_argument& error) {
      return threw(Thrown::BadArgument, error);
    } catch (const std::logic_error& error) {
      return threw(Thrown::BadState, error);
    } catch (const std::runtime_error& error) {
      return threw(Thrown::BadState, error);
    } catch (const std::bad_alloc& error) {
      return threw(Thrown::OutOfMemory, error);
    } catch (const std::exception& error) {
      return threw(Thrown::Other, error);
    } catch (...) {
      return {.result = Result::Threw, .text = "something that is not a std::exception"};
    }
  }

  static std::string nameOf(const std::type_info& type) {
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), std::free);
    return name ? name.get() : type.name();
  }

  Outcome make(const Call& call, const Setup& setup, Instance& instance) {
    if (call.method != Method::Construct && !instance.manager) return {};
    const auto index = static_cast<size_t>(call.method);
    const size_t before = allocations_();
    switch (call.method) {
      case Method::Construct:
        instance.dictionary = *setup.dictionary;
        instance.manager = factory_(instance.dictionary, setup.length, setup.max);
        break;
      case Method::Pattern:
        return stored(instance.manager->pattern(), instance.lastAddress[index], before);
      case Method::Words:
        return stored(instance.manager->words(), instance.lastAddress[index], before);
      case Method::Guesses:
        return stored(instance.manager->guesses(), instance.lastAddress[index], before);
      case Method::GuessesLeft:
        if constexpr (requires { instance.manager->guessesLeft(); }) {
          return number(instance.manager->guessesLeft());
        } else {
          return number(instance.manager->guesses_left());
        }
      case Method::Record:
        return number(instance.manager->record(call.letter));
      case Method::ReadDictionary:
        return {.result = Result::Items, .items = instance.dictionary};
      case Method::ClearDictionary:
        instance.dictionary.clear();
        break;
      default:
        return {};
    }
    return {.result = Result::Done};
  }

  static Outcome number(auto value) {
    return {.result = Result::Number, .number = static_cast<int>(value)};
  }

  template <typename Value>
  Outcome stored(Value&& value, const void*& lastAddress, size_t allocationsBefore) const {
    Outcome outcome{.sameObject = std::is_lvalue_reference_v<Value> && lastAddress == &value &&
                                  allocations_() == allocationsBefore};
    lastAddress = &value;
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      outcome.result = Result::Text;
      outcome.text = value;
    } else {
      outcome.result = Result::Items;
      for (const auto& item : value) outcome.items.push_back(std::string() + item);
    }
    return outcome;
  }

  Factory factory_;
  size_t (*allocations_)();
};

}  // namespace hangjury
