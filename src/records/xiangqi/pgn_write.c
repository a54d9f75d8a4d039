// Writes PGN.
#include <string.h>

#include "records/xiangqi/pgn.h"
#include "tabletop/cursor.h"

typedef struct {
    GString *out;
    Notation notation;
    Cursor *cursor;
    int depth;
    bool interrupted; // So Black's move needs its number again.
} Pen;

static void write_tag(GString *out, const char *name, const char *value)
{
    g_string_append_c(out, '[');
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(out, g_unichar_isalnum(letter) || letter == '-' ? letter : '_');
    }
    g_string_append(out, " \"");
    for (const char *at = value; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at == '\n' || *at == '\r' ? ' ' : *at);
    }
    g_string_append(out, "\"]\n");
}

static void write_tags(RecordsWriter *writer, const Record *record)
{
    GString *out = writer->out;
    write_tag(out, "Game", "Chinese Chess");
    for (size_t i = 0; i < record->tag_count; i++) {
        if (pgn_tag_is_reserved(record->tags[i].name))
            writer->losses |= RECORDS_LOSS_DETAILS;
        else
            write_tag(out, record->tags[i].name, record->tags[i].value);
    }
    write_tag(out, "Result", result_text(record->result));
    if (record->reason)
        write_tag(out, "Ending", record->reason);
    if (*record->setup)
        write_tag(out, "FEN", record->setup);
    Notation notation = writer->notation;
    write_tag(out, "Format",
              notation == NOTATION_PLAIN ? "ICCS"
              : notation == NOTATION_WXF ? "WXF"
                                         : "Chinese");
    g_string_append_c(out, '\n');
}

static void start_line(GString *out)
{
    if (out->str[out->len - 1] != '\n')
        g_string_append_c(out, '\n');
}

static void start_word(GString *out)
{
    if (!strchr("\n(", out->str[out->len - 1]))
        g_string_append_c(out, ' ');
}

// Braces cannot hold a closing brace, and PGN has no escapes; its other kind of comment can.
static void write_comment(Pen *pen, const char *comment)
{
    if (!comment)
        return;
    pen->interrupted = true;
    start_word(pen->out);
    if (!strchr(comment, '}') && !strstr(comment, "\n[") && !strstr(comment, "\r[")) {
        g_string_append_printf(pen->out, "{%s}", comment);
        return;
    }
    g_auto(GStrv) lines = g_strsplit_set(comment, "\r\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(pen->out, ";%s\n", *line);
}

static void write_move(Pen *pen, const RecordNode *node)
{
    cursor_go(pen->cursor, node->parent);
    const XiangqiPosition *position = xiangqi_position(pen->cursor->game);
    bool red = position->to_move == SIDE_FIRST;
    if (red && pen->depth == 0)
        start_line(pen->out);
    start_word(pen->out);
    if (red || pen->interrupted)
        g_string_append_printf(pen->out, red ? "%d. " : "%d... ", position->move_number);
    pen->interrupted = false;
    char text[MOVE_TEXT_SIZE];
    xiangqi_move_format(position, node->move, pen->notation, text);
    if (pen->notation == NOTATION_PLAIN) // Xiangqi's PGN writes ICCS as "H2-E2".
        g_string_append_printf(pen->out, "%c%c-%c%c", g_ascii_toupper(text[0]), text[1],
                               g_ascii_toupper(text[2]), text[3]);
    else
        g_string_append(pen->out, text);
    write_comment(pen, node->comment);
}

static const RecordNode *open_variation(Pen *pen, const RecordNode *first)
{
    start_line(pen->out);
    g_string_append_c(pen->out, '(');
    pen->depth++;
    pen->interrupted = true;
    return first;
}

// A move's alternatives come straight after it, and then its continuation.
static const RecordNode *next_to_write(Pen *pen, const RecordNode *node)
{
    if (node->parent->child == node && node->sibling)
        return open_variation(pen, node->sibling);
    while (!node->child) {
        while (node->parent && node->parent->child == node)
            node = node->parent;
        if (!node->parent)
            return NULL;
        g_string_append_c(pen->out, ')');
        pen->depth--;
        pen->interrupted = true;
        if (node->sibling)
            return open_variation(pen, node->sibling);
        node = node->parent->child;
    }
    return node->child;
}

void pgn_write(RecordsWriter *writer, const Record *record)
{
    if (writer->games > 0)
        g_string_append_c(writer->out, '\n');
    write_tags(writer, record);
    // The cursor only follows moves that are there, so the record stays as it is.
    Pen pen = {writer->out, writer->notation, cursor_new((Record *)record, NULL), 0, true};
    write_comment(&pen, record->root->comment);
    for (const RecordNode *node = record->root->child; node && pen.cursor;
         node = next_to_write(&pen, node))
        write_move(&pen, node);
    cursor_free(pen.cursor);
    start_line(writer->out);
    g_string_append_printf(writer->out, "%s\n", result_text(record->result));
}
