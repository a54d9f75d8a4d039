// What the two files of the play page share.
#pragma once

#include "app/arcade/card.h"
#include "app/arcade/input/listener.h"
#include "app/arcade/play-page.h"
#include "app/arcade/scoreboard.h"

typedef enum { READY, COUNTING, PLAYING, PAUSED, OVER } Phase;

struct _PlayPage {
    Page parent;
    Play *play;
    Phase phase;
    bool on_top;
    bool has_focus;
    bool awaits_focus; // Paused by the window's losing the focus.
    int count;
    guint count_source;
    gint64 ended_at_us;
    Listener listener;
    Stage *stage;
    Scoreboard *scoreboard;
    Card card;
    GtkWidget *pause_button;
};

// Returns whether the game was running.
bool play_page_pause(PlayPage *self);
void play_page_toggle_pause(PlayPage *self);
void play_page_start_again(PlayPage *self);
void play_page_show_scene(PlayPage *self);
void play_page_add_actions(PlayPage *self, const Play *play);
