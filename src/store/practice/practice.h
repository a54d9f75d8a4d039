// What the coach keeps: reviews, the player's games against the computer, mistakes and puzzle
// results. Reviews and puzzles are texts that src/coach writes. Times are seconds since 1970.
#pragma once

#include "store/store.h"
#include "tabletop/rules.h"

// A review goes when its game leaves the library.
bool practice_save_review(Store *store, gint64 library_id, const char *text, GError **error);
// NULL with no error when there is none.
char *practice_load_review(Store *store, gint64 library_id, GError **error);

typedef struct {
    gint64 library_id;
    const Rules *rules;
    bool is_player[2]; // By Side.
    int level;         // 0 unless it was a person against the built-in engine.
    int outcome;       // For that person: 1, 0 or -1.
} PlayedGame;

// Noting a game again replaces it.
bool practice_note_game(Store *store, const PlayedGame *game, GError **error);
// Neither side, for a game that was not noted.
bool practice_player_sides(Store *store, gint64 library_id, bool is_player[2], GError **error);
// Wins in a row at the level last played, or losses as a negative number.
bool practice_run(Store *store, const Rules *rules, int *run, GError **error);

typedef struct {
    const Rules *rules;
    gint64 key;
    gint64 library_id;
    const char *text;
} NewMistake;

// Due at once. A position that is known already starts over only if it comes from another game.
bool practice_add_mistake(Store *store, const NewMistake *mistake, gint64 now, GError **error);
// The text of the one that has been due longest, or NULL.
char *practice_due_mistake(Store *store, const Rules *rules, gint64 now, gint64 *key, int *showings,
                           GError **error);
// Counts a showing. A `due` of 0 means learnt.
bool practice_postpone_mistake(Store *store, const Rules *rules, gint64 key, gint64 due,
                               GError **error);

bool practice_note_attempt(Store *store, const Rules *rules, gint64 key, bool solved, int rating,
                           gint64 now, GError **error);
// The set of keys (gint64 *) of the puzzles attempted since then.
GHashTable *practice_tried(Store *store, const Rules *rules, gint64 since, GError **error);

typedef struct {
    int rating; // After the last attempt, or 0.
    int attempts;
    int solved;
    int mistakes_due;
    int mistakes_waiting;
    int mistakes_learnt;
} Standing;

bool practice_standing(Store *store, const Rules *rules, gint64 now, Standing *standing,
                       GError **error);
