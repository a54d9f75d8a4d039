// Drives the real window as a player would: real clicks and keys on a private X server, aimed and
// checked through the accessibility tree.
//
//     int main(int argc, char **argv)
//     {
//         e2e_init(&argc, &argv);
//         e2e_add("/table/first-move", first_move);
//         return e2e_run();
//     }
//
// Each case has a new home folder. It fails on a GTK warning or critical, any sanitizer report
// and any unexpected exit, and then leaves the tree, the log and a screenshot behind.
//
// A `name` is a glob (* and ?) over a widget's accessible name or text, with an optional AT-SPI
// role in front: "h8, *", "[push button] Undo", "[alert] *". Only widgets on screen match, and the
// topmost window wins. Every function that takes a name first waits for it.
#pragma once

#include <stdbool.h>

#include "support/program.h"

typedef struct {
    int x, y, width, height;
} E2eRect;

typedef struct {
    int red, green, blue;
} E2eColour;

// Cases

void e2e_init(int *argc, char ***argv);
void e2e_add(const char *path, void (*test)(void));
int e2e_run(void);
G_NORETURN void e2e_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

// Polls until the expression holds, and fails the case if it never does.
#define E2E_WAIT_UNTIL(condition)                                                                  \
    for (gint64 e2e_since = g_get_monotonic_time(); !(condition);)                                 \
    e2e_keep_waiting(e2e_since, #condition)
void e2e_keep_waiting(gint64 since, const char *what);

// The program

// A path in the case's home folder, with its parent made. XDG folders are in their default places.
char *e2e_home_path(const char *relative);
void e2e_write_file(const char *relative, const char *contents);
// For programs started from now on in this case; NULL unsets.
void e2e_setenv(const char *variable, const char *value);
// For programs started from now on in this case. They are off at first.
void e2e_set_animations(bool enabled);
// For programs started from now on, in later cases too.
void e2e_set_text_scale(double scale);

// Starts `teahouse` with these arguments and waits for its window.
void e2e_start(const char *first_argument, ...);
// kill -9.
void e2e_kill(void);
// Ctrl+Q, then waits for a clean exit.
void e2e_quit(void);
// Whether the program has exited cleanly, after which it can be started again.
bool e2e_has_quit(void);
int e2e_pid(void);
// Runs `teahouse-cli` on the same home folder.
ProgramRun e2e_cli(const char *first_argument, ...) G_GNUC_NULL_TERMINATED;

// Reading

// These two do not wait.
bool e2e_exists(const char *name);
int e2e_count(const char *name);

void e2e_wait(const char *name);
void e2e_wait_gone(const char *name);
// The whole name, or the whole text of an entry or label. The caller frees them.
char *e2e_name(const char *name);
char *e2e_text(const char *name);
bool e2e_is_sensitive(const char *name);
bool e2e_is_focused(const char *name);
// Checked, pressed or selected.
bool e2e_is_on(const char *name);
// In screen pixels, once the widget has stopped moving.
E2eRect e2e_bounds(const char *name);
// The tree of what is on screen, one widget a line. The caller frees it.
char *e2e_tree(void);
// As a screen reader does that counted the windows just before one closed.
void e2e_ask_for_closed_window(void);

// Pointer. Positions are screen pixels; fractions run from 0 to 1 across the widget.

// Waits until the widget is sensitive, and scrolls it into view.
void e2e_click(const char *name);
void e2e_right_click(const char *name);
void e2e_click_offset(const char *name, int right_of_centre, int below_centre);
void e2e_hover(const char *name, double x_fraction, double y_fraction);
void e2e_drag(const char *from, const char *to);
void e2e_pointer_to(int x, int y);
void e2e_button(bool down);
void e2e_scroll(int x, int y, bool down);
// Performs the widget's first accessible action, as a screen reader does.
void e2e_activate(const char *name);

// Keyboard. Keys are X key names, with spaces between them: "ctrl+l", "Up Left space".

void e2e_keys(const char *keys);
void e2e_type(const char *text);
void e2e_hold(const char *key);
void e2e_release(const char *key);
// Gives the keyboard to another program. The next key, click or e2e_regain_focus() takes it back.
void e2e_lose_focus(void);
void e2e_regain_focus(void);

// The main window

E2eRect e2e_window(void);
// Fails if the window cannot be that small.
void e2e_resize(int width, int height);
E2eColour e2e_pixel(int x, int y);
E2eColour e2e_pixel_in(const char *name, double x_fraction, double y_fraction);
// Pixels in the area whose every channel is within `tolerance` of the colour.
int e2e_count_pixels(E2eRect area, E2eColour colour, int tolerance);
// Changes whenever the picture in the area does.
guint e2e_picture_hash(E2eRect area);
// Writes LABEL.png, in the folder that TEAHOUSE_SCREENSHOTS names or else in BUILD/e2e-output.
void e2e_screenshot(const char *label);
