# Pushing the tag vVERSION publishes the packages and the image, for amd64 and arm64.
name: Release

on:
  push:
    tags: ["v*.*.*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { architecture: amd64, runner: ubuntu-24.04 }
          - { architecture: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          docker build --target packages --output packages .
          docker build --tag hangjury .
      - name: Try the image, and compare its version with the tag
        run: |
          test "$(docker run --rm hangjury hangjury --version)" = "hangjury ${GITHUB_REF_NAME#v}"
          docker run --rm --volume "$PWD/submissions/java/right:/work:ro" hangjury
      - name: Push the image
        env:
          TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCHITECTURE
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker tag hangjury "$image"
          docker push "$image"
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.architecture }}
          path: packages/hangjury-*

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Join the images
        run: |
          name=ghcr.io/${GITHUB_REPOSITORY,,}
          image=$name:${GITHUB_REF_NAME#v}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create --tag "$image" --tag "$name:latest" \
            "$image-amd64" "$image-arm64"
      - name: Publish the packages
        run: |
          sha256sum hangjury-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes \
            hangjury-* SHA256SUMS
