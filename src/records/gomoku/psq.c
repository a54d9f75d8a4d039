// Piskvork's files: "Piskvorky 15x15, 11:11, 0", a line "x,y,milliseconds" for each move, the two
// players, and in Gomocup's files a last line that names the rule.
#include <string.h>

#include "records/gomoku/stones.h"
#include "records/text.h"

#define MARK "Piskvork"

static bool read_header(const char *line, int *width, int *height)
{
    line = text_skip_blanks(line);
    if (g_ascii_strncasecmp(line, MARK, strlen(MARK)) != 0)
        return false;
    while (g_ascii_isalpha(*line))
        line++;
    return text_take_number(&line, width) && (text_take(&line, 'x') || text_take(&line, 'X')) &&
           text_take_number(&line, height);
}

static const char *recognise(const char *text, size_t length)
{
    int width, height;
    while (*text && !read_header(text, &width, &height))
        text = text_next_line(text);
    return *text ? text : NULL;
}

static bool take_separator(const char **at)
{
    return text_take(at, ',') || text_take(at, ';') || text_peek(*at) == ' ';
}

static bool read_move(const char *line, int *x, int *y)
{
    return text_take_number(&line, x) && take_separator(&line) && text_take_number(&line, y);
}

// After the moves: names, bare numbers, and "1,Renju". That number is not reliably the winner.
static void read_trailer_line(Reader *reader, const char *line, int *names, GomokuSetup *setup,
                              bool *rule_stated)
{
    int number;
    const char *at = line + (*line == '-');
    if (text_take_number(&at, &number) && (!*at || text_take(&at, ','))) {
        *rule_stated |= *at && rule_from_words(at, &setup->board.rule);
    } else if (*names < 2) {
        reader_tag(reader, gomoku_rules.side_names[(*names)++], line);
    }
}

static const char *read_game(Reader *reader, const char *header)
{
    RecordNode *node = reader_begin(reader, &gomoku_rules)->root;
    const char *end = recognise(text_next_line(header), 0);
    end = end ? end : header + strlen(header);
    GomokuSetup setup = gomoku_setup_default();
    int height = 0;
    read_header(header, &setup.board.size, &height);
    if (!reader_allow_length(reader, (size_t)(end - header)) ||
        !stones_allow_size(reader, setup.board.size, height))
        return end;

    const char *moves_end = text_next_line(header);
    int x, y;
    for (const char *line = moves_end; line < end; line = text_next_line(line)) {
        if (read_move(line, &x, &y))
            moves_end = text_next_line(line);
    }
    int names = 0;
    bool rule_stated = false;
    for (const char *at = text_next_line(header); at < end; at = text_next_line(at)) {
        g_autofree char *line = g_strstrip(g_strndup(at, (gsize)(text_line_end(at) - at)));
        bool half_a_move = g_ascii_isdigit(*line) && g_str_has_suffix(line, ",");
        if (!*line)
            continue;
        if (at >= moves_end && !half_a_move) {
            read_trailer_line(reader, line, &names, &setup, &rule_stated);
        } else if (node && read_move(line, &x, &y)) {
            node = reader_add(reader, node, stone_from_top(height, x - 1, y - 1));
        } else if (node) {
            reader_bad_move(reader, node, line, strlen(line),
                            _("A move needs a column and a row, such as 8,8,0."));
            node = NULL;
        }
    }
    stones_set_setup(reader, setup, rule_stated);
    reader_finish_judged(reader, end);
    return end;
}

static void read_psq(Reader *reader, const char *text, size_t length)
{
    for (text = recognise(text, length); *text && !reader->stopped;)
        text = read_game(reader, text);
}

// A name that would be read as a move, a number or a header cannot be written.
static bool can_write_name(const char *name)
{
    return name && *name != '-' && !g_unichar_isdigit(text_peek(text_skip_blanks(name))) &&
           !strpbrk(name, "\r\n") && !recognise(name, 0);
}

static void write_psq(RecordsWriter *writer, const Record *record)
{
    static const char *const rule_names[GOMOKU_RULE_COUNT] = {"Freestyle", "Standard", "Renju",
                                                              "Caro"};
    GomokuBoard board = stones_setup_of(record).board;
    g_string_append_printf(writer->out, "Piskvorky %dx%d, 11:11, 0\n", board.size, board.size);
    g_autoptr(GArray) moves = stones_flatten(writer, record, false);
    for (guint i = 0; i < moves->len; i++) {
        int point = gomoku_move_point(g_array_index(moves, Move, i));
        g_string_append_printf(writer->out, "%d,%d,0\n", gomoku_x(point) + 1,
                               board.size - gomoku_y(point));
    }
    size_t written = 0;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const char *name = record_player(record, side);
        g_string_append_printf(writer->out, "%s\n", can_write_name(name) ? name : "?");
        written += can_write_name(name);
    }
    writer_count_tags(writer, record, written);
    g_string_append_printf(writer->out, "-1\n0,%s\n", rule_names[board.rule]);
}

const RecordsFormat format_psq = {
    .name = "psq",
    .title = N_("Piskvork game (PSQ)"),
    .extensions = (const char *const[]){"psq", NULL},
    .rules = &gomoku_rules,
    .recognise = recognise,
    .read = read_psq,
    .write = write_psq,
};
