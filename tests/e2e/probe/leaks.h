// Finds a leak by visiting one screen again and again.
#pragma once

enum { MOST_VISITS = 8, SLACK_KILOBYTES = 12 };

typedef struct {
    const char *button; // on the home screen, or else
    const char *item;   // in its menu
    const char *landmark;
    const char *keys;
    const char *next_button; // on the screen that the first opened
} Screen;

// `go_there` starts and ends on the home screen.
void expect_no_leak(const Screen *screen, void (*go_there)(const Screen *screen));
