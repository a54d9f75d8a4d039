#include "tabletop/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

Game *game_new(const Rules *rules, const char *setup, Error *error)
{
    Game *game = rules->create(setup, error);
    if (!game)
        return NULL;
    *game = (Game){.rules = rules, .setup = mem_copy_string(setup)};
    return game;
}

static void push_move(Game *game, Move move)
{
    if (game->ply == game->capacity) {
        game->capacity = game->capacity * 2 + 64;
        game->moves = mem_resize(game->moves, game->capacity, sizeof *game->moves);
    }
    game->moves[game->ply] = move;
    game->rules->play(game, move);
    game->ply++;
}

Game *game_copy(const Game *game)
{
    Game *copy = game_new(game->rules, game->setup, NULL);
    if (!copy)
        abort(); // The same set-up was accepted for `game`.
    for (size_t ply = 0; ply < game->ply; ply++)
        push_move(copy, game->moves[ply]);
    return copy;
}

void game_free(Game *game)
{
    if (!game)
        return;
    free(game->setup);
    free(game->moves);
    game->rules->destroy(game);
}

const Reason *game_play(Game *game, Move move)
{
    const Reason *refusal = game_check(game, move);
    if (!refusal)
        push_move(game, move);
    return refusal;
}

bool game_undo(Game *game)
{
    if (game->ply == 0)
        return false;
    game->ply--;
    game->rules->undo(game, game->moves[game->ply]);
    return true;
}

Move game_last_move(const Game *game)
{
    return game->ply > 0 ? game->moves[game->ply - 1] : MOVE_NONE;
}

Seat game_seat_of_side(const Game *game, Side side)
{
    return game_side_of_seat(game, SEAT_A) == side ? SEAT_A : SEAT_B;
}

size_t game_legal_moves(const Game *game, Move moves[RULES_MAX_MOVES])
{
    return game->rules->legal_moves(game, moves);
}

const Reason *game_check(const Game *game, Move move)
{
    return game->rules->check(game, move);
}

Outcome game_outcome(const Game *game)
{
    return game->rules->outcome(game);
}

Side game_side_to_move(const Game *game)
{
    return game->rules->side_to_move(game);
}

Seat game_seat_to_move(const Game *game)
{
    return game->rules->seat_to_move(game);
}

Side game_side_of_seat(const Game *game, Seat seat)
{
    return game->rules->side_of_seat(game, seat);
}

uint64_t game_position_key(const Game *game)
{
    return game->rules->position_key(game);
}

const Reason *game_parse_move(const Game *game, const char *text, Move *move)
{
    return game->rules->parse_move(game, text, move);
}

void game_format_move(const Game *game, Move move, Notation notation, char text[MOVE_TEXT_SIZE])
{
    game->rules->format_move(game, move, notation, text);
}

static const char *const result_texts[] = {
    [RESULT_NONE] = "*",
    [RESULT_FIRST_WINS] = "1-0",
    [RESULT_SECOND_WINS] = "0-1",
    [RESULT_DRAW] = "1/2-1/2",
};

const char *result_text(Result result)
{
    return result_texts[result];
}

bool result_parse(const char *text, Result *result)
{
    for (size_t i = 0; i < COUNT_OF(result_texts); i++) {
        if (strcmp(text, result_texts[i]) == 0) {
            *result = (Result)i;
            return true;
        }
    }
    return false;
}
