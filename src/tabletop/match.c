#include "tabletop/match.h"

#include <stdlib.h>

#include "base/mem.h"
#include "tabletop/endings.h"
#include "tabletop/match_state.h"

void match_note_turn(Match *match)
{
    const Game *game = match_game(match);
    match->turns = mem_resize(match->turns, game->ply + 1, sizeof *match->turns);
    match->turns[game->ply] = (Turn){
        game_seat_to_move(game),
        {match->clocks.left[SEAT_A], match->clocks.left[SEAT_B]},
    };
}

static void clear_player(Player *player)
{
    free((char *)player->engine);
    free((char *)player->name);
}

void match_copy_player(Match *match, Seat seat, const Player *player)
{
    Player copy = *player;
    copy.engine = player->engine && *player->engine ? mem_copy_string(player->engine) : NULL;
    copy.name = player->name && *player->name ? mem_copy_string(player->name) : NULL;
    clear_player(&match->settings.players[seat]);
    match->settings.players[seat] = copy;
}

void match_name_players(Match *match)
{
    for (Seat seat = SEAT_A; seat <= SEAT_B; seat++) {
        const char *name = match->settings.players[seat].name;
        if (name)
            record_set_player(match_record(match), game_side_of_seat(match_game(match), seat),
                              name);
    }
}

void match_set_outcome(Match *match, Outcome outcome)
{
    match->outcome = outcome;
    record_set_result(match_record(match), outcome.result,
                      outcome.reason ? outcome.reason->code : NULL);
}

static bool replay_main_line(Match *match, Error *error)
{
    do
        match_note_turn(match);
    while (cursor_forward(match->cursor));
    const RecordNode *end = match_node(match);
    return !end->child || error_set(error, "Move %u is illegal.", (unsigned)end->ply + 1);
}

static void restore_outcome(Match *match)
{
    const Record *record = match_record(match);
    Outcome outcome = game_outcome(match_game(match));
    match->ended_off_board = record->result != RESULT_NONE && record->result != outcome.result &&
                             !match_node(match)->child;
    if (match->ended_off_board)
        match->outcome = outcome_of(record->result, ending_from_code(record->reason));
    else
        match_set_outcome(match, outcome);
}

Match *match_restore(Record *record, RecordNode *node, const MatchSettings *settings,
                     const Millis clocks[2], Error *error)
{
    Cursor *cursor = cursor_new(record, error);
    if (!cursor) {
        record_free(record);
        return NULL;
    }
    Match *match = mem_alloc(1, sizeof *match);
    match->cursor = cursor;
    match->paused = true;
    match->settings.time = settings->time;
    for (Seat seat = SEAT_A; seat <= SEAT_B; seat++) {
        match_copy_player(match, seat, &settings->players[seat]);
        match->clocks.left[seat] = clocks[seat];
    }
    record_make_main_line(node);
    if (!replay_main_line(match, error)) {
        match_free(match);
        return NULL;
    }
    cursor_go(cursor, node);
    restore_outcome(match);
    match_name_players(match);
    return match;
}

Match *match_new(Record *record, const MatchSettings *settings, Error *error)
{
    const Millis clocks[2] = {settings->time.initial, settings->time.initial};
    return match_restore(record, record_line_end(record->root), settings, clocks, error);
}

void match_free(Match *match)
{
    if (!match)
        return;
    record_free(match_record(match));
    cursor_free(match->cursor);
    clear_player(&match->settings.players[SEAT_A]);
    clear_player(&match->settings.players[SEAT_B]);
    free(match->turns);
    free(match);
}

Record *match_record(const Match *match)
{
    return match->cursor->record;
}

RecordNode *match_node(const Match *match)
{
    return match->cursor->node;
}

const Game *match_game(const Match *match)
{
    return match->cursor->game;
}

const MatchSettings *match_settings(const Match *match)
{
    return &match->settings;
}

Outcome match_outcome(const Match *match)
{
    return match->outcome;
}

bool match_is_over(const Match *match)
{
    return match->outcome.result != RESULT_NONE;
}

bool match_is_paused(const Match *match)
{
    return match->paused;
}

bool match_awaits_person(const Match *match)
{
    return !match_is_over(match) && match_is_person(match, game_seat_to_move(match_game(match)));
}

bool match_undo_target(const Match *match, size_t *ply)
{
    // A resignation or a fallen flag is taken back first, and may be all there is to undo.
    *ply = match_game(match)->ply;
    for (size_t next = *ply + match->ended_off_board; next-- > 0;) {
        if (!match_has_person(match) || match_is_person(match, match->turns[next].seat)) {
            *ply = next;
            return true;
        }
    }
    return match->ended_off_board;
}

bool match_can_undo(const Match *match)
{
    size_t ply;
    return match_undo_target(match, &ply);
}

bool match_can_redo(const Match *match)
{
    return !match_is_over(match) && match_node(match)->child;
}

MatchRequest match_request(const Match *match)
{
    return match->request;
}

Move match_hint(const Match *match)
{
    return match->hint;
}

bool match_draw_offer(const Match *match, Seat *from)
{
    if (from)
        *from = match->draw_offered_by;
    return match->draw_offered;
}

Millis match_clock(const Match *match, Seat seat, Millis now)
{
    return clocks_left(&match->clocks, seat, now);
}

Millis match_deadline(const Match *match)
{
    return clocks_deadline(&match->clocks);
}
