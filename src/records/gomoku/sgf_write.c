// Writes SGF.
#include <string.h>

#include "records/gomoku/sgf.h"
#include "tabletop/endings.h"

enum { LINE_BYTES = 72 };

static void write_value(GString *out, const char *id, const char *value)
{
    g_string_append_printf(out, "%s[", id);
    for (; *value; value++) {
        if (*value == ']' || *value == '\\')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *value);
    }
    g_string_append_c(out, ']');
}

static void write_point(GString *out, const char *id, int point, int size)
{
    g_string_append_printf(out, "%s[%c%c]", id, 'a' + gomoku_x(point),
                           'a' + size - 1 - gomoku_y(point));
}

static void write_setup(GString *out, const GomokuSetup *setup)
{
    const GomokuBoard *board = &setup->board;
    g_string_append_printf(out, "SZ[%d]RU[%s]", board->size, gomoku_rule_name(board->rule));
    if (setup->opening != GOMOKU_OPENING_FREE)
        write_value(out, "XO", gomoku_opening_name(setup->opening));
    bool any = false;
    for (Stone stone = STONE_BLACK; stone <= STONE_WHITE; stone++) {
        const char *id = stone == STONE_BLACK ? "AB" : "AW";
        for (int point = 0; point < GOMOKU_POINTS; point++) {
            if (board->stones[point] == stone) {
                write_point(out, id, point, board->size);
                id = "";
                any = true;
            }
        }
    }
    if (any || setup->to_move == SIDE_SECOND)
        write_value(out, "PL", setup->to_move == SIDE_FIRST ? "B" : "W");
}

static void write_tag(GString *out, const RecordTag *tag)
{
    g_string_append_c(out, '\n');
    for (size_t i = 0; sgf_tags[i][0]; i++) {
        if (g_str_equal(tag->name, sgf_tags[i][1])) {
            g_autofree char *value = g_strdup(tag->value);
            // SGF's dates have hyphens, and leave out what is not known.
            if (g_str_equal(tag->name, "Date") &&
                g_regex_match_simple("^\\d{4}\\.(\\d\\d\\.\\d\\d|\\d\\d\\.\\?\\?|\\?\\?\\.\\?\\?)$",
                                     value, 0, 0)) {
                size_t known = strcspn(g_strdelimit(value, ".", '-'), "?");
                value[value[known] ? known - 1 : known] = '\0';
            }
            write_value(out, sgf_tags[i][0], value);
            return;
        }
    }
    g_autofree char *name = g_strdelimit(g_strdup(tag->name), ":", '_');
    g_autofree char *both = g_strconcat(name, ":", tag->value, NULL);
    write_value(out, "XT", both);
}

static void write_result(GString *out, const Record *record)
{
    bool won = record->result == RESULT_FIRST_WINS || record->result == RESULT_SECOND_WINS;
    const char *how = g_strcmp0(record->reason, ending_resignation.code) == 0 ? "R"
                      : g_strcmp0(record->reason, ending_time.code) == 0      ? "T"
                                                                              : "";
    if (won)
        g_string_append_printf(out, "RE[%c+%s]", record->result == RESULT_FIRST_WINS ? 'B' : 'W',
                               how);
    else if (record->result == RESULT_DRAW)
        write_value(out, "RE", "0");
    if (record->reason && !(won && *how))
        write_value(out, "XE", record->reason);
}

// Returns the side that moves next.
static Side write_move(GString *out, Move move, Side side, int size)
{
    const char *id = side == SIDE_FIRST ? "B" : "W";
    g_string_append_c(out, ';');
    if (gomoku_move_kind(move) == GOMOKU_MOVE_STONE) {
        write_point(out, id, gomoku_move_point(move), size);
    } else if (gomoku_move_kind(move) == GOMOKU_MOVE_PASS) {
        write_value(out, id, "");
    } else {
        char text[MOVE_TEXT_SIZE];
        gomoku_move_format(move, text);
        write_value(out, "XM", text);
        return side;
    }
    return side_other(side);
}

static bool is_branch(const RecordNode *node)
{
    return node->parent && node->parent->child->sibling;
}

static void write_tree(GString *out, const Record *record, const GomokuSetup *setup)
{
    // The side to move after each ply of the line that the walk is on.
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(Side));
    g_array_append_val(sides, setup->to_move);
    size_t line_start = 0;
    for (const RecordNode *node = record->root->child; node; node = record_next(node)) {
        if (is_branch(node) || out->len - line_start > LINE_BYTES || node->ply == 1) {
            g_string_append(out, is_branch(node) ? "\n(" : "\n");
            line_start = out->len;
        }
        g_array_set_size(sides, node->ply + 1);
        Side *side = &g_array_index(sides, Side, node->ply);
        *side = write_move(out, node->move, side[-1], setup->board.size);
        if (node->comment)
            write_value(out, "C", node->comment);
        for (const RecordNode *ended = node->child ? NULL : node; ended;
             ended = ended->sibling ? NULL : ended->parent) {
            if (is_branch(ended))
                g_string_append_c(out, ')');
        }
    }
}

void sgf_write(RecordsWriter *writer, const Record *record)
{
    GString *out = writer->out;
    GomokuSetup setup = stones_setup_of(record);
    g_string_append(out, "(;GM[4]FF[4]");
    write_value(out, "CA", writer->encoding ? writer->encoding : "UTF-8");
    write_value(out, "AP", "Teahouse:" TEAHOUSE_VERSION);
    write_setup(out, &setup);
    write_result(out, record);
    for (size_t i = 0; i < record->tag_count; i++)
        write_tag(out, &record->tags[i]);
    if (record->root->comment)
        write_value(out, "C", record->root->comment);
    write_tree(out, record, &setup);
    g_string_append(out, ")\n");
}
