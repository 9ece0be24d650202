#!/bin/sh
# Completion, in each shell that is installed.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
completion=$SOURCE/cli/completion
HOME=$(pwd)
unset XDG_CONFIG_HOME XDG_DATA_HOME ZDOTDIR
mkdir bin && ln -s "$(command -v knight-lookup)" bin && : >level.map

# Each in_SHELL function prints what its shell offers at the end of the line $1.
in_bash() {
    # The words are split as bash splits them, which makes = a word of its own.
    # shellcheck disable=SC2016
    bash -c '. "$0" && read -ra COMP_WORDS <<<"${1//=/ = }" && word=${1##*[ =]}
        [[ $1 != *" " ]] || COMP_WORDS+=("")
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _knight "${COMP_WORDS[0]}" "$word" "${COMP_WORDS[COMP_CWORD - 1]}"
        printf "%s\n" "${COMPREPLY[@]}"' "$completion/knight.bash" "$1"
}
in_fish() {
    # shellcheck disable=SC2016
    fish -c 'set fish_complete_path $argv[1]; complete -C $argv[2]' "$completion" "$1" >offered &&
        cut -f 1 offered | sed 's/.*=//'
}
in_zsh() {
    # shellcheck disable=SC2016
    FOLDER=$completion zsh -fc 'zmodload zsh/zpty && zpty shell zsh -i &&
        zpty -wn shell "$1"$'"'\t'"' && zpty -r shell screen "*FINISHED*"' zsh "$1" && cat offered
}
# zsh completes only on a terminal. This .zshrc writes each match to the file `offered`.
cat >.zshrc <<'END'
fpath=($FOLDER $fpath)
autoload -U compinit && compinit -u
compadd() {
    local -a found
    (( ${@[(I)-[OAD]]} )) || { builtin compadd -O found "$@"; print -rl -- $found >>offered }
    builtin compadd "$@"
}
finish() { : >offered; _main_complete; print FINISHED }
zle -C finish complete-word finish && bindkey '^I' finish
END

# offers LINE WORD...: tests that the shell offers each WORD at the end of LINE, and no other.
offers() {
    line=$1
    shift
    run filtered 'grep . | sort -u' "in_$shell" "$line" &&
        printf '%s\n' "$@" | grep . | sort -u | cmp -s - out && [ ! -s err ]
    verdict "$shell completes '$line'"
}

# options COMMAND...: prints the options that the command's help lists.
options() { "$@" --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p' && echo --version; }
commands=$(knight-lookup --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')

# shellcheck disable=SC2046,SC2086,SC2088
for shell in bash zsh fish; do
    if ! command -v $shell >/dev/null; then
        skip "completion in $shell, which is not installed"
        continue
    fi
    offers 'knight-lookup ' $commands
    offers 'knight-lookup --piece zebra ' $commands
    offers 'knight-lookup --piece king di' dist
    offers 'knight-lookup --piece=king di' dist
    offers 'knight-lookup --maze map --live di' dist
    offers 'knight-lookup --piece=ze' zebra
    offers 'knight-gen --piece ze' zebra
    offers 'knight-lookup batch --format=' judge rows chess
    offers 'knight-lookup --output a' append
    offers 'knight-lookup map --output ' plain csv
    offers 'knight-lookup --piece gr' grid4 grid8 grid8-loose
    offers 'knight-gen --piece gr' grid4 grid8 grid8-loose
    for program in knight-gen knight-lookup; do
        offers "$program --piece f" ferz
        offers "$program --piece d" dabbaba
        offers "$program --piece a" alfil
        offers "$program --leaps 1,2 --lea" --leaps
    done
    offers 'knight-lookup --leaps '
    offers 'knight-lookup --leaps 1,2 di' dist
    offers 'knight-gen --cells c' commas
    offers 'knight-lookup map --cells c' commas
    offers 'knight-lookup --keep' --keep-going
    offers 'knight-lookup --piece king stats --j' --json
    offers 'knight-lookup dist --j'
    offers '~/bin/knight-lookup path --cou' --count
    offers 'knight-gen --output a.ktb --ou' --output
    offers 'knight-gen --' $(options knight-gen) --output
    for command in $commands; do
        offers "knight-lookup $command --" $(options knight-lookup $command)
    done
    # In bash, names of files are left to the shell itself.
    [ $shell = bash ] || offers 'knight-lookup --maze le' level.map
    [ $shell = bash ] || offers 'knight-lookup --piece king batch le' level.map
done
