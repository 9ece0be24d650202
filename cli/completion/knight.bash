# shellcheck shell=bash
# Completion for knight-gen and knight-lookup. The options are read from each program's --help.

_knight() {
    local word=${COMP_WORDS[COMP_CWORD]} choices='' command='' before='' other
    local commands='batch king dist path map stats info verify bench'
    for other in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $other "* && $before != --piece ]] && command=$other
        before=$other
    done
    case $3 in
    --piece) choices='knight camel zebra giraffe wazir king' ;;
    --format) choices='judge rows chess' ;;
    --base) choices='0 1' ;;
    --output) [[ $1 == *lookup ]] && choices='plain csv uva route append' ;;
    --tables | --maze | --holes | --svg | -o) ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$1" ${command:+"$command"} --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')' --version'
        elif [[ $1 == *lookup && -z $command ]]; then
            choices=$commands
        fi
        ;;
    esac
    COMPREPLY=()
    while read -r other; do COMPREPLY+=("$other"); done < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _knight knight-gen knight-lookup
