# shellcheck shell=bash
# A private X server, with no GPU, and an empty home folder. Both go when the script ends.

stop_display() {
    local started
    mapfile -t started < <(jobs -p)
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$display_home"
}

start_display() {
    local number
    display_home=$(mktemp -d)
    trap stop_display EXIT
    mkfifo "$display_home/display"
    Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset \
        >"$display_home/display" 2>/dev/null &
    x_server=$!
    read -r number <"$display_home/display"
    unset WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME LANGUAGE
    export x_server DISPLAY=:$number HOME=$display_home XDG_RUNTIME_DIR=$display_home LC_ALL=C.UTF-8
    # Without this, GLib would use the user's own bus, or start one that outlives the script.
    export DBUS_SESSION_BUS_ADDRESS=disabled:
    cd "$HOME" || exit
}

# wait_for_window PID: prints the window's id, or fails if the process ends or two minutes pass.
wait_for_window() {
    local deadline=$((SECONDS + 120))
    until xdotool search --onlyvisible --pid "$1" 2>/dev/null; do
        kill -0 "$1" 2>/dev/null && [ "$SECONDS" -lt "$deadline" ] || return 1
        sleep 0.05
    done
}
