#include "records/write.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "records/encoding.h"
#include "records/text.h"
#include "records/writer.h"

RecordsWriter *records_writer_new(const RecordsFormat *format, Notation notation,
                                  const char *encoding)
{
    // Big5 has no simplified characters.
    if (notation == NOTATION_CHINESE && encoding &&
        (text_find(encoding, "big") || text_find(encoding, "950")))
        notation = NOTATION_CHINESE_TRADITIONAL;
    RecordsWriter *writer = g_new(RecordsWriter, 1);
    *writer = (RecordsWriter){
        .format = format,
        .notation = notation,
        .encoding = g_strdup(encoding),
        .out = g_string_new(NULL),
    };
    return writer;
}

void records_writer_free(RecordsWriter *writer)
{
    if (!writer)
        return;
    g_string_free(writer->out, TRUE);
    g_free(writer->encoding);
    g_free(writer);
}

bool records_writer_add(RecordsWriter *writer, const Record *record, GError **error)
{
    const RecordsFormat *format = writer->format;
    if (record->rules != format->rules) {
        g_set_error(error, RECORDS_ERROR, RECORDS_ERROR_WRONG_GAME,
                    _("A .%s file cannot hold this kind of game. Use .%s instead."),
                    format->extensions[0], records_format_for_rules(record->rules)->extensions[0]);
        return false;
    }
    if (writer->games > 0 && !format->many_games) {
        writer->losses |= RECORDS_LOSS_OTHER_GAMES;
        return true;
    }
    format->write(writer, record);
    writer->games++;
    return true;
}

void writer_drop(RecordsWriter *writer, const Record *record, RecordsLoss kinds)
{
    RecordsLoss present = record->result == RESULT_NONE ? RECORDS_LOSS_NONE : RECORDS_LOSS_RESULT;
    for (const RecordNode *node = record->root; node; node = record_next(node)) {
        present |= (node->child ? RECORDS_LOSS_MOVES : 0) |
                   (node->sibling ? RECORDS_LOSS_VARIATIONS : 0) |
                   (node->comment ? RECORDS_LOSS_COMMENTS : 0);
    }
    writer->losses |= present & kinds;
}

void writer_count_tags(RecordsWriter *writer, const Record *record, size_t written)
{
    if (written != record->tag_count || record->reason)
        writer->losses |= RECORDS_LOSS_DETAILS;
}

GBytes *records_writer_bytes(RecordsWriter *writer, GError **error)
{
    if (writer->encoding && !encoding_check(writer->encoding, error))
        return NULL;
    if (!writer->encoding || writer->format->binary)
        return g_bytes_new(writer->out->str, writer->out->len);
    bool lossy = false;
    GString *bytes = encoding_encode(writer->out->str, writer->encoding, &lossy);
    if (lossy)
        writer->losses |= RECORDS_LOSS_CHARACTERS;
    return g_string_free_to_bytes(bytes);
}

bool records_writer_save(RecordsWriter *writer, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = records_writer_bytes(writer, error);
    if (!bytes)
        return false;
    // Renaming over a symbolic link would replace the link, and over a private file would expose
    // it.
    g_autofree char *target = realpath(path, NULL);
    GStatBuf old;
    int mode = target && g_stat(target, &old) == 0 ? (int)(old.st_mode & 0777U) : 0666;
    gsize length;
    const char *data = g_bytes_get_data(bytes, &length);
    return g_file_set_contents_full(target ? target : path, data, (gssize)length,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    mode, error);
}

RecordsLoss records_writer_losses(const RecordsWriter *writer)
{
    return writer->losses;
}

char *records_loss_text(RecordsLoss losses)
{
    static const struct {
        RecordsLoss loss;
        const char *text;
    } sentences[] = {
        {RECORDS_LOSS_OTHER_GAMES, N_("This format holds one game, so only the first is saved.")},
        {RECORDS_LOSS_MOVES, N_("The moves are not saved.")},
        {RECORDS_LOSS_VARIATIONS, N_("Variations are not saved.")},
        {RECORDS_LOSS_COMMENTS, N_("Comments are not saved.")},
        {RECORDS_LOSS_DETAILS, N_("Some of the game’s details are shortened or not saved.")},
        {RECORDS_LOSS_RESULT, N_("The result is not saved.")},
        {RECORDS_LOSS_SETUP,
         N_("Set-up stones are saved only as moves, and only if the colours can alternate.")},
        {RECORDS_LOSS_RULES, N_("The rule or the size of the board is not saved.")},
        {RECORDS_LOSS_OPENING, N_("The opening’s choices and offers are not saved.")},
        {RECORDS_LOSS_PASSES, N_("The game is saved only up to the first pass.")},
        {RECORDS_LOSS_CHARACTERS, N_("Characters that the encoding lacks are saved as “?”.")},
    };
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++) {
        if (losses & sentences[i].loss)
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "", _(sentences[i].text));
    }
    return g_string_free(text, text->len == 0);
}

char *records_to_text(const Record *record, Notation notation)
{
    g_autoptr(RecordsWriter) writer =
        records_writer_new(records_format_for_rules(record->rules), notation, NULL);
    records_writer_add(writer, record, NULL);
    return g_strdup(writer->out->str);
}
