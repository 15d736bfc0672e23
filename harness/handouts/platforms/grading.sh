# shellcheck shell=bash
# What every platform's entry script shares. It is read from the bundle's folder.
bundle=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
[[ ! -d $bundle/junit ]] || export HANGJURY_JUNIT=$bundle/junit
[[ ! -d $bundle/zoneinfo ]] || export TZDIR=$bundle/zoneinfo

# We stop before the platform does, since it would then show nothing.
deadline=${HANGJURY_DEADLINE:-@DEADLINE@}

# The file that says when the work came in, on a platform that has one.
metadata=

# attempt SUBMISSION FORMAT RESULT SECONDS: replaces RESULT, in one step, if there is a report.
# It succeeds if that report is a verdict on the work, and not a fault of the grader.
attempt() {
  local status=0 language=@LANGUAGE@
  # Naming the rubric keeps a hangjury.toml in the submission from counting.
  timeout --kill-after=2 "$4" "$bundle/hangjury" check "$1" \
    --rubric "$bundle/hangjury.toml" ${language:+--language "$language"} \
    ${metadata:+--submission-metadata "$metadata"} \
    --format "$2" -o "$3.new" </dev/null || status=$?
  if [[ -s $3.new ]]; then
    mv -f "$3.new" "$3"
    ((status != 3))
    return
  elif ((status == 124)); then
    echo "hangjury was stopped after $4 seconds, and gave no result." >&2
  else
    echo "hangjury ended with status $status, and gave no result." >&2
  fi
  return 1
}

# grade SUBMISSION FORMAT RESULT: a fault may pass, so it gets a second attempt if time is left.
grade() {
  local start=$SECONDS left
  chmod +x "$bundle/hangjury"
  attempt "$@" "$deadline" && return
  left=$((${deadline%.*} - (SECONDS - start)))
  ((left <= 0)) || attempt "$@" "$left" || true
}
