# shellcheck shell=bash
# Completion for knight-gen and knight-lookup. Commands and options are read from --help.

_knight() {
    local program=${1/#\~\//$HOME/} word=$2 choices='' commands='' command='' before='' other
    [[ $program != *lookup ]] ||
        commands=$("$program" --help 2>/dev/null | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
    # Bash splits --piece=king into three words. The value of an option may look like a command.
    for other in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $other != = ]] || continue
        case $before in
        --piece | --tables | --maze | --blocked | --open | --holes | --svg) ;;
        *) [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$other"$'\n'* ]] && command=$other ;;
        esac
        before=$other
    done
    case $before in
    --piece) choices='knight camel zebra giraffe wazir ferz dabbaba alfil king grid4 grid8 grid8-loose' ;;
    --format)
        choices='judge rows chess'
        [[ $command == sample ]] && choices+=' lines king'
        ;;
    --cells) choices='packed spaced blanks commas semicolons tabs' ;;
    --base) choices='0 1' ;;
    --output)
        [[ $program == *lookup ]] && choices='plain csv uva route append'
        [[ $command == map || $command == bench ]] && choices='plain csv'
        ;;
    --leaps | --tables | --maze | --holes | --svg | -o) ;;
    *)
        if [[ $word == -* ]]; then
            # With no command, knight-lookup is batch. The help of knight-gen has only -o.
            [[ $program == *lookup ]] && command=${command:-batch} || choices=--output
            choices+=" --version $("$program" ${command:+"$command"} --help 2>/dev/null |
                sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
        elif [[ -z $command ]]; then
            choices=$commands
        fi
        ;;
    esac
    COMPREPLY=()
    while read -r other; do COMPREPLY+=("$other"); done < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _knight knight-gen knight-lookup
