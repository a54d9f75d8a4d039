#include "records/unplayable.h"

#include <glib.h>
#include <string.h>

#define MARK "[%unplayable"

void unplayable_set_aside(const Game *game, const RecordNode *top)
{
    g_autoptr(GString) text = g_string_new(top->parent->comment);
    g_autoptr(GString) comments = g_string_new(NULL);
    g_string_append(text, text->len > 0 ? "\n" MARK : MARK);
    for (const RecordNode *node = top; node && (node == top || node->ply > top->ply);
         node = record_next(node)) {
        char move[MOVE_TEXT_SIZE];
        game_format_move(game, node->move, NOTATION_PLAIN, move);
        bool alternative = node != top && node->parent->child != node;
        g_string_append_printf(text, "%s%s", alternative ? " /" : " ", move);
        if (node->comment)
            g_string_append_printf(comments, "\n%s: %s", move, node->comment);
    }
    g_string_append_printf(text, "]%s", comments->str);
    record_set_comment(top->parent, text->str);
}

size_t unplayable_count(const Record *record)
{
    size_t count = 0;
    for (const RecordNode *node = record->root; node; node = record_next(node)) {
        for (const char *at = node->comment; at && (at = strstr(at, MARK));) {
            for (at += strlen(MARK); *at && *at != ']'; at++)
                count += *at == ' ';
        }
    }
    return count;
}
