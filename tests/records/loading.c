#include "loading.h"

#include <string.h>

RecordsBatch *load_bytes(const void *data, size_t length)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, length);
    g_autoptr(GError) error = NULL;
    RecordsBatch *batch = records_load(bytes, NULL, NULL, &error);
    g_assert_no_error(error);
    return batch;
}

RecordsBatch *load_text(const char *text)
{
    return load_bytes(text, strlen(text));
}

Record *record_at(const RecordsBatch *batch, guint index)
{
    g_assert_cmpuint(index, <, batch->records->len);
    return batch->records->pdata[index];
}

static void outline_record(GString *text, const Record *record)
{
    Game *game = game_new(record->rules, "", NULL);
    guint32 ply = 0;
    for (const RecordNode *node = record->root; node; node = record_next(node)) {
        if (node->parent && node->ply <= ply)
            g_string_append_printf(text, "<%u ", ply - node->ply + 1);
        ply = node->ply;
        if (node->parent) {
            char move[MOVE_TEXT_SIZE];
            game_format_move(game, node->move, NOTATION_PLAIN, move);
            g_string_append_printf(text, "%s ", move);
        }
        if (node->comment)
            g_string_append_printf(text, "{%s} ", node->comment);
    }
    game_free(game);
}

char *outline(const RecordsBatch *batch)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < batch->records->len; i++)
        outline_record(g_string_append(text, i > 0 ? "| " : ""), record_at(batch, i));
    return g_strchomp(g_string_free(text, FALSE));
}

void check_reading(const char *text, const char *expected, const char *problem)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(RecordsBatch) batch = records_load(bytes, NULL, NULL, &error);
    g_autofree char *found = batch ? outline(batch) : g_strdup(error->message);
    const char *first = batch && batch->problems->len > 0 ? batch->problems->pdata[0] : NULL;
    if (g_str_equal(found, expected) && (problem ? first && strstr(first, problem) : !first))
        return;
    g_test_message("%s\n  gave: %s\n  problem: %s", text, found, first ? first : "none");
    g_test_fail();
}

GBytes *written(const Record *record, const RecordsFormat *format, Notation notation,
                RecordsLoss *losses)
{
    g_autoptr(RecordsWriter) writer = records_writer_new(format, notation, NULL);
    g_assert_true(records_writer_add(writer, record, NULL));
    GBytes *bytes = records_writer_bytes(writer, NULL);
    *losses = records_writer_losses(writer);
    return bytes;
}
