# shellcheck shell=bash
# Completion for teahouse and teahouse-cli. Commands and options are read from --help. Where nothing
# matches, bash offers file names.

_teahouse_values() {
    case $1 in
    --opponent) echo human {1..10} ;;
    --rule) echo freestyle standard renju caro ;;
    --notation) echo chinese wxf iccs ;;
    --to-move) echo black white ;;
    play | judge | solve | match) echo gomoku xiangqi ;;
    autoplay) echo snake breakout ;;
    library) echo import list export ;;
    esac
}

_teahouse() {
    local program=$1 current=$2 previous=$3 help=("$1") words
    [[ $program != *-cli || $COMP_CWORD -eq 1 ]] || help+=("${COMP_WORDS[1]}")
    if [[ $current == -* ]]; then
        words=$("${help[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')
    elif [[ $COMP_CWORD -gt 1 ]]; then
        words=$(_teahouse_values "$previous")
    elif [[ $program == *-cli ]]; then
        words=$("$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }')
    else
        words='gomoku xiangqi snake breakout'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _teahouse teahouse teahouse-cli
