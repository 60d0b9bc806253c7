# shellcheck shell=bash
# Completes vierer's commands, flags and choices, from its own help. All else is a file.

_vierer() {
  local vierer=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices
  if ((COMP_CWORD == 1)); then
    choices="$("$vierer" --help | sed -n 's/^  \([a-z]*\)[ ,].* [A-Z].*/\1/p') --help --version"
  elif [[ $word == -* ]]; then
    choices=$("$vierer" "$command" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+' | sort -u)
  elif [[ $previous == --variant ]]; then
    choices=$("$vierer" <<<ugi | sed -n 's/ var / /g; s/.*UCI_Variant.* default [^ ]*//p')
  elif [[ $previous == --* ]]; then
    choices=$("$vierer" "$command" --help 2>/dev/null |
      awk -v flag="$previous" '$1 == flag && gsub(/\|/, " ", $2) { print $2 }')
  fi
  mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}

complete -o default -F _vierer vierer
