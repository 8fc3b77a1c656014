#!/usr/bin/env bash
# Prints a program's manual page, made from its own --help. Usage: manual-page.sh PROGRAM
set -euo pipefail

readonly program=$1
name=$(basename "$program")
readonly name

# Qt's layout: the usage, a description, and lists whose entries go on in lines that are indented further.
help_as_roff() {
    "$program" "$@" --help | sed -E \
        -e 's/\\/\\e/g; s/-/\\-/g' \
        -e "1s/^Usage: (.*\/)?(.*)/.B \2\n.PP/" \
        -e '/^(Options:|Arguments:|)$/d' \
        -e 's/^ {3,}/\\\&/' \
        -e 's/^  (([^ ]+ )*[^ ]+)( {2,}|$)/.TP\n\\fB\1\\fR\n\\\&/'
}

print_app() {
    echo 'gridcade \- three grid games and a level editor'
    echo '.SH SYNOPSIS'
    help_as_roff
    cat <<'EOT'
.SH FILES
.TP
.I $XDG_CONFIG_HOME/gridcade/
Settings.
.TP
.I $XDG_DATA_HOME/gridcade/
Records, scores, unfinished games and copies of unsaved work.
.SH SEE ALSO
.BR gridcade\-cli (1)
EOT
}

print_command_line() {
    echo 'gridcade\-cli \- check, convert and run Gridcade levels without a window'
    echo '.SH SYNOPSIS'
    help_as_roff | sed '/^\.TP/,$d'
    echo '.SH COMMANDS'
    "$program" --help | sed -nE 's/^  ([a-z]+( [a-z]+)?).*/\1/p' | while read -ra command; do
        help_as_roff "${command[@]}" | sed -e '1s/^\.B/.SS/' -e '2d'
    done
    echo '.SH EXIT STATUS'
    "$program" --help | sed -n 's/^Exit status: //p'
    echo '.SH SEE ALSO'
    echo '.BR gridcade (1)'
}

echo ".TH ${name^^} 1 \"\" \"$("$program" --version)\""
echo '.SH NAME'
if [[ $name == gridcade ]]; then print_app; else print_command_line; fi
