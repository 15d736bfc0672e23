#include "harness/serve/staff_links.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <system_error>

#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kSecretLength = 40;

std::string newSecret() {
  std::array<char, 32> bytes{};
  if (::getentropy(bytes.data(), bytes.size()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a random link");
  }
  return sha256({bytes.data(), bytes.size()}).substr(0, kSecretLength);
}

}  // namespace

std::string StaffLinks::invite(const std::string& name) const {
  const auto fits = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '-' || byte == '_' || byte == ' ';
  };
  if (name.empty() || name.size() > 60 || !std::ranges::all_of(name, fits) || name[0] == '-' ||
      name != printableLine(trimmed(name))) {
    throw InputError(
        fmt::format("an assistant's name is up to 60 letters, digits, spaces, - and _, not \"{}\"",
                    printableLine(name)));
  }
  if (const auto known = all(); known.contains(name)) return known.at(name);
  std::filesystem::create_directories(folder_);
  std::filesystem::permissions(folder_, std::filesystem::perms::owner_all);
  std::string secret = newSecret();
  writeFile(folder_ / name, secret + "\n");
  return secret;
}

void StaffLinks::revoke(const std::string& name) const {
  if (!all().contains(name)) {
    throw InputError(fmt::format("\"{}\" has no link to revoke", printableLine(name)));
  }
  std::filesystem::remove(folder_ / name);
}

std::map<std::string, std::string> StaffLinks::all() const {
  std::map<std::string, std::string> secrets;
  if (!begun()) return secrets;
  for (const std::filesystem::path& file : filesAt(folder_)) {
    const std::string secret(trimmed(readFile(file)));
    if (secret.size() == kSecretLength) secrets[file.filename()] = secret;
  }
  return secrets;
}

std::optional<std::string> StaffLinks::ownerOf(const std::string& secret) const {
  for (const auto& [name, theirs] : all()) {
    // Comparing digests takes a time that says nothing about the secret.
    if (sha256(secret) == sha256(theirs)) return name;
  }
  return std::nullopt;
}

}  // namespace hangjury
