#!/bin/bash
# Run once, as root, while the grading image is built: installs what is missing and fills the caches.
set -euo pipefail
program=${HANGJURY_PLATFORM_ROOT-}@HOME@/hangjury
release=@JAVA_RELEASE@

has_jdk() {
  local javac
  for javac in javac /usr/lib/jvm/*/bin/javac; do
    "$javac" --release "$release" -version &>/dev/null && return 0
  done
  return 1
}

apt_install() {
  mkdir -p /usr/share/man/man1 # The JDK's package fails without it.
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

if ! { has_jdk && g++ --version && python3 --version; } &>/dev/null; then
  apt-get update
  apt_install g++ python3
  for version in 17 21 25; do
    ((version < release)) || has_jdk || apt_install "openjdk-$version-jdk-headless" || true
  done
fi
if ! has_jdk; then
  echo "setup.sh: this image has no package of a JDK for Java $release." >&2
  exit 1
fi

chmod +x "$program"
"$program" --version
# Its status is about the builder's sandbox, which is not the one that grades.
"$program" doctor || true
