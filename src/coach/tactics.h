// All that the coach needs to know about one board game.
#pragma once

#include "coach/fact.h"

// A line that ends the game, from a position that the engine calls won in `plies`.
typedef struct {
    Line line;
    int plies;
    bool all_forcing; // Proven on the rules, with nothing but fours or checks.
} WinningLine;

// The more urgent come later.
typedef enum {
    NOTE_THREE, // A stone here makes an open three.
    NOTE_FOUR,
    NOTE_WIN,        // A stone here wins by force.
    NOTE_UNDEFENDED, // The piece here has no defender.
    NOTE_ATTACKED,
    NOTE_HANGING, // Attacked and undefended.
} NoteKind;

typedef struct {
    NoteKind kind;
    int point;
    Side side; // Whose stone or piece.
} Note;

typedef struct {
    const char *code;  // Stable: "four-three".
    const char *title; // Marked N_().
} Theme;

typedef struct {
    const char *title; // These three are marked N_().
    const char *task;
    const char *praise;
    const char *setup;
    const char *answers; // Every move that does the task, with spaces between.
} LessonStep;

typedef struct {
    const Rules *rules;
    // The built-in engine's score at which the odds are e to 1, from `puzzles fit`.
    double score_per_logit;

    // Optional. False where a move is a matter of the opening's protocol, not of strength.
    bool (*can_judge)(const Game *game);
    // The same position with the other side to move; NULL where there is none, as in check.
    Game *(*pass_turn)(const Game *game);

    // Fours or checks; or with `loose`, the other moves that may carry an attack on.
    size_t (*attacks)(const Game *game, bool loose, Move moves[RULES_MAX_MOVES]);
    // Never empty. A legal move may be left out only if it loses as fast as one that is listed.
    size_t (*defences)(const Game *game, Move moves[RULES_MAX_MOVES]);

    // Either may find FACT_NONE.
    Fact (*name_win)(const Game *game, const WinningLine *win);
    Fact (*name_gain)(const Game *game, const Line *line, bool as_reply);
    // Appends at most one Note a point.
    void (*survey)(const Game *game, GArray *notes);

    const Theme *themes; // Ends with {0}.
    const Theme *(*theme_of)(const Game *game, const WinningLine *win);
    const LessonStep *lesson; // Ends with {0}.
} Tactics;

extern const Tactics gomoku_tactics, xiangqi_tactics;

const Tactics *tactics_for(const Rules *rules);
bool tactics_can_judge(const Game *game);
