#include "app/files/describe.h"

#include <glib/gi18n.h>

#include "app/board/board-game.h"

enum { MAX_PROBLEMS_SHOWN = 8 };

static const char *title_of(const Record *record)
{
    const char *title = record_tag(record, "Title");
    return title ? title : record_tag(record, "Event");
}

char *describe_players(const Record *record)
{
    const char *first = record_player(record, SIDE_FIRST);
    const char *second = record_player(record, SIDE_SECOND);
    if (first || second)
        return g_strdelimit(g_strdup_printf("%s – %s", first ? first : "?", second ? second : "?"),
                            "\r\n", ' ');
    return g_strdelimit(g_strdup(title_of(record) ? title_of(record)
                                                  : _(board_game_for(record->rules)->entry.title)),
                        "\r\n", ' ');
}

char *describe_occasion(const Record *record)
{
    bool has_players = record_player(record, SIDE_FIRST) || record_player(record, SIDE_SECOND);
    const char *parts[] = {
        has_players ? title_of(record) : NULL,
        record_tag(record, "Date"),
        record->result == RESULT_NONE
            ? NULL
            : board_game_verdict(board_game_for(record->rules), record->result),
    };
    GString *text = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i])
            g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", parts[i]);
    }
    return g_strdelimit(g_string_free(text, FALSE), "\r\n", ' ');
}

char *describe_game_count(guint count)
{
    return g_strdup_printf(ngettext("%u game", "%u games", count), count);
}

char *describe_problems(const GPtrArray *messages)
{
    GString *text = g_string_new("");
    for (guint i = 0; i < MIN(messages->len, MAX_PROBLEMS_SHOWN); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)messages->pdata[i]);
    if (messages->len > MAX_PROBLEMS_SHOWN) {
        guint more = messages->len - MAX_PROBLEMS_SHOWN;
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("…and %u more.", "…and %u more.", more), more);
    }
    return g_string_free(text, FALSE);
}
