// Yixin-Board's saved positions: the height, the width and the number of moves, each on its own
// line, then "row column" for each move, counted from 0 at the top left.
#include "records/gomoku/stones.h"
#include "records/text.h"

enum { SMALLEST_SIZE = 5, LARGEST_SIZE = 64, TITLE_LINES = 8 };

// Reads the next line that is not blank, which must hold exactly `count` numbers.
static bool read_numbers(const char **at, int *numbers, int count)
{
    while (text_take(at, '\n'))
        continue;
    const char *next = *at;
    for (int i = 0; i < count; i++) {
        if (!text_take_number(&next, &numbers[i]))
            return false;
    }
    if (text_skip_blanks(next) != text_line_end(next))
        return false;
    *at = next;
    return true;
}

static bool read_header(const char **at, int *height, int *width, int *count)
{
    return read_numbers(at, height, 1) && read_numbers(at, width, 1) &&
           read_numbers(at, count, 1) && MIN(*height, *width) >= SMALLEST_SIZE &&
           MAX(*height, *width) <= LARGEST_SIZE && *count <= *height * *width;
}

static const char *recognise(const char *text, size_t length)
{
    for (int line = 0; line < TITLE_LINES; line++, text = text_next_line(text)) {
        const char *at = text;
        int height, width, count, move[2];
        if (read_header(&at, &height, &width, &count) && (read_numbers(&at, move, 2) || !*at))
            return text;
    }
    return NULL;
}

static void read_sav(Reader *reader, const char *text, size_t length)
{
    RecordNode *node = reader_begin(reader, &gomoku_rules)->root;
    const char *at = recognise(text, length);
    GomokuSetup setup = gomoku_setup_default();
    int height = 0, count = 0, move[2];
    read_header(&at, &height, &setup.board.size, &count);
    if (!stones_allow_size(reader, setup.board.size, height))
        return;
    while (!reader->stopped && read_numbers(&at, move, 2))
        node = reader_add(reader, node, stone_from_top(height, move[1], move[0]));
    if ((int)node->ply < count && *at)
        reader_bad_move(reader, node, at, (size_t)(text_line_end(at) - at),
                        _("A move needs a row and a column, such as 7 7."));
    else if ((int)node->ply != count)
        reader_problem(reader, _("The number of moves is given as %d, but is %u."), count,
                       node->ply);
    stones_set_setup(reader, setup, false);
    reader_finish_judged(reader, text + length);
}

const RecordsFormat format_sav = {
    .name = "sav",
    .title = N_("Yixin position (SAV)"),
    .extensions = (const char *const[]){"sav", NULL},
    .rules = &gomoku_rules,
    .recognise = recognise,
    .read = read_sav,
};
