// Clicks and types at random. Fails on a crash, a GTK warning, a hang, a screen that it cannot
// leave or a heap that keeps growing, and prints the window's memory as it goes. Not part of the
// test suite: see docs/contributing.md.
//
//     monkey SECONDS [--seed=SEED]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "e2e/e2e.h"
#include "e2e/probe/probe.h"
#include "e2e/session.h"

enum {
    REPORTS_A_QUARTER = 5,
    ACTIONS_A_VISIT = 60,
    HEADER_HEIGHT = 52,
    WINDOW_BUTTONS_WIDTH = 125
};
enum { MOST_GROWTH_KILOBYTES = 1024, MOST_ACTIONS_ON_A_SCREEN = 1000 };
enum { TIDYING_MICROSECONDS = 3 * G_USEC_PER_SEC };

static gint64 duration;
static FILE *trail;

// A seed gives the same actions again but not their timing, so a failure may never come back.
G_GNUC_PRINTF(1, 2) static void leave_trail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *action = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *clock = g_date_time_format(now, "%T.%f");
    fprintf(trail, "%s %s\n", clock, action);
    fflush(trail);
}

static void send_keys(const char *keys)
{
    leave_trail("keys %s", keys);
    e2e_keys(keys);
}

static int between(int low, int high)
{
    return g_test_rand_int_range(low, high + 1);
}

static void press_key(void)
{
    static const char *const keys[] = {
        "Up",         "Down",
        "Left",       "Right",
        "Return",     "space",
        "Tab",        "Escape",
        "Escape",     "Home",
        "End",        "Delete",
        "shift+Tab",  "F1",
        "ctrl+n",     "ctrl+z",
        "ctrl+h",     "ctrl+shift+z",
        "ctrl+c",     "ctrl+shift+n",
        "ctrl+v",     "ctrl+f",
        "ctrl+e",     "ctrl+r",
        "alt+Left",   "w",
        "a",          "p",
        "ctrl+comma", "F10 Up Return",
    };
    send_keys(keys[between(0, G_N_ELEMENTS(keys) - 1)]);
}

static void type_move(void)
{
    static const char *const xiangqi[] = {"C2.5", "h9g7", "H2+3", "P7+1", "<b>&%s"};
    g_autofree char *point = g_strdup_printf("%c%d", between('a', 'o'), between(1, 15));
    const char *move = g_test_rand_bit() ? point : xiangqi[between(0, G_N_ELEMENTS(xiangqi) - 1)];
    leave_trail("move %s", move);
    e2e_keys("ctrl+l");
    e2e_type(move);
    e2e_keys("Return");
}

// Anywhere from `top` down, but on the buttons that close or hide the window.
static void point_somewhere(const char *purpose, int top)
{
    E2eRect window = e2e_window();
    int y = between(top, window.height - 8);
    int width = window.width - (y < HEADER_HEIGHT ? WINDOW_BUTTONS_WIDTH : 0);
    int x = between(8, width - 8);
    leave_trail("%s %d %d", purpose, x, y);
    e2e_pointer_to(window.x + x, window.y + y);
}

static void act(void)
{
    int choice = between(0, 99);
    if (choice < 55) {
        // Dragging the title bar would carry the window off the screen.
        bool drag = choice < 8;
        point_somewhere("press", drag ? HEADER_HEIGHT + 8 : 8);
        e2e_button(true);
        if (drag)
            point_somewhere("drag to", 8);
        e2e_button(false);
    } else if (choice < 90) {
        press_key();
    } else if (choice < 96) {
        type_move();
    } else if (choice < 98) {
        leave_trail("lose the focus");
        e2e_lose_focus();
    } else {
        leave_trail("scroll");
        e2e_scroll(between(100, 900), between(100, 500), g_test_rand_bit());
    }
}

// Screens are told apart by their buttons.
static void note_screen(GHashTable *screens)
{
    g_autofree char *tree = e2e_tree();
    g_auto(GStrv) lines = g_strsplit(tree, "\n", -1);
    guint hash = 0;
    for (char **line = lines; *line; line++) {
        char *name_end = strstr(g_strchug(*line), "  ");
        if (name_end && g_str_has_prefix(*line, "[push button]")) {
            *name_end = '\0';
            hash += g_str_hash(*line);
        }
    }
    g_hash_table_add(screens, GUINT_TO_POINTER(hash));
}

static void wander_for(gint64 span)
{
    static int actions;
    int actions_before = actions;
    g_autoptr(GHashTable) screens = g_hash_table_new(NULL, NULL);
    for (gint64 end = g_get_monotonic_time() + span; g_get_monotonic_time() < end;) {
        if (++actions % ACTIONS_A_VISIT == 0) {
            note_screen(screens);
            if (g_test_rand_bit())
                send_keys("Escape Escape alt+Left");
        }
        e2e_keep_waiting(g_get_monotonic_time(), "the next action");
        act();
    }
    g_test_message("%d actions, %u screens", actions, g_hash_table_size(screens));
    if (g_hash_table_size(screens) == 1 && actions - actions_before > MOST_ACTIONS_ON_A_SCREEN)
        e2e_fail("The monkey is stuck on one screen.");
}

// Always on the same screen, since each page that is open or covered adds megabytes.
static int heap_at_home(void)
{
    leave_trail("go home");
    probe_go_home();
    g_usleep(TIDYING_MICROSECONDS);
    int heap = probe_heap_kilobytes();
    g_test_message("At home: heap %d KB, resident %d KB of its own and %d KB of files", heap,
                   probe_resident_kilobytes("RssAnon:"), probe_resident_kilobytes("RssFile:"));
    g_autofree char *strays = probe_stray_widgets();
    g_test_message("%d objects. Widgets without a parent:%s", probe_live_objects(), strays);
    return heap;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int median_heap_over(gint64 span)
{
    int heaps[REPORTS_A_QUARTER];
    for (int report = 0; report < REPORTS_A_QUARTER; report++) {
        wander_for(span / REPORTS_A_QUARTER);
        heaps[report] = heap_at_home();
    }
    qsort(heaps, REPORTS_A_QUARTER, sizeof heaps[0], compare_ints);
    return heaps[REPORTS_A_QUARTER / 2];
}

static void wander(void)
{
    g_autofree char *trail_path = session_output_path("monkey-wander", "txt");
    trail = fopen(trail_path, "w");
    g_assert_nonnull(trail);
    g_test_message("Actions are listed in %s.", trail_path);
    probe_install();
    bool animated = g_test_rand_bit();
    g_test_message("Animations are %s.", animated ? "on" : "off");
    e2e_set_animations(animated);
    e2e_start(NULL);
    // Tab and Enter can reach Close or Restart Now, and a fresh process would hide any growth.
    probe_keep_main_window();
    // A file chooser reaches outside the scratch home folder.
    probe_cancel_file_choosers();
    int heap[4];
    for (size_t quarter = 0; quarter < G_N_ELEMENTS(heap); quarter++)
        heap[quarter] = median_heap_over(duration / 4);
    fclose(trail);
    // The first quarter fills the caches of fonts, icons and sounds.
    g_assert_cmpint(heap[3] - heap[1], <=, MOST_GROWTH_KILOBYTES);
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    duration = argc == 2 ? g_ascii_strtoll(argv[1], NULL, 10) * G_TIME_SPAN_SECOND : 0;
    if (duration <= 0) {
        fputs("Usage: monkey SECONDS [--seed=SEED]\n", stderr);
        return 2;
    }
    e2e_add("/monkey/wander", wander);
    return e2e_run();
}
