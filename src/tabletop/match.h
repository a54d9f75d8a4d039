// A game being played: who sits where, the clocks, and the place in the record. Each event takes
// the current time and returns its effects. There is no I/O here; players/match_driver.h adds it.
#pragma once

#include "tabletop/clocks.h"
#include "tabletop/cursor.h"
#include "tabletop/score.h"

enum { LEVEL_MIN = 1, LEVEL_MAX = 10 };

typedef enum { PLAYER_PERSON, PLAYER_COMPUTER } PlayerKind;

typedef struct {
    PlayerKind kind;
    int level;          // Of the built-in engine; 0 is full strength.
    const char *engine; // An outside engine as engine_spec_to_text() gives it, or NULL.
    const char *name;   // Goes into the record's tags. May be NULL.
} Player;

typedef struct {
    Millis initial; // 0 for a game without clocks.
    Millis increment;
} TimeControl;

typedef struct {
    Player players[2]; // By Seat.
    TimeControl time;
} MatchSettings;

typedef enum {
    MATCH_MOVED = 1 << 0,         // A new move was played. Comes with MATCH_CHANGED.
    MATCH_CHANGED = 1 << 1,       // The position, record or players changed: store, then show.
    MATCH_CLOCKS = 1 << 2,        // A clock started or stopped, or the match paused or resumed.
    MATCH_ENDED = 1 << 3,         // Announce the end. Comes once, with MATCH_CHANGED.
    MATCH_REQUEST = 1 << 4,       // match_request() changed: drop the old one, start the new.
    MATCH_HINT = 1 << 5,          // match_hint() has a move.
    MATCH_DRAW_OFFERED = 1 << 6,  // A person must answer with match_answer_draw().
    MATCH_DRAW_DECLINED = 1 << 7, // The offer was refused.
} MatchEffect;
// A set of MatchEffect. An event that does not apply at the moment returns 0.
typedef unsigned MatchEffects;

typedef enum { REQUEST_NONE, REQUEST_MOVE, REQUEST_HINT } RequestKind;

// What the match wants from an engine, about the current position.
typedef struct {
    RequestKind kind;
    uint32_t id;
    Seat seat;
} MatchRequest;

typedef struct Match Match;

// Takes the record, even on failure, and plays on from the end of its main line; a result in it
// stands. The settings are copied. The match is paused until match_resume().
Match *match_new(Record *record, const MatchSettings *settings, Error *error);
// The same, from a stored node and stored clocks (by Seat).
Match *match_restore(Record *record, RecordNode *node, const MatchSettings *settings,
                     const Millis clocks[2], Error *error);
void match_free(Match *match);

// Tags and comments may be edited through this; the tree may not.
Record *match_record(const Match *match);
RecordNode *match_node(const Match *match);
const Game *match_game(const Match *match);
const MatchSettings *match_settings(const Match *match);
// The rules' verdict, or one of tabletop/endings.h.
Outcome match_outcome(const Match *match);
bool match_is_over(const Match *match);
bool match_is_paused(const Match *match);
// Whether the game goes on and a person is to move, paused or not.
bool match_awaits_person(const Match *match);
bool match_can_undo(const Match *match);
bool match_can_redo(const Match *match);
MatchRequest match_request(const Match *match);
// MOVE_NONE until a hint arrives, and again once the position changes.
Move match_hint(const Match *match);
// Whether an offer waits for an answer, and from which seat it came. `from` may be NULL.
bool match_draw_offer(const Match *match, Seat *from);

// Never negative. A person's clock waits for the game's first move; a computer's, for
// match_thinking().
Millis match_clock(const Match *match, Seat seat, Millis now);
// When the running clock's flag falls, or MILLIS_NEVER if none runs. It is the mover's clock.
Millis match_deadline(const Match *match);

// A person's move, which also resumes a paused match and declines a draw offer. Sets `*refusal` to
// NULL, or to why the move was not played.
MatchEffects match_play(Match *match, Move move, Millis now, const Reason **refusal);
// Against a computer, both go to a person's turn. Between computers they step once and pause.
// Undo also reopens a finished game; redo into the end does not announce it again. Moves taken
// back stay in the record as a variation, and the clocks go back with the position.
MatchEffects match_undo(Match *match, Millis now);
MatchEffects match_redo(Match *match, Millis now);
MatchEffects match_ask_hint(Match *match, Millis now);
MatchEffects match_resign(Match *match, Seat seat, Millis now);
// A computer answers at once, by its last score.
MatchEffects match_offer_draw(Match *match, Seat from, Millis now);
MatchEffects match_answer_draw(Match *match, bool accept, Millis now);
MatchEffects match_pause(Match *match, Millis now);
MatchEffects match_resume(Match *match, Millis now);
// Changes who sits in a seat, or a computer's level, in mid-game.
MatchEffects match_set_player(Match *match, Seat seat, const Player *player, Millis now);
// Call at match_deadline(). Every other event notices a fallen flag too.
MatchEffects match_tick(Match *match, Millis now);

// From the engine's side. An event whose id is not the current request's is dropped.

// The engine has been given the position, so its clock starts.
MatchEffects match_thinking(Match *match, uint32_t id, Millis now);
// The engine has its move, so its clock stops, though the move may be held back for a while.
MatchEffects match_done_thinking(Match *match, uint32_t id, Millis now);
// An illegal move counts as match_retry().
MatchEffects match_answer(Match *match, uint32_t id, Move move, Score score, Millis now);
// The engine failed: its time is given back and the request is made anew.
MatchEffects match_retry(Match *match, uint32_t id, Millis now);
// The engine keeps failing: a hint is dropped, and a wait for a move pauses the match.
MatchEffects match_give_up(Match *match, uint32_t id, Millis now);
// Ends the game by a referee's word, such as a forfeit.
MatchEffects match_adjudicate(Match *match, Result result, const Reason *reason, Millis now);
