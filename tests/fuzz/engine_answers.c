// The client's side of each protocol: an engine's description on the first line, then its output.
#include "fuzz/fuzz.h"
#include "gomoku/gomoku.h"
#include "players/protocol.h"
#include "xiangqi/xiangqi.h"

static void check_report(const Talk *talk, Game *game, Move best)
{
    g_autofree EngineReport *report = g_new0(EngineReport, 1);
    talk_report(talk, game, best, report);
    for (size_t i = 0; i < report->line_count; i++)
        g_assert_null(game_check(game, report->lines[i].moves[0]));
}

static void hear_all(Talk *talk, Game *game, GStrv lines)
{
    const Protocol *protocol = talk->protocol;
    protocol->greet(talk, game);
    for (; *lines; lines++) {
        // As the link to the process does.
        g_autofree char *line = g_strstrip(g_utf8_make_valid(*lines, -1));
        Heard heard = protocol->hear(talk, line);
        if (heard == HEARD_LINE)
            check_report(talk, game, MOVE_NONE);
        if (heard == HEARD_MOVE)
            check_report(talk, game, protocol->read_move(talk, game, talk->answer));
        if ((heard == HEARD_READY || heard == HEARD_MOVE) &&
            protocol->prepare(talk, game) == PREPARED)
            talk_go(talk, game, &(SearchLimits){.move_time = 100, .lines = 3});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(GStrv) lines = fuzz_lines(data, size);
    g_autoptr(EngineSpec) spec = lines[0] ? engine_spec_parse(lines[0], NULL) : NULL;
    if (!spec)
        return 0;
    g_autofree char *written = engine_spec_to_text(spec);
    g_autoptr(EngineSpec) again = engine_spec_parse(written, NULL);
    g_assert_nonnull(again);

    for (Dialect dialect = DIALECT_GOMOCUP; dialect <= DIALECT_UCCI; dialect++) {
        const Rules *rules = dialect == DIALECT_GOMOCUP ? &gomoku_rules : &xiangqi_rules;
        Game *game = game_new(rules, "", NULL);
        g_autoptr(EngineInfo) info = engine_info_new(rules, spec);
        Talk *talk = talk_new(dialect, info);
        hear_all(talk, game, lines + 1);
        talk_free(talk);
        game_free(game);
    }
    return 0;
}
