# The commands, and the options that each takes, are read from --help.
function __knight_help
    set -l program (commandline -opc | string replace -r '^~/' $HOME/)[1]
    command -q $program; and $program $argv --help
end

function __knight_commands
    __knight_help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p'
end

# This prints the command on the line, or fails. The value of an option may look like a command.
function __knight_command
    set -l commands (__knight_commands)
    set -l before ''
    for word in (commandline -opc)
        if contains -- $word $commands; and not contains -- $before --{piece,tables,maze,blocked,open,holes,svg}
            echo $word
            return 0
        end
        set before $word
    end
    return 1
end

function __knight_takes
    __knight_help (__knight_command; or echo batch) | string match -q -- "  --$argv *"
end

function __knight_styles
    printf '%s\n' plain csv
    string match -qr '^(map|bench)$' -- (__knight_command); or printf '%s\n' uva route append
end

complete -c knight-lookup -n 'not __knight_command >/dev/null' -f -a '(__knight_commands)'
complete -c knight-lookup -l piece -x -a 'knight camel zebra giraffe wazir ferz dabbaba alfil king grid4 grid8 grid8-loose' -d 'the piece'
complete -c knight-lookup -l leaps -x -d 'the moves of the piece, each dx,dy'
complete -c knight-lookup -l threads -x -d 'how many threads'
complete -c knight-lookup -n '__knight_takes maze' -l maze -r -d 'a drawing of the board'
complete -c knight-lookup -n '__knight_takes blocked' -l blocked -x -d 'the cells that are holes'
complete -c knight-lookup -n '__knight_takes open' -l open -x -d 'the cells that are open'
complete -c knight-lookup -n '__knight_takes cells' -l cells -x -a 'packed spaced blanks commas semicolons tabs' -d 'how the drawing is written'
complete -c knight-lookup -n '__knight_takes hole' -l hole -x -d 'a square to take off the board'
complete -c knight-lookup -n '__knight_takes holes' -l holes -r -d 'a file of holes'
complete -c knight-lookup -l help -d 'show help'
complete -c knight-lookup -l version -d 'show the version'
complete -c knight-lookup -l tables -r -d 'a table, or a folder of them'
complete -c knight-lookup -l base -x -a '0 1' -d 'what coordinates count from'
complete -c knight-lookup -n '__knight_takes board' -l board -x -d 'N, WxH or infinite'
complete -c knight-lookup -n '__knight_takes live' -l live -d 'search for each query'
complete -c knight-lookup -n '__knight_takes format' -l format -x -a 'judge rows chess' -d 'the layout'
complete -c knight-lookup -n '__knight_takes distinct' -l format -x -a 'lines king' -d 'the layout'
complete -c knight-lookup -n '__knight_takes output' -l output -x -a '(__knight_styles)' -d 'how answers are written'
complete -c knight-lookup -n '__knight_takes routes' -l routes -d 'add a cell that holds the route'
complete -c knight-lookup -n '__knight_takes verbatim' -l verbatim -d 'change no cell when appending'
complete -c knight-lookup -n '__knight_takes columns' -l columns -x -d 'which columns to read'
complete -c knight-lookup -n '__knight_takes from' -l from -x -d 'the start of every query'
complete -c knight-lookup -n '__knight_takes keep-going' -l keep-going -d 'go on after a bad query'
complete -c knight-lookup -n '__knight_takes svg' -l svg -r -d 'draw a picture'
complete -c knight-lookup -n '__knight_takes moves' -l moves -x -d 'the most moves'
complete -c knight-lookup -n '__knight_takes count' -l count -d 'count the shortest routes'
complete -c knight-lookup -n '__knight_takes closest' -l closest -d 'go as near as possible'
complete -c knight-lookup -n '__knight_takes farthest' -l farthest -d 'two squares that lie farthest apart'
complete -c knight-lookup -n '__knight_takes json' -l json -d 'print one JSON object'
complete -c knight-lookup -n '__knight_takes full' -l full -d 'verify every pair'
complete -c knight-lookup -n '__knight_takes seed' -l seed -x -d 'the seed of the sample'
complete -c knight-lookup -n '__knight_takes traps' -l traps -d 'distinct cases that make wrong solutions fail'
complete -c knight-lookup -n '__knight_takes hard' -l hard -d 'favour the queries that break wrong solutions'
complete -c knight-lookup -n '__knight_takes sizes' -l sizes -x -d 'the boards'
complete -c knight-lookup -n '__knight_takes distinct' -l distinct -d 'no query twice'
