# shellcheck shell=bash
# Shared by the benchmarks: prints each figure beside its target. `status` becomes 1 on a miss.

# shellcheck disable=SC2034 # The benchmark exits with it.
status=0

calculate() {
    awk "BEGIN { printf \"%.1f\", $1 }"
}

# report LABEL VALUE UNIT [COMPARISON LIMIT]
report() {
    local verdict=''
    if [ $# -gt 3 ]; then
        verdict="target $4 $5: met"
        awk "BEGIN { exit !($2 $4 $5) }" || { verdict="target $4 $5: MISSED" status=1; }
    fi
    printf '%-46s %7s %-5s %s\n' "$1" "$2" "$3" "$verdict"
}
