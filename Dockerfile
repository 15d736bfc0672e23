# docker build --tag hangjury .                       the image
# docker build --target packages --output packages .  the .deb and the tarball

FROM debian:12 AS build
COPY . /source
RUN /source/ci/package /packages

FROM scratch AS packages
COPY --from=build /packages /

# Only the package reaches the image, so it holds no solution's source.
FROM debian:12
RUN --mount=from=packages,target=/packages \
    apt-get update \
    && apt-get install -y --no-install-recommends /packages/hangjury-*.deb \
       g++ python3 git ca-certificates tzdata similarity-tester \
    && rm -rf /var/lib/apt/lists/*
# For rubrics that ask for a newer release than Debian's JDK has.
COPY --from=eclipse-temurin:25-jdk /opt/java/openjdk /usr/lib/jvm/temurin-25
# This fills the caches. Its status is about the builder's sandbox, which does not matter.
RUN hangjury doctor || true
WORKDIR /work
CMD ["hangjury", "check"]
