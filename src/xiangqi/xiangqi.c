#include "xiangqi/xiangqi.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/rng.h"
#include "xiangqi/repetition.h"

const Reason xiangqi_checkmate = {"checkmate", TRANSLATABLE("The general is checkmated.")};
const Reason xiangqi_stalemate = {"stalemate",
                                  TRANSLATABLE("A side that has no legal move loses.")};
const Reason xiangqi_move_limit = {"move-limit",
                                   TRANSLATABLE("Sixty moves have passed without a capture.")};
const Reason xiangqi_no_attackers = {
    "no-attackers", TRANSLATABLE("Neither side has a piece that can cross the river.")};

enum { MOVE_LIMIT_PLIES = 120 };

typedef struct {
    Game game;
    XiangqiPosition *positions; // One for each ply, and the start.
    size_t capacity;
} Xiangqi;

const XiangqiPosition *xiangqi_position(const Game *game)
{
    return &((const Xiangqi *)game)->positions[game->ply];
}

static Game *create(const char *setup, Error *error)
{
    XiangqiPosition start;
    if (!xiangqi_fen_parse(*setup ? setup : XIANGQI_START_FEN, &start, error))
        return NULL;
    int point;
    const Reason *fault = xiangqi_position_fault(&start, &point);
    if (fault && point == POINT_NONE) {
        error_set(error, "%s", error_translate(fault->text));
        return NULL;
    }
    if (fault) {
        char name[3];
        xiangqi_point_format(point, name);
        error_set(error, TRANSLATABLE("%s on %s: %s"),
                  error_translate(piece_name(start.board[point])), name,
                  error_translate(fault->text));
        return NULL;
    }
    Xiangqi *self = mem_alloc(1, sizeof *self);
    self->capacity = 128;
    self->positions = mem_resize(NULL, self->capacity, sizeof *self->positions);
    self->positions[0] = start;
    return &self->game;
}

static void destroy(Game *game)
{
    free(((Xiangqi *)game)->positions);
    free(game);
}

static size_t legal_moves(const Game *game, Move moves[RULES_MAX_MOVES])
{
    return xiangqi_legal_moves(xiangqi_position(game), moves);
}

static const Reason *check(const Game *game, Move move)
{
    return xiangqi_refusal(xiangqi_position(game), move);
}

static void play(Game *game, Move move)
{
    Xiangqi *self = (Xiangqi *)game;
    if (game->ply + 1 == self->capacity) {
        self->capacity *= 2;
        self->positions = mem_resize(self->positions, self->capacity, sizeof *self->positions);
    }
    self->positions[game->ply + 1] = self->positions[game->ply];
    xiangqi_apply(&self->positions[game->ply + 1], move);
}

static void undo(Game *game, Move move)
{
    // The earlier position is still in its place.
}

// How many plies ago the position stood for the `times`-th time, counting backward. 0 if it did
// not.
static size_t plies_since_occurrence(const Game *game, int times)
{
    const XiangqiPosition *now = xiangqi_position(game);
    for (size_t back = 2; back <= game->ply && back <= (size_t)now->quiet_plies; back += 2) {
        if (memcmp((now - back)->board, now->board, sizeof now->board) == 0 && --times == 0)
            return back;
    }
    return 0;
}

static Outcome judge_last(const Game *game, size_t plies)
{
    return xiangqi_judge_cycle(xiangqi_position(game), game->moves + game->ply - plies, plies);
}

static bool has_attacker(const XiangqiPosition *position)
{
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        if (piece_kind(position->board[point]) >= PIECE_HORSE)
            return true;
    }
    return false;
}

static Outcome outcome(const Game *game)
{
    const XiangqiPosition *position = xiangqi_position(game);
    if (!xiangqi_can_move(position))
        return outcome_of(result_win_for(side_other(position->to_move)),
                          xiangqi_in_check(game) ? &xiangqi_checkmate : &xiangqi_stalemate);
    if (!has_attacker(position))
        return outcome_of(RESULT_DRAW, &xiangqi_no_attackers);
    size_t two_cycles = plies_since_occurrence(game, 2);
    if (two_cycles > 0)
        return judge_last(game, two_cycles);
    if (position->quiet_plies >= MOVE_LIMIT_PLIES)
        return outcome_of(RESULT_DRAW, &xiangqi_move_limit);
    return outcome_of(RESULT_NONE, NULL);
}

static Side side_to_move(const Game *game)
{
    return xiangqi_position(game)->to_move;
}

static Seat seat_to_move(const Game *game)
{
    return side_to_move(game) == SIDE_FIRST ? SEAT_A : SEAT_B;
}

static Side side_of_seat(const Game *game, Seat seat)
{
    return seat == SEAT_A ? SIDE_FIRST : SIDE_SECOND;
}

static uint64_t position_key(const Game *game)
{
    const XiangqiPosition *position = xiangqi_position(game);
    uint64_t key = position->to_move == SIDE_FIRST ? 0 : rng_mix(UINT64_MAX);
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        if (position->board[point] != PIECE_NONE)
            key ^= rng_mix((uint64_t)(point + 1) << 16U | position->board[point]);
    }
    return key;
}

static const Reason *parse_move(const Game *game, const char *text, Move *move)
{
    Move readings[XIANGQI_MAX_READINGS];
    const Reason *refusal;
    size_t count = xiangqi_move_readings(xiangqi_position(game), text, readings, &refusal);
    *move = count == 1 ? readings[0] : MOVE_NONE;
    return count > 1 ? &xiangqi_ambiguous : refusal;
}

static void format_move(const Game *game, Move move, Notation notation, char text[MOVE_TEXT_SIZE])
{
    xiangqi_move_format(xiangqi_position(game), move, notation, text);
}

const Rules xiangqi_rules = {
    .name = "xiangqi",
    .side_names = {TRANSLATABLE("Red"), TRANSLATABLE("Black")},
    .create = create,
    .destroy = destroy,
    .legal_moves = legal_moves,
    .check = check,
    .play = play,
    .undo = undo,
    .outcome = outcome,
    .side_to_move = side_to_move,
    .seat_to_move = seat_to_move,
    .side_of_seat = side_of_seat,
    .position_key = position_key,
    .parse_move = parse_move,
    .format_move = format_move,
};

bool xiangqi_in_check(const Game *game)
{
    return xiangqi_checker(xiangqi_position(game), side_to_move(game)) != POINT_NONE;
}

Piece xiangqi_last_capture(const Game *game)
{
    if (game->ply == 0)
        return PIECE_NONE;
    return (xiangqi_position(game) - 1)->board[xiangqi_move_to(game_last_move(game))];
}

Outcome xiangqi_repetition_warning(const Game *game)
{
    size_t cycle = plies_since_occurrence(game, 1);
    if (cycle == 0 || plies_since_occurrence(game, 2) > 0)
        return outcome_of(RESULT_NONE, NULL);
    return judge_last(game, cycle);
}
