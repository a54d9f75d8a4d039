// Reads SGF games.
#include "records/gomoku/sgf.h"

#include <string.h>

#include "records/text.h"
#include "tabletop/endings.h"

enum { GAME_GO = 1, GAME_GOMOKU = 4, GAME_MISNUMBERED = 5, GO_SIZE = 19 };

const char *const sgf_tags[][2] = {
    {"GN", "Title"},     {"EV", "Event"},     {"RO", "Round"},     {"DT", "Date"},
    {"PC", "Site"},      {"PB", "Black"},     {"PW", "White"},     {"BR", "BlackRank"},
    {"WR", "WhiteRank"}, {"BT", "BlackTeam"}, {"WT", "WhiteTeam"}, {"ON", "Opening"},
    {"AN", "Annotator"}, {"US", "Author"},    {"SO", "Source"},    {"CP", "Copyright"},
    {NULL, NULL},
};

// The main line, or a variation that is still open.
typedef struct {
    RecordNode *node;
    Side to_move;
    bool broken;
} Line;

typedef struct {
    Reader *reader;
    GomokuSetup setup;
    bool rule_stated, turn_stated;
    Line line;
    GArray *outer_lines;
    GString *notes; // Of the SGF node being read, whose move may come after them.
} Builder;

static bool is(const SgfItem *item, const char *id)
{
    return item->kind == SGF_VALUE && g_str_equal(item->id, id);
}

static const char *recognise(const char *text, size_t length)
{
    return sgf_find_game(text);
}

// Size and kind of game come first, wherever the file has them.
static bool read_board(Reader *reader, const GArray *items, int *size)
{
    int game = GAME_GO;
    int height = *size;
    bool komi = false;
    for (guint i = 0; i < items->len; i++) {
        const SgfItem *item = &g_array_index(items, SgfItem, i);
        const char *at = item->value;
        if (is(item, "GM")) {
            text_take_number(&at, &game);
        } else if (is(item, "KM")) {
            komi = g_ascii_strtod(at, NULL) != 0;
        } else if (is(item, "SZ")) {
            *size = 0;
            text_take_number(&at, size);
            height = *size;
            if (text_take(&at, ':'))
                text_take_number(&at, &height);
        }
    }
    // Go editors save Gomoku as Go, so only komi on Go's own board tells them apart.
    if (game == GAME_GO ? komi && *size == GO_SIZE
                        : game != GAME_GOMOKU && game != GAME_MISNUMBERED) {
        reader_refuse(reader, _("This SGF record is of another game than Gomoku."));
        return false;
    }
    return stones_allow_size(reader, *size, height);
}

// The point of two letters; POINT_NONE if they are not, or it is off the board.
static int point_of(const char *letters, int size)
{
    if (!g_ascii_isalpha(letters[0]) || !g_ascii_isalpha(letters[1]))
        return POINT_NONE;
    int x = g_ascii_tolower(letters[0]) - 'a';
    int y = size - 1 - (g_ascii_tolower(letters[1]) - 'a');
    return gomoku_on_board(size, x, y) ? gomoku_point(x, y) : POINT_NONE;
}

static void end_node(Builder *builder)
{
    if (builder->notes->len > 0 && !builder->line.broken)
        reader_comment(builder->reader, builder->line.node, builder->notes->str);
    g_string_truncate(builder->notes, 0);
}

static void break_line(Builder *builder, const SgfItem *item, const char *cause)
{
    g_autofree char *text = g_strdup_printf("%s[%s]", item->id, item->value);
    reader_bad_move(builder->reader, builder->line.node, text, strlen(text), cause);
    builder->line.broken = true;
}

static void take_move(Builder *builder, const SgfItem *item, Side side)
{
    g_autofree char *letters = g_strstrip(g_strdup(item->value));
    int size = builder->setup.board.size;
    Move pass = gomoku_move(GOMOKU_MOVE_PASS, 0);
    bool passes = !*letters || (size <= GO_SIZE && g_ascii_strcasecmp(letters, "tt") == 0);
    int point = strlen(letters) == 2 ? point_of(letters, size) : POINT_NONE;
    if (!passes && point == POINT_NONE) {
        break_line(builder, item, _(gomoku_off_board.text));
        return;
    }
    Line *line = &builder->line;
    if (builder->reader->record->move_count == 0 && !builder->turn_stated)
        builder->setup.to_move = side;
    if (line->node->ply == 0)
        line->to_move = builder->setup.to_move;
    // Two stones of one colour in a row mean that the other passed.
    if (side != line->to_move)
        line->node = reader_add(builder->reader, line->node, pass);
    line->node = reader_add(builder->reader, line->node, passes ? pass : gomoku_stone_move(point));
    line->to_move = side_other(side);
}

static void take_opening_move(Builder *builder, const SgfItem *item)
{
    Move move = gomoku_move_parse(item->value);
    if (gomoku_move_kind(move) > GOMOKU_MOVE_PASS)
        builder->line.node = reader_add(builder->reader, builder->line.node, move);
    else
        break_line(builder, item, _(gomoku_unreadable.text));
}

// A point, or a rectangle as "aa:cc".
static void take_stones(Builder *builder, const SgfItem *item, Stone stone)
{
    GomokuBoard *board = &builder->setup.board;
    g_autofree char *letters = g_strstrip(g_strdup(item->value));
    size_t length = strlen(letters);
    if (length == 0)
        return;
    int first = point_of(letters, board->size);
    int last = length == 2 ? first : length == 5 ? point_of(letters + 3, board->size) : POINT_NONE;
    if (first == POINT_NONE || last == POINT_NONE) {
        break_line(builder, item, _(gomoku_off_board.text));
    } else if (builder->reader->record->move_count > 0) {
        break_line(builder, item, _("Stones can be set up only before the first move."));
    } else {
        for (int x = MIN(gomoku_x(first), gomoku_x(last));
             x <= MAX(gomoku_x(first), gomoku_x(last)); x++) {
            for (int y = MIN(gomoku_y(first), gomoku_y(last));
                 y <= MAX(gomoku_y(first), gomoku_y(last)); y++)
                board->stones[gomoku_point(x, y)] = (uint8_t)stone;
        }
    }
}

// A label on the board is kept as a line of the comment: "i8: A".
static void take_label(Builder *builder, const char *value)
{
    int point = point_of(value, builder->setup.board.size);
    if (point == POINT_NONE || value[2] != ':')
        return;
    char name[GOMOKU_POINT_TEXT_SIZE];
    gomoku_point_format(point, name);
    g_string_append_printf(builder->notes, "%s: %s\n", name, value + 3);
}

static void take_result(Reader *reader, const char *value)
{
    static const char *const draws[] = {"0", "DRAW", "D", "JIGO", "和棋", "和", NULL};
    g_autofree char *word = g_strstrip(g_ascii_strup(value, -1));
    Record *record = reader->record;
    if (g_str_has_prefix(word, "B+") || g_str_equal(word, "黑胜") || g_str_equal(word, "黑勝"))
        record->result = RESULT_FIRST_WINS;
    else if (g_str_has_prefix(word, "W+") || g_str_equal(word, "白胜") || g_str_equal(word, "白勝"))
        record->result = RESULT_SECOND_WINS;
    else if (g_strv_contains(draws, word))
        record->result = RESULT_DRAW;
    else if (!result_parse(word, &record->result))
        reader_tag(reader, "ResultText", value);
    if (strstr(word, "+R"))
        record_set_result(record, record->result, ending_resignation.code);
    else if (strstr(word, "+T"))
        record_set_result(record, record->result, ending_time.code);
}

static void take_detail(Builder *builder, const SgfItem *item)
{
    Reader *reader = builder->reader;
    GomokuRule plain;
    if (is(item, "RE")) {
        take_result(reader, item->value);
    } else if (is(item, "RU")) {
        builder->rule_stated = rule_from_words(item->value, &builder->setup.board.rule);
        g_autofree char *name = g_ascii_strdown(item->value, -1);
        if (!gomoku_rule_parse(name, &plain) && !g_ascii_isdigit(*name))
            reader_tag(reader, "Rules", item->value);
    } else if (is(item, "PL") && reader->record->move_count == 0) {
        builder->turn_stated = true;
        builder->setup.to_move = strpbrk(item->value, "Ww2") ? SIDE_SECOND : SIDE_FIRST;
    } else if (is(item, "XO")) {
        gomoku_opening_parse(item->value, &builder->setup.opening);
    } else if (is(item, "XE")) {
        record_set_result(reader->record, reader->record->result, item->value);
    } else if (is(item, "XT") && strchr(item->value, ':')) {
        g_auto(GStrv) parts = g_strsplit(item->value, ":", 2);
        reader_tag(reader, parts[0], parts[1]);
    }
    for (size_t i = 0; sgf_tags[i][0]; i++) {
        if (is(item, sgf_tags[i][0]))
            reader_tag(reader, sgf_tags[i][1], item->value);
    }
}

static void take_value(Builder *builder, const SgfItem *item, bool *node_has_move)
{
    if (is(item, "B") || is(item, "W") || is(item, "XM")) {
        // Some programs leave out the semicolons, and put the first move among the details.
        if (*node_has_move)
            end_node(builder);
        *node_has_move = true;
        if (is(item, "XM"))
            take_opening_move(builder, item);
        else
            take_move(builder, item, is(item, "B") ? SIDE_FIRST : SIDE_SECOND);
    } else if (is(item, "AB") || is(item, "AW") || is(item, "AE")) {
        take_stones(builder, item,
                    is(item, "AB")   ? STONE_BLACK
                    : is(item, "AW") ? STONE_WHITE
                                     : STONE_NONE);
    } else if (is(item, "C") || is(item, "N")) {
        g_string_append_printf(builder->notes, "%s\n", item->value);
    } else if (is(item, "GC")) {
        reader_comment(builder->reader, builder->reader->record->root, item->value);
    } else if (is(item, "LB")) {
        take_label(builder, item->value);
    } else {
        *node_has_move |= is(item, "GM") || is(item, "SZ");
        take_detail(builder, item);
    }
}

static void take_items(Builder *builder, const GArray *items)
{
    GArray *outer = builder->outer_lines;
    bool node_has_move = false;
    for (guint i = 0; i < items->len && !builder->reader->stopped; i++) {
        const SgfItem *item = &g_array_index(items, SgfItem, i);
        if (item->kind == SGF_VALUE) {
            if (!builder->line.broken)
                take_value(builder, item, &node_has_move);
            continue;
        }
        end_node(builder);
        node_has_move = false;
        if (item->kind == SGF_OPEN && reader_allow_nesting(builder->reader, outer->len)) {
            g_array_append_val(outer, builder->line);
        } else if (item->kind == SGF_CLOSE) {
            builder->line = g_array_index(outer, Line, outer->len - 1);
            g_array_set_size(outer, outer->len - 1);
        }
    }
    end_node(builder);
}

// Returns where the game ends, or NULL if the text ends first.
static const char *read_game(Reader *reader, const char *start)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(SgfItem));
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    const char *at = sgf_scan_game(start, items, strings);
    const char *end = at ? at : reader->start + reader->length;

    g_autoptr(GArray) outer_lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_autoptr(GString) notes = g_string_new(NULL);
    Builder builder = {
        .reader = reader,
        .setup = gomoku_setup_default(),
        .line = {.node = reader_begin(reader, &gomoku_rules)->root},
        .outer_lines = outer_lines,
        .notes = notes,
    };
    if (!reader_allow_length(reader,
                             items->len > SGF_MAX_ITEMS ? SIZE_MAX : (size_t)(end - start)) ||
        !read_board(reader, items, &builder.setup.board.size))
        return at;
    take_items(&builder, items);
    if (!at)
        reader_cut_short(reader);
    stones_set_setup(reader, builder.setup, builder.rule_stated);
    reader_finish(reader, end);
    return at;
}

static void read_sgf(Reader *reader, const char *text, size_t length)
{
    while (text && !reader->stopped && (text = sgf_find_game(text)))
        text = read_game(reader, text);
}

const RecordsFormat format_sgf = {
    .name = "sgf",
    .title = N_("Gomoku games (SGF)"),
    .extensions = (const char *const[]){"sgf", NULL},
    .rules = &gomoku_rules,
    .many_games = true,
    .recognise = recognise,
    .read = read_sgf,
    .write = sgf_write,
};
