#include "tabletop/samples.h"

Move sample_move(const Game *game, const char *text)
{
    Move move;
    const Reason *refusal = game_parse_move(game, text, &move);
    if (refusal)
        g_error("%s: %s", text, refusal->text);
    return move;
}

Game *sample_game(const Rules *rules, const char *setup, const char *moves)
{
    Game *game = game_new(rules, setup, NULL);
    g_assert_nonnull(game);
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);
    for (char **word = words; *word; word++)
        game_play(game, sample_move(game, *word));
    return game;
}

Record *sample_record(const Rules *rules, const char *setup, const char *moves)
{
    g_autoptr(Game) game = sample_game(rules, setup, moves);
    return record_from_game(game);
}

Move sample_random_move(const Game *game, Rng *rng)
{
    Move moves[RULES_MAX_MOVES];
    size_t count = game_legal_moves(game, moves);
    return count ? moves[rng_below(rng, (uint32_t)count)] : MOVE_NONE;
}

static const char *awkward_text(Rng *rng)
{
    static const char *const texts[] = {
        "胡榮華",       "a 'b' \"c\"", "<b>&amp;</b>", "x'); DROP TABLE game; --",
        "3:abc #4: <2", "(a) [b]",     "100%s_",
    };
    return texts[rng_below(rng, G_N_ELEMENTS(texts))];
}

Record *sample_random_record(const Rules *rules, const char *setup, size_t moves, Rng *rng)
{
    Record *record = record_new(rules, setup);
    record_set_tag(record, "Event", awkward_text(rng));
    record_set_player(record, SIDE_FIRST, awkward_text(rng));
    record_set_player(record, SIDE_SECOND, awkward_text(rng));
    g_autoptr(Cursor) cursor = cursor_new(record, NULL);
    while (record->move_count < moves) {
        if (rng_below(rng, 5) == 0)
            record_set_comment(cursor->node, awkward_text(rng));
        Move move = sample_random_move(cursor->game, rng);
        if (move != MOVE_NONE && rng_below(rng, 6) > 0)
            g_assert_null(cursor_play(cursor, move));
        else
            for (uint32_t steps = 1 + rng_below(rng, 4); steps > 0; steps--)
                cursor_back(cursor);
    }
    return record;
}
