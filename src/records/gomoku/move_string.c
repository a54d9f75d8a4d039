// Points in the order played: "h8i9j10", "H8 I9" or "1. h8 2. i9".
#include <string.h>

#include "records/gomoku/stones.h"
#include "records/text.h"
#include "xiangqi/notation.h"

enum { SEARCHED_BYTES = 65536, LARGE_SIZE = 20 };

// A title may start with a point ("A1 tournament"), but hardly with two.
static bool is_move_line(const char *line)
{
    return stones_scan(&line) != MOVE_NONE &&
           (stones_scan(&line) != MOVE_NONE || !*line || *line == '\n');
}

// "h2e2 h9g7" is also four points.
static bool is_xiangqi(const char *line)
{
    for (const char *at = line; *at && *at != '\n' && at - line < SEARCHED_BYTES;) {
        int point = gomoku_move_point(stones_scan(&at));
        if (point == POINT_NONE)
            break;
        if (gomoku_x(point) >= XIANGQI_FILES || gomoku_y(point) + 1 >= XIANGQI_RANKS)
            return false;
    }
    while (!g_unichar_isalpha(text_peek(line)))
        line = g_utf8_next_char(line);
    g_autofree char *first = g_strndup(line, xiangqi_move_length(line));
    XiangqiPosition start;
    xiangqi_fen_parse(XIANGQI_START_FEN, &start, NULL);
    Move readings[XIANGQI_MAX_READINGS];
    const Reason *refusal;
    return g_utf8_strlen(first, -1) > 2 &&
           xiangqi_move_readings(&start, first, readings, &refusal) > 0;
}

// Whether a Xiangqi move that cannot be a point comes first on the line.
static bool is_other_notation(const char *line)
{
    while (*line && *line != '\n' && !g_unichar_isalpha(text_peek(line)))
        line = g_utf8_next_char(line);
    return xiangqi_move_length(line) > 2 && (!is_move_line(line) || is_xiangqi(line));
}

static const char *recognise(const char *text, size_t length)
{
    for (const char *line = text; *line && line - text < SEARCHED_BYTES;
         line = text_next_line(line)) {
        if (is_other_notation(line))
            break;
        if (is_move_line(line))
            return text + length;
    }
    return NULL;
}

static int size_for(const Record *record)
{
    int needed = GOMOKU_DEFAULT_SIZE;
    for (const RecordNode *node = record->root->child; node; node = node->child) {
        int point = gomoku_move_point(node->move);
        needed = MAX(needed, MAX(gomoku_x(point), gomoku_y(point)) + 1);
    }
    return needed > GOMOKU_DEFAULT_SIZE ? MAX(needed, LARGE_SIZE) : needed;
}

// Games are told apart by a line that starts again: with the same first stone, or with "1.".
static bool starts_next_game(const char *line, Move first)
{
    const char *at = line;
    int number;
    if (text_take_number(&at, &number))
        return number == 1 && is_move_line(line);
    return gomoku_move_point(first) != POINT_NONE && stones_scan(&line) == first;
}

static const char *read_game(Reader *reader, const char *start)
{
    const char *at = start;
    Move first = stones_scan(&at);
    // A footer is passed by, but not a bad line among the moves.
    const char *end = text_next_line(start);
    const char *line = end;
    for (; *line && line - start <= RECORDS_MAX_GAME_BYTES && !starts_next_game(line, first);
         line = text_next_line(line)) {
        at = line;
        stones_scan(&at);
        if (at > text_skip_blanks(line) || g_ascii_isdigit(line[g_ascii_isalpha(*line)]))
            end = text_next_line(line);
    }
    Record *record = reader_begin(reader, &gomoku_rules);
    if (!reader_allow_length(reader, (size_t)(line - start)))
        return line;
    stones_add_text(reader, record->root, start, end);
    GomokuSetup setup = gomoku_setup_default();
    setup.board.size = size_for(record);
    stones_set_setup(reader, setup, false);
    reader_finish_judged(reader, line);
    return line;
}

static void read_move_string(Reader *reader, const char *text, size_t length)
{
    while (*text && !is_move_line(text))
        text = text_next_line(text);
    while (*text && !reader->stopped)
        text = read_game(reader, text);
}

static void write_move_string(RecordsWriter *writer, const Record *record)
{
    g_autoptr(GArray) moves = stones_flatten(writer, record, true);
    for (guint i = 0; i < moves->len; i++) {
        char text[MOVE_TEXT_SIZE];
        gomoku_move_format(g_array_index(moves, Move, i), text);
        g_string_append(writer->out, text);
    }
    if (moves->len > 0 && is_xiangqi(writer->out->str))
        g_string_insert_c(writer->out, strlen("h2"), ' ');
    g_string_append_c(writer->out, '\n');
    GomokuBoard board = stones_setup_of(record).board;
    if (board.rule != GOMOKU_FREESTYLE || board.size != size_for(record))
        writer->losses |= RECORDS_LOSS_RULES;
    writer_count_tags(writer, record, 0);
}

const RecordsFormat format_move_string = {
    .name = "moves",
    .title = N_("Gomoku moves as text"),
    .extensions = (const char *const[]){"txt", NULL},
    .rules = &gomoku_rules,
    .recognise = recognise,
    .read = read_move_string,
    .write = write_move_string,
};
