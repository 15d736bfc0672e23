#compdef hangjury

local command name value repeats choices help action
local -a commands specifications=('--help[Show the help]')
while IFS='|' read -r command name value repeats choices help; do
  if [[ -z $name ]]; then
    commands+=("$command:$help")
  elif [[ $command == $words[2] ]]; then
    help=${${help//\[/(}//\]/)}
    action=${${choices:+($choices)}:-_files}
    if [[ $name != -* ]]; then
      specifications+=(":$name:$action")
    else
      specifications+=("$repeats${name}[$help]${value:+:${value//:/ }:$action}")
    fi
  fi
done <<'END_OF_TABLE'
@TABLE@
END_OF_TABLE

if ((CURRENT == 2)); then
  _describe command commands
else
  shift words
  ((CURRENT--))
  _arguments $specifications
fi
