#include "gomoku/selfplay.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "engine/gomoku/opening.h"
#include "engine/gomoku/tactics.h"

enum {
    MAX_OPENING_STONES = 12,
    OPENING_MARGIN = 160,
    CENTRAL_PERCENT = 12,
    // The search meets many a second-rate move, so the net must learn what follows one.
    DETOUR_PERCENT = 7,
    DETOUR_CHOICES = 10,
};

Board *selfplay_opening(Engine *engine, Rule rule, int size, int64_t nodes, int margin, Rng *rng)
{
    Request request = engine_default_request();
    request.limits.nodes = nodes;
    for (;; margin += 1 + margin / 32) {
        Board *board = engine_reset_board(engine, rule, size);
        Cell centre = cell_at((int)rng_below(rng, size), (int)rng_below(rng, size));
        int count = 2 + (int)rng_below(rng, MAX_OPENING_STONES - 1);
        opening_scatter(board, rng, centre, 2 + (int)rng_below(rng, 4), count);
        if (abs(engine_decide(engine, &request).score) <= margin)
            return board;
    }
}

// As people begin, however uneven that is.
static Board *central_opening(Engine *engine, Rule rule, int size, Rng *rng)
{
    Board *board = engine_reset_board(engine, rule, size);
    Cell centre = cell_at(size / 2, size / 2);
    opening_scatter(board, rng, centre, 1, 1);
    opening_scatter(board, rng, centre, 2, (int)rng_below(rng, 5));
    return board;
}

static Cell choose_detour(Evaluator *evaluator, Board *board, Cell best, Rng *rng)
{
    Cell cells[MAX_STONES];
    bool defending;
    MovePicker picker;
    picker_init(&picker, evaluator, board, cells, moves_candidates(board, cells, &defending), NULL);
    RankedMove move = {.cell = best};
    for (uint32_t skips = 2 + rng_below(rng, DETOUR_CHOICES); skips > 0; skips--)
        picker_next(&picker, &move);
    return board_may_play(board, board->to_move, move.cell) ? move.cell : best;
}

void selfplay_game(Engine *engine, Rule rule, int size, int64_t nodes, Rng *rng, PlayedGame *game)
{
    engine_forget(engine);
    Board *board = rng_below(rng, 100) < CENTRAL_PERCENT
                       ? central_opening(engine, rule, size, rng)
                       : selfplay_opening(engine, rule, size, nodes / 8, OPENING_MARGIN, rng);
    *game = (PlayedGame){.rule = rule, .size = size};
    for (int i = 0; i < board->stone_count; i++)
        game->turns[game->turn_count++].played = board->history[i].cell;

    Request request = engine_default_request();
    while (game->turn_count < MAX_GAME_STONES && !tactics_quick_win(board).plies) {
        bool forced = tactics_faces_five(board);
        request.limits.nodes = forced ? 1 : nodes;
        Decision decision = engine_decide(engine, &request);
        if (decision.move == NO_CELL)
            break;
        Cell played = decision.move;
        if (!forced && rng_below(rng, 100) < DETOUR_PERCENT)
            played = choose_detour(engine_evaluator(engine), board, played, rng);
        game->turns[game->turn_count++] = (Turn){played, decision.move, (int16_t)decision.score};
        board_play(board, played);
    }
}

static size_t stored_size(const PlayedGame *game)
{
    return offsetof(PlayedGame, turns) + game->turn_count * sizeof(Turn);
}

void played_game_write(const PlayedGame *game, Buffer *shard)
{
    buffer_append(shard, game, stored_size(game));
}

static bool is_free(const PlayedGame *game, const bool *taken, Cell cell)
{
    return cell_x(cell) >= 0 && cell_x(cell) < game->size && cell_y(cell) >= 0 &&
           cell_y(cell) < game->size && !taken[cell];
}

bool played_game_read(const char **bytes, const char *end, PlayedGame *game)
{
    size_t left = (size_t)(end - *bytes);
    if (left < offsetof(PlayedGame, turns))
        return false;
    memcpy(game, *bytes, offsetof(PlayedGame, turns));
    if (game->rule >= RULE_COUNT || game->size < MIN_SIZE || game->size > MAX_SIZE ||
        game->turn_count > MAX_GAME_STONES || stored_size(game) > left)
        return false;
    memcpy(game, *bytes, stored_size(game));
    *bytes += stored_size(game);

    bool taken[GRID_CELLS] = {0};
    for (int i = 0; i < game->turn_count; i++) {
        Turn turn = game->turns[i];
        if (!is_free(game, taken, turn.played) ||
            (turn.best != NO_CELL && !is_free(game, taken, turn.best)))
            return false;
        taken[turn.played] = true;
    }
    return true;
}
