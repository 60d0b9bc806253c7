#!/usr/bin/env bash
# Prints the man page, made from the program's own help. Usage: manual.sh PROGRAM
set -euo pipefail
vierer=$1

help() {
  echo .nf
  "$vierer" "$@" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/'
  echo .fi
}

cat <<END
.TH VIERER 1 "" "$("$vierer" --version)"
.SH NAME
vierer \\- engine and solver for GIPF and 4Gewinnt-NG
.SH DESCRIPTION
Without a command, it speaks UCI and UGI on its standard input and output.
.PP
END
help
echo .SH COMMANDS
for command in $("$vierer" --help | sed -n 's/^  \([a-z]*\)[ ,].* [A-Z].*/\1/p'); do
  echo ".SS $command"
  help "$command"
done
cat <<'END'
.SH EXIT STATUS
0 if every input was answered, 1 if the output could not be written or memory ran out,
and 2 for bad usage or input. After Ctrl-C it prints what is known and dies of SIGINT.
.SH FILES
Under the prefix, usually /usr:
.TP
share/vierer/positions
Problems and boards.
.TP
share/doc/vierer
The manual, with the rules and all formats.
.SH COPYRIGHT
MIT licence. GIPF is Kris Burm's game.
END
