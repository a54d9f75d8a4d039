# shellcheck shell=bash
# Shared by the engines' benchmarks. Needs setup.sh and figures.sh.

# Sets `bin` to the folder that BIN names, or builds a release.
find_programs() {
    # shellcheck disable=SC2154 # setup.sh sets it.
    bin=${BIN:-$root/build-release}
    if [ -z "${BIN:-}" ]; then
        require play
        build "$bin" --buildtype=release >&2
    fi
}

# play GAME ENGINE ENGINE OPTION...: sets `match` to the result. JOBS games run at a time.
play() {
    match=$("$bin/teahouse-cli" match "$@" --seed "${SEED:-1}" --concurrency "${JOBS:-1}" --json) ||
        report 'Matches that were not clean' 1 '' '==' 0
    echo "Won $(figure wins), drew $(figure draws), lost $(figure losses)," \
        "$(printf '%+.0f ± %.0f' "$(figure elo)" "$(figure margin)") Elo"
}

# A figure of the last match, or of its first engine.
figure() {
    grep -o "\"$1\":[^,]*" <<<"$match" | head -n 1 | cut -d : -f 2
}

percent_scored() {
    calculate "100 * $(figure score)"
}

# measure_level GAME LEVEL OPTION...
measure_level() {
    play "$1" "$2" "$(($2 - 1))" "${@:3}"
    report "Level $2 against level $(($2 - 1))" "$(percent_scored)" % \
        '>= 65 &&' "$(percent_scored) <= 90"
}

# measure_clock GAME TIME: a thousand games against itself.
measure_clock() {
    play "$1" teahouse teahouse --time "$2" --games 1000
    report "Games lost on time at $2" \
        "$(grep -o '"time_losses":[0-9]*' <<<"$match" | awk -F : '{ n += $2 } END { print n }')" \
        '' '==' 0
}

# report_wins LABEL [COMPARISON PERCENT]: reads the results of `teahouse-cli solve --json`.
report_wins() {
    local wins tried
    read -r wins tried < <(awk '/"outcome":"win"/ { wins++ } END { print wins + 0, NR }')
    [ "$tried" -gt 0 ] || die "There were no problems for: $1"
    report "$1: $wins of $tried" "$(calculate "100 * $wins / $tried")" % "${@:2}"
}
