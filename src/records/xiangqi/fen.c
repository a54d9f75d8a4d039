// Lists of FEN or EPD lines. Moves may follow a position, so the PGN reader does the reading.
#include <string.h>

#include "records/text.h"
#include "records/xiangqi/pgn.h"

enum { SEARCHED_BYTES = 65536, MAX_FEN_WORDS = 6 };

static const char *recognise(const char *text, size_t length)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Token));
    for (const char *at = text; *at && at - text < SEARCHED_BYTES;) {
        at = scan_line(at, line);
        for (guint i = 0; i < MIN(line->len, 2); i++) {
            const Token *token = &g_array_index(line, Token, i);
            if (token->kind == TOKEN_FEN)
                return token->text;
        }
    }
    return NULL;
}

// An operation is a name and its operands, up to a semicolon outside quotes.
static const char *read_operation(Reader *reader, const char *at)
{
    at += strspn(at, " \t;,");
    g_autofree char *name = g_strndup(at, strcspn(at, " \t;"));
    g_autoptr(GString) value = g_string_new(NULL);
    bool quoted = false;
    for (at += strlen(name); *at && (quoted || *at != ';'); at++) {
        if (*at == '"')
            quoted = !quoted;
        else
            g_string_append_c(value, *at);
    }
    if (g_str_equal(name, "id")) {
        reader_tag(reader, "Title", value->str);
    } else if (name[0] == 'c' && g_ascii_isdigit(name[1])) {
        reader_comment(reader, reader->record->root, value->str);
    } else if (g_ascii_isalpha(name[0]) && value->len > 0) {
        reader_tag(reader, name, value->str);
    } else {
        g_string_prepend(value, name);
        reader_comment(reader, reader->record->root, value->str);
    }
    return at;
}

char *fen_read_line(Reader *reader, const Token *token)
{
    g_autofree char *line = g_strndup(token->text, token->length);
    const char *end = line + scan_fen_board(line);
    g_autoptr(GString) fen = g_string_new_len(line, end - line);
    for (int count = 1; count < MAX_FEN_WORDS; count++) {
        const char *word = text_skip_blanks(end);
        size_t length = strcspn(word, " \t;,");
        bool fits = count == 1 ? length == 1 : length == strspn(word, "-0123456789");
        if (length == 0 || !fits)
            break;
        g_string_append_len(g_string_append_c(fen, ' '), word, (gssize)length);
        end = word + length;
    }
    while (*end && !reader->stopped)
        end = read_operation(reader, end);
    return g_strdup(fen->str);
}

static void write_fen(RecordsWriter *writer, const Record *record)
{
    char fen[XIANGQI_FEN_SIZE];
    final_fen(record, fen);
    g_string_append_printf(writer->out, "%s\n", fen);
    writer_drop(writer, record, RECORDS_LOSS_MOVES | RECORDS_LOSS_COMMENTS | RECORDS_LOSS_RESULT);
    writer_count_tags(writer, record, 0);
}

const RecordsFormat format_fen = {
    .name = "fen",
    .title = N_("Xiangqi positions (FEN)"),
    .extensions = (const char *const[]){"fen", "epd", NULL},
    .rules = &xiangqi_rules,
    .many_games = true,
    .recognise = recognise,
    .read = pgn_read,
    .write = write_fen,
};
