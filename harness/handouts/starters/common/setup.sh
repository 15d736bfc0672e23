#!/bin/bash
# Installs hangjury in the dev container: from a .deb in this project, or else from its release.
set -euo pipefail
version=@VERSION@
name=hangjury-$version-linux-$(dpkg --print-architecture).deb
package=$PWD/$name
repository=$(sed -n '/SETTING:/{n;s/.*uses: \([^/]*\/[^/@]*\).*/\1/p;}' .github/workflows/hangjury.yml)

if [[ ! -f $package && $repository == OWNER/REPO ]]; then
  echo "This project does not know where hangjury is. Ask your instructor for $name and put it" \
    "in this folder, or fill in the SETTING in .github/workflows/hangjury.yml." \
    "Then run: bash .devcontainer/setup.sh" >&2
  exit 1
fi

apt-get update
apt-get install -y --no-install-recommends ca-certificates curl git g++ python3
if [[ ! -f $package ]]; then
  package=$(mktemp -d)/$name
  curl --fail --location --output "$package" \
    "https://github.com/$repository/releases/download/v$version/$name"
fi
apt-get install -y --no-install-recommends "$package"
hangjury doctor || true
