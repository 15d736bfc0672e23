# An image for every language, with its caches filled. Build and push it, then name it in info.json.
FROM eclipse-temurin:@JDK@-jdk
RUN --mount=source=tests,target=/grade/tests,rw bash /grade/tests/setup.sh
