#!/bin/sh
# Every `console` block of the manual is run, and must print what it shows.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

mkdir docs && cp "$SOURCE"/docs/*.txt docs
for page in "$SOURCE/README.md" "$SOURCE"/docs/*.md; do
    awk -v page="$(basename "$page" .md)" '
        /^```/ {
            name = $0 == "```console" ? page "-" NR : ""
            if (name) printf "" >(name ".shown")
            next
        }
        name && /^\$ / { print substr($0, 3) >(name ".example"); next }
        name { print >(name ".shown") }' "$page"
done
for example in *.example; do
    shown=${example%.example}.shown
    # An example may show a refusal. In any other example, every command must succeed.
    stop_at_failure=-e
    ! grep -Eq '^(knight-(gen|lookup)|[^ ]+:[0-9]+): ' "$shown" || stop_at_failure=+e
    sh $stop_at_failure "$example" >out 2>&1
    status=$?
    cmp -s out "$shown" && { [ "$status" -eq 0 ] || [ $stop_at_failure = +e ]; }
    verdict "the example at ${example%.example}"
done

cmp -s maze.svg "$SOURCE/docs/maze.svg"
verdict "the README's picture is current"

# Each option that a program's help names is documented.
commands=$(knight-lookup --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
for program in knight-gen knight-lookup; do
    options=$({
        $program --help
        [ $program = knight-gen ] || for command in $commands; do $program "$command" --help; done
    } | tr -cs 'a-z-' '\n' | grep '^--[a-z]' | sort -u)
    missing=
    for option in $options; do
        # The whole name must be there: --holes does not document --hole.
        whole="$option([^a-z-]|\$)"
        sed 's/\\-/-/g' "$SOURCE/docs/man/$program.1" | grep -Eq -- "$whole" &&
            grep -Eq -- "$whole" "$SOURCE/docs/commands.md" || missing="$missing $option"
    done
    [ -n "$options" ] && [ -z "$missing" ]
    verdict "the options of $program are documented$missing"
done

calls=$(sed -n 's/^KNIGHT_API [^(]*\(knight_[a-z_]*\)(.*/\1/p' "$SOURCE/lib/knight.h")
for call in $calls; do
    grep -q "$call(" "$SOURCE/docs/man/libknight.3" &&
        grep -q "\`$call\`" "$SOURCE/docs/library.md" || echo "$call"
done >out
[ -n "$calls" ] && [ ! -s out ]
verdict 'every call of the library is documented'
