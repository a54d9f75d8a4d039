# shellcheck shell=bash
# A private display, with no GPU, and an empty home folder. Both go when the script ends.

stop_display() {
    local started
    mapfile -t started < <(jobs -p)
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$display_home"
}

enter_empty_home() {
    display_home=$(mktemp -d)
    trap stop_display EXIT
    unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME LANGUAGE
    export HOME=$display_home XDG_RUNTIME_DIR=$display_home LC_ALL=C.UTF-8
    # Without this, GLib would use the user's own bus, or start one that outlives the script.
    export DBUS_SESSION_BUS_ADDRESS=disabled:
    cd "$HOME" || exit
}

start_display() {
    local number
    enter_empty_home
    mkfifo display
    Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset >display 2>/dev/null &
    x_server=$!
    read -r number <display
    export x_server DISPLAY=:$number
}

start_wayland_display() {
    enter_empty_home
    # --debug lets a client take screenshots.
    weston --backend=headless-backend.so --use-pixman --width=1280 --height=900 --no-config \
        --socket=wayland --idle-time=0 --debug >weston.log 2>&1 &
    wait_while_running $! test -S wayland || die "Weston did not start:" "$(cat weston.log)"
    export WAYLAND_DISPLAY=wayland
}

# wait_while_running PID COMMAND...: fails if the process ends or two minutes pass first.
wait_while_running() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" 2>/dev/null; do
        kill -0 "$1" 2>/dev/null && [ "$SECONDS" -lt "$deadline" ] || return 1
        sleep 0.05
    done
}

# wait_for_window PID: prints the window's id.
wait_for_window() {
    wait_while_running "$1" xdotool search --onlyvisible --pid "$1"
}
