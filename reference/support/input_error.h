#pragma once

#include <stdexcept>

namespace hangjury {

/// The user's mistake: bad usage or unreadable input. Its message names the cause, and the program
/// exits with status 2. Every other exception is a fault of the grader or its host.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace hangjury
