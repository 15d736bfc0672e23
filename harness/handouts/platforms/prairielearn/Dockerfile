# An image for every language, with its caches filled. Build and push it, then name it in info.json.
FROM debian:12
RUN --mount=source=tests,target=/grade/tests,rw bash /grade/tests/setup.sh
