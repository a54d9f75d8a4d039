// A set-up on the first line, then a move a line. Whatever is read must read back once written.
#include "fuzz/fuzz.h"
#include "gomoku/gomoku.h"
#include "tabletop/game.h"
#include "xiangqi/xiangqi.h"

static void check_written(const Game *game, Move move)
{
    for (Notation notation = NOTATION_PLAIN; notation <= NOTATION_CHINESE_TRADITIONAL; notation++) {
        char text[MOVE_TEXT_SIZE];
        game_format_move(game, move, notation, text);
        Move again = MOVE_NONE;
        g_assert_null(game_parse_move(game, text, &again));
        g_assert_cmpuint(again, ==, move);
    }
}

static void play(const Rules *rules, GStrv lines)
{
    Error error;
    Game *game = game_new(rules, lines[0], &error);
    if (!game)
        return;
    for (size_t i = 1; lines[i]; i++) {
        Move move;
        if (game_parse_move(game, lines[i], &move))
            continue;
        check_written(game, move);
        g_assert_null(game_play(game, move));
        game_outcome(game);
    }
    game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(GStrv) lines = fuzz_lines(data, size);
    if (lines[0]) {
        play(&gomoku_rules, lines);
        play(&xiangqi_rules, lines);
    }
    return 0;
}
