// The roles that [api] can bind, and what a member must look like to fill one.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "reference/api.h"

namespace hangjury {

struct Role {
  std::string_view key;
  std::string_view example;  ///< A signature that fits. A bare name for a new role gets this one.
  std::string_view results;  ///< What it may return, in words.
  bool (*mayReturn)(std::string_view type);
};

/// In the order in which an `Api` lists its members.
std::span<const Role> roles();

/// Why `member` cannot fill the role; empty if it can.
std::string misfitOf(const Member& member, const Role& role);

/// "Character" for `SortedSet<Character>`; empty for a type that is no collection.
std::string_view elementTypeOf(std::string_view type);

/// Whether it can name a class, a method or an enum's constant.
bool isIdentifier(std::string_view name);

}  // namespace hangjury
