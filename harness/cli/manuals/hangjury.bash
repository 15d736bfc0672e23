# shellcheck shell=bash
# Completion of hangjury for bash.

# command|name|value|repeats|choices|help
_hangjury_table() {
  cat <<'END_OF_TABLE'
@TABLE@
END_OF_TABLE
}

_hangjury() {
  local word=${COMP_WORDS[COMP_CWORD]} command name value choices
  local commands='' flags=--help
  local -a positionals=()
  local -A values=() choices_of=()
  while IFS='|' read -r command name value _ choices _; do
    if [[ -z $name ]]; then
      commands+=" $command"
    elif [[ $command == "${COMP_WORDS[1]}" ]]; then
      values[$name]=$value choices_of[$name]=$choices
      if [[ $name == -* ]]; then flags+=" $name"; else positionals+=("$name"); fi
    fi
  done < <(_hangjury_table)

  # Find whose value is being typed. Bash splits --name=value into three words.
  local index earlier owner='' given=0
  for ((index = 2; index < COMP_CWORD; index++)); do
    earlier=${COMP_WORDS[index]}
    if [[ $earlier == = ]]; then
      continue
    elif [[ -n $owner ]]; then
      owner=''
    elif [[ $earlier != -* ]]; then
      given=$((given + 1))
    elif [[ -n ${values[$earlier]-} ]]; then
      owner=$earlier
    fi
  done
  [[ $word != = ]] || word=''

  if ((COMP_CWORD == 1)); then
    choices="$commands --help --version"
  elif [[ -z $owner && $word == -* ]]; then
    choices=$flags
  else
    choices=${choices_of[${owner:-${positionals[given]:-none}}]-}
  fi
  # With nothing to offer, bash falls back on file names.
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _hangjury hangjury
