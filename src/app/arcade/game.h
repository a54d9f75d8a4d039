// What the shared pages need to know about one arcade game. `state` is always its Sim's.
#pragma once

#include "app/arcade/input/keys.h"
#include "app/arcade/picture/bursts.h"
#include "app/arcade/sound/sound.h"
#include "app/shell/game-entry.h"
#include "arcade/sim.h"

typedef struct {
    const void *state;
    const void *ghost;  // The best run at the same tick, or NULL.
    const void *driver; // When the hint is to be shown, else NULL.
    double phase;       // From the tick before (0) to the latest (1).
    double seconds;     // Of play, for things that bob and spin.
    bool calm;          // Reduced motion.
} Scene;

// What the players hold.
typedef struct {
    bool held[ACTION_KEYS];
    double lean;   // Of a stick, from -1 to 1.
    bool pointing; // The pointer has moved since a key was last pressed.
    double x;      // Of the pointer, on the field.
    double y;
} Hands;

static inline bool hands_hold(const Hands *hands, Action direction)
{
    return hands->held[direction] || hands->held[direction + ACTION_SECOND_UP];
}

typedef struct Feedback Feedback;
// `x` places the sound on the field, and `step` raises its pitch.
void feedback_sound(Feedback *feedback, Sound sound, int step, double x);
void feedback_burst(Feedback *feedback, Burst burst);

// The figures beside the field.
enum { MAX_READINGS = 4 };
typedef struct {
    const char *title; // Translated. NULL after the last.
    char value[48];
} Reading;

// Both are the receiver's to free.
typedef struct {
    char *heading;
    char *text;
} Notice;

typedef struct {
    const Sim *sim;
    const GameEntry *entry;

    // Settings for a run, which the caller frees with g_free().
    char *(*chosen_settings)(Context *context);
    char *(*daily_settings)(int date);
    char *(*demo_settings)(void);
    // Optional. What follows this run; NULL for the same again.
    char *(*next_settings)(Context *context, const void *state);
    // A page on which to choose a game, which it passes to play_page_start().
    Page *(*new_chooser)(Page *play_page);
    Page *(*new_editor)(Page *play_page); // Optional.

    // See options_table().
    char *(*describe_table)(const char *table);
    Notice (*describe_start)(const void *state, Settings *settings);
    Notice (*describe_ending)(const void *state);
    void (*read_out)(const Scene *scene, Reading readings[MAX_READINGS]);

    FieldSize (*field_size)(const void *state);
    void (*draw)(const Scene *scene, Collage *collage);
    void (*react)(const void *state, const SimEvent *event, Feedback *feedback);
    int preview_ticks; // How far the demo is played for the home screen's picture.

    // A driver turns hands into inputs. It starts zero-filled with each run.
    size_t driver_size;
    // Returns whether the action means something to the game just now.
    bool (*press)(void *driver, const void *state, Action action, const Hands *hands);
    SimInput (*take_input)(void *driver, const void *state, const Hands *hands);
    SimInput (*autopilot)(void *driver, const void *state);
    void (*update_hint)(void *driver, const void *state); // Optional.
    // Optional. Whether to race the best run.
    bool (*wants_ghost)(const void *state, Settings *settings);
} ArcadeGame;

extern const ArcadeGame snake_game;
extern const ArcadeGame breakout_game;

G_GNUC_PRINTF(3, 4)
static inline void reading_set(Reading *reading, const char *title, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    reading->title = title;
    g_vsnprintf(reading->value, sizeof reading->value, format, arguments);
    va_end(arguments);
}
