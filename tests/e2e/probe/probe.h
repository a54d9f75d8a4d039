// Asks the window about what cannot be seen from outside it.
#pragma once

#include <stdbool.h>

// For programs started from now on in this case.
void probe_install(void);
// Unlike resident memory, this falls again when something is freed, so a leak stands out.
int probe_heap_kilobytes(void);
// `kind` starts a line of the process's status in /proc, such as "RssAnon:".
int probe_resident_kilobytes(const char *kind);
// GLIBC_TUNABLES as a child of the window would get it, or "". The caller frees it.
char *probe_tunables(void);
// Makes and frees a great many objects. An allocator that holds on to them shows here.
int probe_kilobytes_kept_by_freed_objects(void);
// Frees some small blocks, and counts those that glibc sets aside for quick reuse.
int probe_bytes_left_unmerged(void);
// How far glibc's heap stretches, free room included, for a pile of pictures or a burst of threads.
int probe_kilobytes_stretched_by_pictures(void);
int probe_kilobytes_stretched_by_threads(void);
// Draws a page of different Chinese characters, out of sight.
void probe_draw_characters(void);
// Shows a leak that is too small to stand out in the heap.
int probe_live_objects(void);
// Steadier, since GTK caches styles.
int probe_live_objects_but_styles(void);
// Windows and popups, counted apart because no cache blurs their number.
int probe_live_surfaces(void);
// Counted apart for the same reason.
int probe_live_animations(void);
// Names each widget that is alive without a parent, open windows apart. The caller frees it.
char *probe_stray_widgets(void);
// The most times that the main window is listed as the watcher of one action.
int probe_action_watchers(void);
// Whether GDK counts the primary selection as the program's own.
bool probe_holds_selection(void);
// Keeps the open sheets alive until the main window has gone, as GTK sometimes does.
void probe_hold_sheets(void);
// Closes the open sheet, or else the page, whichever widget holds the keyboard and pointer.
void probe_close_screen(void);
// Closes every sheet and every page but the home screen.
void probe_go_home(void);
// Leaves the main window with no control in focus.
void probe_drop_focus(void);
// Opens a page and its menu and goes back, so many times that a few bytes of each would add up.
void probe_leaf_through_pages(void);
// Goes home and, with no pause, opens so many pages that the heap grows to several times its size.
void probe_pile_pages(void);
// Gives a new button the focus, hides two frames around it at once, and removes all three.
void probe_hide_focus_twice(void);
// From now on, nothing closes the main window or restarts the program.
void probe_keep_main_window(void);
// From now on, a file chooser takes no input and soon closes by itself.
void probe_cancel_file_choosers(void);
int probe_cancelled_file_choosers(void);
// As if the user had changed each of the desktop's settings.
void probe_announce_desktop_settings(void);
// A line for each thing that is cut off on a screen of 1024x600. The caller frees it.
char *probe_clipping(void);
