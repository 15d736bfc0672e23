#include "harness/sandbox/file_view.h"

#include <algorithm>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr std::string_view kSystemPaths =
    // Not /usr/src, /usr/local/src or /opt, where course material may be kept.
    "/usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include /usr/share /bin /lib /lib64 "
    "/usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/include "
    // How libraries and programs are found, and node's settings, which it will not start without.
    "/etc/ld.so.cache /etc/alternatives /etc/ssl/openssl.cnf /etc/crypto-policies "
    // Runtimes size their pools and pages by these.
    "/proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu "
    "/sys/kernel/mm/transparent_hugepage";

}  // namespace

FileView systemFiles() {
  FileView view{.devices = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"}};
  std::error_code ignored;
  for (const std::string& path : splitWords(kSystemPaths)) {
    if (std::filesystem::exists(path, ignored)) view.readable.emplace_back(path);
  }
  // Distributions move parts of these runtimes to /etc, under names such as java-17-openjdk.
  for (const auto& entry : std::filesystem::directory_iterator("/etc", ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("java") || name.starts_with("python3")) view.readable.push_back(entry);
  }
  return view;
}

bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

}  // namespace hangjury
