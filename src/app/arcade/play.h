// One run as a page plays it: its driver, its ghost and its place in the store.
#pragma once

#include "app/arcade/game.h"
#include "arcade/playback.h"
#include "arcade/stepper.h"
#include "store/arcade/runs.h"

// Only a scored run is stored. A trial tries a level from the editor; the autopilot plays a demo.
typedef enum { PLAY_SCORED, PLAY_TRIAL, PLAY_DEMO } PlayKind;

enum { PLAY_BEST_SHOWN = 5 };

typedef struct {
    const ArcadeGame *game;
    Context *context;
    PlayKind kind;
    Run *run;
    RunSlot slot;
    void *driver;
    Stepper stepper;
    char *table;
    GPtrArray *best; // Of RunSummary. Never NULL.
    int score_to_beat;
    Replay *ghost_replay;
    Playback *ghost;
    bool hinting;
    gint64 saved_at_us;
} Play;

// NULL, after telling the player, if the settings are bad.
Play *play_new(const ArcadeGame *game, Context *context, PlayKind kind, const char *settings);
// NULL if no run is in progress.
Play *play_resume(const ArcadeGame *game, Context *context);
void play_free(Play *play);

// How many ticks are due.
int play_ticks_due(Play *play, gint64 now_us);
void play_tick(Play *play, const Hands *hands, SimEvents *events);
void play_set_hinting(Play *play, bool hinting);
Scene play_scene(const Play *play);
bool play_is_over(const Play *play);

void play_save(Play *play);
// Often enough that a crash loses less than a second.
void play_save_if_due(Play *play);
// The run joins the scores as it stands.
void play_abandon(Play *play);

// A run that the autopilot has begun, for a picture. The settings must be good.
Run *play_sample(const ArcadeGame *game, const char *settings, int ticks);
// As YYYYMMDD.
int play_today(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)
