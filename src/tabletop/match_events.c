// What changes a Match. Each event alters the state and leaves the rest to settle().
#include "tabletop/endings.h"
#include "tabletop/match_state.h"

enum {
    // A computer takes a draw when it stands this much worse, or late in a game that is level.
    DRAW_WHEN_BEHIND = -60,
    DRAW_WHEN_LEVEL = 20,
    DRAW_LATE_PLY = 60,
    // For a clock that an undo finds empty, which happens when its history was not stored.
    GRACE_TIME = 30000,
};

static const Reason game_is_over = {"game-over", TRANSLATABLE("The game is over.")};
static const Reason not_your_turn = {"not-your-turn", TRANSLATABLE("It is the computer’s turn.")};

static Seat mover(const Match *match)
{
    return game_seat_to_move(match_game(match));
}

static MatchEffects drop_request(Match *match)
{
    bool had_one = match->request.kind != REQUEST_NONE;
    match->request = (MatchRequest){0};
    match->thinking = false;
    return had_one ? MATCH_REQUEST : 0;
}

static MatchEffects make_request(Match *match, RequestKind kind)
{
    match->request = (MatchRequest){kind, ++match->last_request_id, mover(match)};
    match->thinking = false;
    return MATCH_REQUEST;
}

static bool clock_should_run(const Match *match)
{
    if (match->settings.time.initial == 0 || match->paused || match_is_over(match))
        return false;
    return match_awaits_person(match) ? match_game(match)->ply > 0 : match->thinking;
}

// Brings the request and the clocks in line with the state.
static MatchEffects settle(Match *match, MatchEffects effects, Millis now)
{
    bool wants_move = !match->paused && !match_is_over(match) && !match_awaits_person(match);
    if (wants_move && match->request.kind != REQUEST_MOVE)
        effects |= make_request(match, REQUEST_MOVE);
    else if (!wants_move && match->request.kind == REQUEST_MOVE)
        effects |= drop_request(match);

    bool run = clock_should_run(match);
    if (run == match->clocks.running)
        return effects;
    if (run)
        clocks_start(&match->clocks, mover(match), now);
    else
        clocks_stop(&match->clocks, now);
    return effects | MATCH_CLOCKS;
}

// Forgets all that was about the position that is being left.
static MatchEffects leave_position(Match *match, Millis now)
{
    MatchEffects effects = MATCH_CHANGED | (match->clocks.running ? MATCH_CLOCKS : 0);
    clocks_stop(&match->clocks, now);
    match->hint = MOVE_NONE;
    match->draw_offered = false;
    return effects | drop_request(match);
}

// After a swap in the opening, each name follows its player to the other colour.
static void follow_swap(Match *match, Side side_of_a_before)
{
    if (game_side_of_seat(match_game(match), SEAT_A) == side_of_a_before)
        return;
    record_set_player(match_record(match), SIDE_FIRST, NULL);
    record_set_player(match_record(match), SIDE_SECOND, NULL);
    match_name_players(match);
}

static MatchEffects end_off_board(Match *match, Result result, const Reason *reason, Millis now)
{
    MatchEffects effects = leave_position(match, now);
    // A main line runs to its last move, so moves that were taken back cannot stay after the end.
    while (match_node(match)->child)
        record_delete(match_record(match), match_node(match)->child);
    match->ended_off_board = true;
    match_set_outcome(match, outcome_of(result, reason));
    return effects | MATCH_ENDED;
}

static Result loss_for(const Match *match, Seat seat)
{
    return result_win_for(game_side_of_seat(match_game(match), seat_other(seat)));
}

static bool flag_fell(const Match *match, Millis now)
{
    return now >= match_deadline(match);
}

MatchEffects match_tick(Match *match, Millis now)
{
    if (!flag_fell(match, now))
        return 0;
    return end_off_board(match, loss_for(match, mover(match)), &ending_time, now);
}

MatchEffects match_adjudicate(Match *match, Result result, const Reason *reason, Millis now)
{
    if (flag_fell(match, now) || match_is_over(match) || result == RESULT_NONE)
        return match_tick(match, now);
    return end_off_board(match, result, reason, now);
}

static MatchEffects play_legal(Match *match, Move move, Millis now)
{
    Seat seat = mover(match);
    Side side_of_a = game_side_of_seat(match_game(match), SEAT_A);
    MatchEffects effects = MATCH_MOVED | leave_position(match, now);
    cursor_play(match->cursor, move);
    record_make_main_line(match_node(match));
    if (match->settings.time.initial > 0 && mover(match) != seat)
        match->clocks.left[seat] += match->settings.time.increment;

    // Playing a move again that was taken back leaves its old continuation ready to redo.
    RecordNode *node = match_node(match);
    do
        match_note_turn(match);
    while (cursor_forward(match->cursor));
    cursor_go(match->cursor, node);

    follow_swap(match, side_of_a);
    match_set_outcome(match, game_outcome(match_game(match)));
    return settle(match, effects | (match_is_over(match) ? MATCH_ENDED : 0), now);
}

static MatchEffects set_paused(Match *match, bool paused)
{
    bool changed = match->paused != paused;
    match->paused = paused;
    return changed ? MATCH_CLOCKS : 0;
}

MatchEffects match_play(Match *match, Move move, Millis now, const Reason **refusal)
{
    MatchEffects effects = match_tick(match, now);
    if (match_is_over(match))
        *refusal = &game_is_over;
    else if (!match_awaits_person(match))
        *refusal = &not_your_turn;
    else
        *refusal = game_check(match_game(match), move);
    if (*refusal)
        return effects;
    effects = set_paused(match, false);
    return effects | play_legal(match, move, now);
}

// After undo or redo has moved the cursor.
static MatchEffects arrive(Match *match, MatchEffects effects, Side side_of_a, Millis now)
{
    const Turn *turn = &match->turns[match_game(match)->ply];
    Millis initial = match->settings.time.initial;
    Millis grace = initial < GRACE_TIME ? initial : GRACE_TIME;
    for (Seat seat = SEAT_A; seat <= SEAT_B; seat++) {
        match->clocks.left[seat] = turn->clocks[seat] > 0 ? turn->clocks[seat] : grace;
        match->scores[seat] = (Score){0};
    }
    follow_swap(match, side_of_a);
    match->ended_off_board = false;
    match_set_outcome(match, game_outcome(match_game(match)));
    if (!match_has_person(match))
        effects |= set_paused(match, true);
    return settle(match, effects, now);
}

MatchEffects match_undo(Match *match, Millis now)
{
    size_t target;
    if (flag_fell(match, now) || !match_undo_target(match, &target))
        return match_tick(match, now);
    Side side_of_a = game_side_of_seat(match_game(match), SEAT_A);
    MatchEffects effects = leave_position(match, now);
    while (match_game(match)->ply > target)
        cursor_back(match->cursor);
    return arrive(match, effects, side_of_a, now);
}

MatchEffects match_redo(Match *match, Millis now)
{
    if (flag_fell(match, now) || !match_can_redo(match))
        return match_tick(match, now);
    Side side_of_a = game_side_of_seat(match_game(match), SEAT_A);
    MatchEffects effects = leave_position(match, now);
    while (cursor_forward(match->cursor)) {
        if (!match_has_person(match) || match_is_person(match, mover(match)))
            break;
    }
    return arrive(match, effects, side_of_a, now);
}

MatchEffects match_ask_hint(Match *match, Millis now)
{
    if (flag_fell(match, now) || !match_awaits_person(match) || match->request.kind == REQUEST_HINT)
        return match_tick(match, now);
    return match->hint != MOVE_NONE ? MATCH_HINT : make_request(match, REQUEST_HINT);
}

MatchEffects match_resign(Match *match, Seat seat, Millis now)
{
    return match_adjudicate(match, loss_for(match, seat), &ending_resignation, now);
}

static bool computer_takes_draw(const Match *match, Seat seat)
{
    Score score = match->scores[seat];
    Side side = game_side_of_seat(match_game(match), seat);
    if (score.kind != SCORE_ESTIMATE)
        return score_is_forced_win(score, side_other(side));
    int value = side == SIDE_FIRST ? score.value : -score.value;
    return value <= (match_game(match)->ply < DRAW_LATE_PLY ? DRAW_WHEN_BEHIND : DRAW_WHEN_LEVEL);
}

MatchEffects match_offer_draw(Match *match, Seat from, Millis now)
{
    if (flag_fell(match, now) || match_is_over(match) || match->draw_offered)
        return match_tick(match, now);
    match->draw_offered = true;
    match->draw_offered_by = from;
    if (match_is_person(match, seat_other(from)))
        return MATCH_DRAW_OFFERED;
    return match_answer_draw(match, computer_takes_draw(match, seat_other(from)), now);
}

MatchEffects match_answer_draw(Match *match, bool accept, Millis now)
{
    if (flag_fell(match, now) || !match->draw_offered)
        return match_tick(match, now);
    match->draw_offered = false;
    return accept ? end_off_board(match, RESULT_DRAW, &ending_agreement, now) : MATCH_DRAW_DECLINED;
}

MatchEffects match_pause(Match *match, Millis now)
{
    if (flag_fell(match, now))
        return match_tick(match, now);
    return settle(match, set_paused(match, true), now);
}

MatchEffects match_resume(Match *match, Millis now)
{
    if (flag_fell(match, now))
        return match_tick(match, now);
    return settle(match, set_paused(match, false), now);
}

MatchEffects match_set_player(Match *match, Seat seat, const Player *player, Millis now)
{
    MatchEffects effects = match_tick(match, now) | MATCH_CHANGED;
    match_copy_player(match, seat, player);
    match->scores[seat] = (Score){0};
    match->draw_offered = false;
    if (!match_is_over(match)) {
        record_set_player(match_record(match), game_side_of_seat(match_game(match), seat),
                          match->settings.players[seat].name);
    }
    if (seat == mover(match))
        effects |= drop_request(match);
    return settle(match, effects, now);
}

static bool is_current(const Match *match, uint32_t id)
{
    return match->request.kind != REQUEST_NONE && match->request.id == id;
}

static MatchEffects set_thinking(Match *match, uint32_t id, bool thinking, Millis now)
{
    if (flag_fell(match, now) || !is_current(match, id))
        return match_tick(match, now);
    match->thinking = thinking;
    return settle(match, 0, now);
}

MatchEffects match_thinking(Match *match, uint32_t id, Millis now)
{
    return set_thinking(match, id, true, now);
}

MatchEffects match_done_thinking(Match *match, uint32_t id, Millis now)
{
    return set_thinking(match, id, false, now);
}

MatchEffects match_answer(Match *match, uint32_t id, Move move, Score score, Millis now)
{
    if (flag_fell(match, now) || !is_current(match, id))
        return match_tick(match, now);
    if (game_check(match_game(match), move))
        return match_retry(match, id, now);
    if (match->request.kind == REQUEST_HINT) {
        match->hint = move;
        return MATCH_HINT | drop_request(match);
    }
    match->scores[mover(match)] = score;
    return play_legal(match, move, now);
}

// A failed engine's time is given back by stopping its clock as of the moment it started.
static MatchEffects refund(Match *match)
{
    if (match->request.kind != REQUEST_MOVE || !match->clocks.running)
        return 0;
    clocks_stop(&match->clocks, match->clocks.since);
    return MATCH_CLOCKS;
}

MatchEffects match_retry(Match *match, uint32_t id, Millis now)
{
    if (!is_current(match, id))
        return match_tick(match, now);
    MatchEffects effects = refund(match);
    effects |= make_request(match, match->request.kind);
    return effects | match_tick(match, now);
}

MatchEffects match_give_up(Match *match, uint32_t id, Millis now)
{
    if (!is_current(match, id))
        return match_tick(match, now);
    MatchEffects effects = refund(match);
    if (match->request.kind == REQUEST_MOVE)
        effects |= set_paused(match, true);
    effects |= drop_request(match);
    return effects | match_tick(match, now);
}
