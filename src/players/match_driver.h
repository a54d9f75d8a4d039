// Runs a Match on the thread-default main context: asks its engines, restarts those that fail, and
// watches the flag with one timer. Nothing wakes while a person thinks with no clock.
#pragma once

#include "players/engine_client.h"

typedef struct MatchDriver MatchDriver;

// A callback may send further events, or free the driver.
typedef struct {
    // Follows every event that had effects, before the call that caused it returns. Nothing else
    // tells of a move, so store here, then show.
    void (*changed)(MatchEffects effects, void *data);
    // An engine failed; the message names it. It is restarted and asked again, unless `gave_up`:
    // then the hint is dropped, or the match is paused until match_driver_resume(). May be NULL.
    void (*engine_failed)(const GError *error, bool gave_up, void *data);
} MatchCallbacks;

// Takes the match, and gives its record a date and player names if it lacks them. Nothing happens
// until match_driver_resume(). `callbacks` must stay valid.
MatchDriver *match_driver_new(Match *match, const MatchCallbacks *callbacks, void *data);
void match_driver_free(MatchDriver *driver);
const Match *match_driver_match(const MatchDriver *driver);
// The time to give to match_clock() and to the store.
Millis match_driver_now(void);

// A computer's move is held back until this long after its turn began, so that people can follow
// the game. Its clock is not charged. The default is 0.
void match_driver_set_pace(MatchDriver *driver, Millis pace);
// For contests: the seat is played by this borrowed engine, which forfeits at its first fault.
void match_driver_enter_engine(MatchDriver *driver, Seat seat, EngineClient *client);

// The events of tabletop/match.h. A move returns NULL, or why it was refused.
const Reason *match_driver_play(MatchDriver *driver, Move move);
void match_driver_undo(MatchDriver *driver);
void match_driver_redo(MatchDriver *driver);
void match_driver_ask_hint(MatchDriver *driver);
void match_driver_resign(MatchDriver *driver, Seat seat);
void match_driver_offer_draw(MatchDriver *driver, Seat from);
void match_driver_answer_draw(MatchDriver *driver, bool accept);
void match_driver_pause(MatchDriver *driver);
void match_driver_resume(MatchDriver *driver);
void match_driver_set_player(MatchDriver *driver, Seat seat, const Player *player);
// Makes a thinking computer move at once.
void match_driver_move_now(MatchDriver *driver);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MatchDriver, match_driver_free)
