// Steps that the tests of the board screens share.
#pragma once

#include "e2e/e2e.h"

// Clicks each of the space-separated points.
void click_points(const char *points);
// Presses on `from` and moves to `to`, then opens a sheet before letting go. Then does the same
// with another page, and comes back.
void interrupt_press(const char *from, const char *to);
// Types each of the space-separated moves, after Ctrl+L.
void type_moves(const char *moves);
// The number of moves that `teahouse-cli saved` lists for the game, or -1.
int saved_moves(const char *game);
// How many lines of `teahouse-cli library list --json` contain `text`.
int library_count(const char *text);
void choose_from_menu(const char *item);
void write_settings(const char *text);
// Both take a name in the home folder. `button` is "Open" or "Save".
void start_with_file(const char *name, const char *contents);
void answer_file_dialog(const char *button, const char *name);
// Turns the wheel until `control` has left the top of the screen.
void scroll_away(const char *control);
// The same for a `control` that has the focus. `key` must still show its list's `item`.
void scroll_away_and_open(const char *control, const char *key, const char *item);
