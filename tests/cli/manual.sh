#!/bin/sh
# Every `console` block of the manual is run, and must print what it shows.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

mkdir docs && cp "$SOURCE"/docs/*.txt docs
for page in "$SOURCE/README.md" "$SOURCE"/docs/*.md; do
    awk -v page="$(basename "$page" .md)" '
        /^```/ { name = $0 == "```console" ? page "-" NR : ""; if (name) printf "" >(name ".shown"); next }
        name && /^\$ / { print substr($0, 3) >(name ".example"); next }
        name { print >(name ".shown") }' "$page"
done
for example in *.example; do
    sh "$example" >out 2>&1
    cmp -s out "${example%.example}.shown"
    verdict "the example at ${example%.example}"
done

cmp -s maze.svg "$SOURCE/docs/maze.svg"
verdict "the README's picture is current"

# Each option that a program's help names is documented.
commands=$(knight-lookup --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p' | tr '\n' ' ')
for program in knight-gen knight-lookup; do
    missing=
    for option in $({
        $program --help
        [ $program = knight-gen ] || for command in $commands; do $program "$command" --help; done
    } | tr -cs 'a-z-' '\n' | grep '^--[a-z]' | sort -u); do
        sed 's/\\-/-/g' "$SOURCE/docs/man/$program.1" | grep -q -- "$option" &&
            grep -q -- "$option" "$SOURCE/docs/commands.md" || missing="$missing $option"
    done
    [ -z "$missing" ]
    verdict "the options of $program are documented$missing"
done

sed -n 's/^KNIGHT_API [^(]*\(knight_[a-z_]*\)(.*/\1/p' "$SOURCE/lib/knight.h" | while read -r call; do
    grep -q "$call(" "$SOURCE/docs/man/libknight.3" && grep -q "\`$call\`" "$SOURCE/docs/library.md" || echo "$call"
done >out
[ ! -s out ]
verdict 'every call of the library is documented'
