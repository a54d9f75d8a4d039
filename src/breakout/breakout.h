// The rules of Breakout.
#pragma once

#include "arcade/sim.h"
#include "breakout/setup.h"

// Lengths are in units so fine that both 10 and 14 columns divide the field evenly.
enum {
    PIXEL = 7 * 256,
    FIELD_WIDTH = 800 * PIXEL,
    FIELD_HEIGHT = 500 * PIXEL,
    PADDLE_TOP = 468 * PIXEL,
    PADDLE_HEIGHT = 12 * PIXEL,
    BALL_RADIUS = PADDLE_HEIGHT / 2,
    FLOOR_TOP = 494 * PIXEL,
    DROP_WIDTH = 34 * PIXEL,
    DROP_HEIGHT = 22 * PIXEL,
};

enum {
    TICKS_A_SECOND = 100,
    MAX_BALLS = 12,
    MAX_DROPS = 48,
    MAX_SHOTS = 8,
    MAX_LIVES = 9,
    MAX_PUSH = 7,
    NO_CELL = -1,
    // A ball that has met neither the paddle nor a brick that broke for this long is called back.
    BALL_RECALL_TICKS = 20 * TICKS_A_SECOND,
    ROCKET_TICKS = 80,
};

typedef struct {
    uint8_t kind; // BrickKind
    uint8_t hits;
    uint8_t full_hits;
    uint8_t colour;
    uint8_t bonus; // Bonus
    bool grown;
    int16_t fuse;    // Ticks until a blast reaches it, or 0.
    int16_t healing; // Ticks until it regains a hit, or 0.
} Brick;

typedef struct {
    int columns;
    int rows;
    int top;
    int cell_width;
    int cell_height;
    int breakable;
    bool has_timers;
    Brick bricks[LEVEL_CELLS];
} BrickWall;

typedef struct {
    int x; // Of the centre, as with everything that moves.
    int y;
    int last_x; // A tick ago.
    int last_y;
    int angle; // In degrees clockwise from straight up, 0 to 359.
    bool held;
    int held_ticks; // Until a sticky paddle lets go. 0 for a serve, which waits.
    int idle_ticks;
} Ball;

typedef struct {
    int x;
    int y;
    Bonus bonus;
} Drop;

typedef struct {
    int x;
    int y;
} Shot;

typedef struct {
    int x;
    int last_x;
    int width;
    int size;       // Steps longer or shorter than usual.
    int push_ticks; // How long a key has been held.
    int still_ticks;
} Paddle;

// x and y are a place on the field.
typedef enum {
    BREAKOUT_EVENT_LAUNCH,
    BREAKOUT_EVENT_PADDLE,
    BREAKOUT_EVENT_BOUNCE,
    BREAKOUT_EVENT_DENT,
    BREAKOUT_EVENT_BREAK, // The value is kind * BRICK_COLOURS + colour.
    BREAKOUT_EVENT_BLAST,
    BREAKOUT_EVENT_COMBO, // The value is the new multiplier.
    BREAKOUT_EVENT_BONUS, // The value is the Bonus.
    BREAKOUT_EVENT_SHOT,
    BREAKOUT_EVENT_ROCKET,
    BREAKOUT_EVENT_RECALL,
    BREAKOUT_EVENT_LIFE_LOST,
    BREAKOUT_EVENT_CLEARED,
} BreakoutEventKind;

typedef struct {
    BreakoutSetup setup;
    Rng rng;
    SimOutcome outcome;
    int score;
    int lives;
    int level;          // Index into `levels`.
    int cleared;        // Levels, in this run.
    int interval_ticks; // Until the next level appears, or 0.

    BrickWall wall;
    Paddle paddle;
    Ball balls[MAX_BALLS];
    int ball_count;
    Drop drops[MAX_DROPS];
    int drop_count;
    Shot shots[MAX_SHOTS];
    int shot_count;
    int effects[BONUS_KINDS]; // Ticks left of each.

    int rally_ticks;  // Since the serve. The ball gathers speed.
    int combo;        // Bricks broken since the paddle last met a ball.
    int barren_ticks; // Since a brick last broke.
    int rocket_cell;  // Where a firework is heading, while `rocket_ticks` runs.
    int rocket_ticks;

    int level_count;
    Level levels[BREAKOUT_MAX_LEVELS];
} BreakoutGame;

extern const Sim breakout_sim;

typedef struct {
    int push;      // From -MAX_PUSH (left) to MAX_PUSH.
    bool pointing; // The paddle goes to `pointer`, in pixels, instead.
    int pointer;
    bool launch;
} BreakoutControls;

SimInput breakout_input(BreakoutControls controls);
bool breakout_holds_ball(const BreakoutGame *game);
// False while a ghost paddle has faded away.
bool breakout_paddle_is_solid(const BreakoutGame *game);
// In units a tick.
int breakout_ball_speed(const BreakoutGame *game);
int breakout_multiplier(const BreakoutGame *game);
void breakout_add_score(BreakoutGame *game, int points);
// What breakout_sim does first: lays a level out and serves. For pictures of a level, too.
void breakout_start_level(BreakoutGame *game, int level);
