// How a game presents itself to the home screen and the command line.
#pragma once

#include "app/shell/page.h"

typedef struct {
    bool start_new;       // Otherwise the game in progress resumes, if there is one.
    const char *opponent; // "human", a level or NULL. Board games only.
} GameLaunch;

// Both marked N_().
typedef struct {
    const char *heading;
    const char *text;
} HelpTopic;

typedef struct GameEntry GameEntry;
struct GameEntry {
    const char *name;      // "snake"
    const char *title;     // Marked N_().
    const char *tagline;   // Marked N_(). Shown when no game is in progress.
    const HelpTopic *help; // Ends with {0}.

    // The page is not pushed yet.
    Page *(*open)(const GameEntry *entry, Context *context, const GameLaunch *launch);
    // The card's picture, filling about 240x240 to 420x420: the game in progress, or a sample.
    void (*draw_preview)(const GameEntry *entry, Context *context, cairo_t *cr, double width,
                         double height);
    // A short line such as "Score 120", for the caller to free. NULL when no game is in progress.
    char *(*describe_progress)(const GameEntry *entry, Context *context);
};

// Shows the game's how-to-play.
void game_entry_show_help(const GameEntry *entry, Context *context);
