# shellcheck shell=bash
# What every platform's entry script shares. It is read from the bundle's folder.
bundle=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# We stop before the platform does, since it would then show nothing.
deadline=${HANGJURY_DEADLINE:-@DEADLINE@}

# grade SUBMISSION FORMAT RESULT: replaces RESULT, in one step, if and only if there is a verdict.
grade() {
  local status=0 language=@LANGUAGE@
  chmod +x "$bundle/hangjury"
  # Naming the rubric keeps a hangjury.toml in the submission from counting.
  timeout --kill-after=2 "$deadline" "$bundle/hangjury" check "$1" \
    --rubric "$bundle/hangjury.toml" ${language:+--language "$language"} \
    --format "$2" -o "$3.new" </dev/null || status=$?
  if [[ -s $3.new ]]; then
    mv -f "$3.new" "$3"
  elif ((status == 124)); then
    echo "hangjury was stopped after $deadline seconds, and gave no result." >&2
  else
    echo "hangjury ended with status $status, and gave no result." >&2
  fi
}
