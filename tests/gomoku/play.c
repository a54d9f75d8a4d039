#include "play.h"

void play_all(Game *game, const char *moves)
{
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);
    for (char **word = words; *word; word++) {
        Move move;
        const Reason *refusal = game_parse_move(game, *word, &move);
        if (refusal)
            g_error("%s: %s", *word, refusal->code);
        g_assert_null(game_play(game, move));
    }
}

Game *game_after(const Rules *rules, const char *setup, const char *moves)
{
    Error error;
    Game *game = game_new(rules, setup, &error);
    if (!game)
        g_error("%s: %s", setup, error.message);
    play_all(game, moves);
    return game;
}

const char *refusal_of(const Game *game, const char *text)
{
    Move move;
    const Reason *refusal = game_parse_move(game, text, &move);
    return refusal ? refusal->code : "";
}
