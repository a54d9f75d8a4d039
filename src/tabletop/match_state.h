// The inside of a Match, shared by match.c (state) and match_events.c (what changes it).
#pragma once

#include "tabletop/match.h"

// How a turn on the main line began.
typedef struct {
    Seat seat;
    Millis clocks[2];
} Turn;

struct Match {
    Cursor *cursor; // Always on the main line.
    MatchSettings settings;
    Outcome outcome;
    bool ended_off_board; // By one of tabletop/endings.h.
    bool paused;
    Clocks clocks;
    Turn *turns; // By ply, to the end of the main line.

    MatchRequest request;
    uint32_t last_request_id;
    bool thinking;
    Move hint;
    Score scores[2]; // Each seat's last, if it is a computer.

    bool draw_offered;
    Seat draw_offered_by;
};

void match_note_turn(Match *match);
void match_copy_player(Match *match, Seat seat, const Player *player);
// Puts the players' names under the colours that they have now.
void match_name_players(Match *match);
void match_set_outcome(Match *match, Outcome outcome);
// Where an undo would lead. False if nowhere.
bool match_undo_target(const Match *match, size_t *ply);

static inline bool match_is_person(const Match *match, Seat seat)
{
    return match->settings.players[seat].kind == PLAYER_PERSON;
}

static inline bool match_has_person(const Match *match)
{
    return match_is_person(match, SEAT_A) || match_is_person(match, SEAT_B);
}
