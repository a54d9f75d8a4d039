// The UBB code of the DhtmlXQ web board. A point is two digits, counted from the top left.
// "move_P_N_B" is branch B, which leaves branch P at ply N; "commentB_N" is on its ply N.
#include <string.h>

#include "records/text.h"
#include "records/writer.h"
#include "records/xiangqi/start.h"

#define FIELD_MARK "[DhtmlXQ_"

enum { POINT_DIGITS = 2, MOVE_DIGITS = 4 };

static const char *const tag_fields[][2] = {
    {"title", "Title"},
    {"event", "Event"},
    {"date", "Date"},
    {"place", "Site"},
    {"round", "Round"},
    {"group", "Section"},
    {"table", "Board"},
    {"red", "Red"},
    {"redteam", "RedTeam"},
    {"redrating", "RedElo"},
    {"redtime", "RedTime"},
    {"black", "Black"},
    {"blackteam", "BlackTeam"},
    {"blackrating", "BlackElo"},
    {"blacktime", "BlackTime"},
    {"open", "Opening"},
    {"timerule", "TimeControl"},
    {"remark", "Annotator"},
    {"author", "Author"},
};

// A line of moves or a comment.
typedef struct {
    int branch, ply, parent;
    char *text;
} Part;

typedef struct {
    GArray *lines, *comments; // Of Part.
    char *roster;
    bool black_first;
} Fields;

static const char *recognise(const char *text, size_t length)
{
    return text_find(text, FIELD_MARK);
}

// Decodes the HTML entity at `at`, and returns its length; or 0.
static size_t read_entity(const char *at, GString *out)
{
    static const char *const named[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&nbsp;", " "}};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (strncmp(at, named[i][0], strlen(named[i][0])) == 0) {
            g_string_append(out, named[i][1]);
            return strlen(named[i][0]);
        }
    }
    const char *end = at + 1;
    int code;
    if (!text_take(&end, '#') || !text_take_number(&end, &code) || !text_take(&end, ';') ||
        code == 0 || !g_unichar_validate((gunichar)code))
        return 0;
    g_string_append_unichar(out, (gunichar)code);
    return (size_t)(end - at);
}

static char *unescape(const char *at, const char *end)
{
    GString *text = g_string_new(NULL);
    while (at < end) {
        size_t entity = *at == '&' ? read_entity(at, text) : 0;
        bool line_break = at[0] == '|' && at[1] == '|';
        if (entity == 0)
            g_string_append_c(text, line_break ? '\n' : *at);
        at += entity ? entity : line_break ? 2 : 1;
    }
    return g_string_free(text, FALSE);
}

// The numbers of a name such as "move_0_5_1", after its prefix. Returns how many there are.
static int name_numbers(const char *name, const char *prefix, int numbers[3])
{
    if (!g_str_has_prefix(name, prefix))
        return 0;
    const char *at = name + strlen(prefix);
    int count = 0;
    while (count < 3 && text_take_number(&at, &numbers[count])) {
        count++;
        text_take(&at, '_');
    }
    return *at ? 0 : count;
}

static void add_part(GArray *parts, Part part, const char *text)
{
    part.text = g_strdup(text);
    g_array_append_val(parts, part);
}

static void take_field(Reader *reader, Fields *fields, const char *name, const char *value)
{
    int numbers[3];
    Result result;
    if (g_str_equal(name, "movelist")) {
        add_part(fields->lines, (Part){.ply = 1}, value);
    } else if (name_numbers(name, "move_", numbers) == 3) {
        add_part(fields->lines, (Part){numbers[2], numbers[1], numbers[0], NULL}, value);
    } else if (name_numbers(name, "comment", numbers) == 1) {
        add_part(fields->comments, (Part){.ply = numbers[0]}, value);
    } else if (name_numbers(name, "comment", numbers) == 2) {
        add_part(fields->comments, (Part){.branch = numbers[0], .ply = numbers[1]}, value);
    } else if (g_str_equal(name, "binit") && *value) {
        g_free(fields->roster);
        fields->roster = g_strdup(value);
    } else if (g_str_equal(name, "firstnum")) {
        fields->black_first = g_str_equal(value, "1");
    } else if (g_str_equal(name, "result") && result_from_words(value, &result)) {
        record_set_result(reader->record, result, NULL);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(tag_fields); i++) {
        if (g_str_equal(name, tag_fields[i][0]))
            reader_tag(reader, tag_fields[i][1], value);
    }
}

// The next "[DhtmlXQ" or "[/DhtmlXQ", or the end of the text.
static const char *next_bracket(const char *at)
{
    for (; *at; at++) {
        if (*at == '[' && g_ascii_strncasecmp(at + 1 + (at[1] == '/'), "DhtmlXQ", 7) == 0)
            break;
    }
    return at;
}

// Takes fields up to the bracket that closes the game or opens another, and returns its place;
// or NULL, having dropped the game.
static const char *read_fields(Reader *reader, Fields *fields, const char *at)
{
    for (const char *start = at; *at;) {
        bool closing = at[1] == '/';
        if (at[strlen(FIELD_MARK) - 1 + closing] != '_')
            break;
        const char *name = at + strlen(FIELD_MARK) + closing;
        at = next_bracket(name);
        if (!reader_allow_length(reader, (size_t)(at - start)))
            return NULL;
        const char *value = memchr(name, ']', (size_t)(at - name));
        if (closing || !value)
            continue;
        if (!*at)
            reader_cut_short(reader);
        g_autofree char *lower = g_ascii_strdown(name, value - name);
        g_autofree char *text = unescape(value + 1, at);
        take_field(reader, fields, lower, g_strstrip(text));
    }
    return at;
}

// Drops blanks and line breaks, and makes full-width digits plain.
static char *digits_of(const char *text)
{
    GString *digits = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        if (text_peek(text) > ' ')
            g_string_append_c(digits, text_peek(text) < 0x80 ? (char)text_peek(text) : '?');
    }
    return g_string_free(digits, FALSE);
}

static int point_of(const char *digits)
{
    int file = digits[0] - '0';
    int rank = XIANGQI_RANKS - 1 - (digits[1] - '0');
    return xiangqi_on_board(file, rank) ? xiangqi_point(file, rank) : POINT_NONE;
}

static bool read_start(const Fields *fields, XiangqiPosition *start)
{
    if (!fields->roster)
        return xiangqi_fen_parse(XIANGQI_START_FEN, start, NULL);
    g_autofree char *digits = digits_of(fields->roster);
    size_t length = strspn(digits, "0123456789");
    if (digits[length] || length != (size_t)ROSTER_SIZE * POINT_DIGITS)
        return false;
    int roster[ROSTER_SIZE];
    for (int slot = 0; slot < ROSTER_SIZE; slot++)
        roster[slot] = point_of(digits + slot * POINT_DIGITS);
    return roster_to_position(roster, start);
}

// `ends` has the last node of each branch, by its number.
static RecordNode *node_at(GHashTable *ends, int branch, int ply)
{
    RecordNode *node = g_hash_table_lookup(ends, &branch);
    while (node && (gint64)node->ply > ply)
        node = node->parent;
    return node && (gint64)node->ply == ply ? node : NULL;
}

static RecordNode *add_line(Reader *reader, RecordNode *node, const char *text)
{
    g_autofree char *digits = digits_of(text);
    const char *at = digits;
    size_t left = strlen(digits);
    for (; left >= MOVE_DIGITS && !reader->stopped; at += MOVE_DIGITS, left -= MOVE_DIGITS)
        node = reader_add(reader, node, move_between(point_of(at), point_of(at + POINT_DIGITS)));
    if (left > 0)
        reader_bad_move(reader, node, at, left, _("A move needs four digits."));
    return node;
}

static int by_branch(const void *a, const void *b)
{
    return ((const Part *)a)->branch - ((const Part *)b)->branch;
}

static void build_tree(Reader *reader, const Fields *fields)
{
    static int main_line = 0;
    g_autoptr(GHashTable) ends = g_hash_table_new(g_int_hash, g_int_equal);
    g_hash_table_insert(ends, &main_line, reader->record->root);
    g_array_sort(fields->lines, by_branch);
    for (guint i = 0; i < fields->lines->len; i++) {
        Part *line = &g_array_index(fields->lines, Part, i);
        RecordNode *fork = node_at(ends, line->parent, line->ply - 1);
        if (fork)
            g_hash_table_insert(ends, &line->branch, add_line(reader, fork, line->text));
        else
            reader_problem(reader, _("Variation %d starts from a move that is not there."),
                           line->branch);
    }
    for (guint i = 0; i < fields->comments->len; i++) {
        const Part *comment = &g_array_index(fields->comments, Part, i);
        RecordNode *node = node_at(ends, comment->branch, comment->ply);
        // A comment on a move that is not there is kept on the end of its line.
        if (!node)
            node = g_hash_table_lookup(ends, &comment->branch);
        reader_comment(reader, node ? node : reader->record->root, comment->text);
    }
}

static void clear_part(void *part)
{
    g_free(((Part *)part)->text);
}

static const char *read_game(Reader *reader, const char *at)
{
    Record *record = reader_begin(reader, &xiangqi_rules);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Part));
    g_autoptr(GArray) comments = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(lines, clear_part);
    g_array_set_clear_func(comments, clear_part);
    Fields fields = {.lines = lines, .comments = comments};
    at = read_fields(reader, &fields, at);
    XiangqiPosition start;
    if (at && read_start(&fields, &start)) {
        build_tree(reader, &fields);
        start.to_move = fields.black_first ? SIDE_SECOND : SIDE_FIRST;
        start_set_by_first_move(record, start);
        reader_finish(reader, at);
    } else if (at) {
        reader_refuse(reader, _("The starting position must give 32 different points."));
    }
    g_free(fields.roster);
    return at;
}

static void read_dhtmlxq(Reader *reader, const char *text, size_t length)
{
    while (!reader->stopped && (text = text_find(text, FIELD_MARK)))
        text = read_game(reader, text);
}

static void write_field(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, FIELD_MARK "%s]", name);
    for (const char *at = value; *at; at++) {
        if (*at == '\n')
            g_string_append(out, "||");
        else if (strchr("&<>[|", *at))
            g_string_append_printf(out, "&#%d;", *at);
        else
            g_string_append_c(out, *at);
    }
    g_string_append_printf(out, "[/DhtmlXQ_%s]\n", name);
}

static void append_point(GString *out, int point)
{
    if (point == POINT_NONE)
        g_string_append(out, "99");
    else
        g_string_append_printf(out, "%d%d", xiangqi_file(point),
                               XIANGQI_RANKS - 1 - xiangqi_rank(point));
}

static void write_tree(GString *out, const Record *record)
{
    // The branch that the walk is on at each ply.
    g_autoptr(GArray) branches = g_array_new(FALSE, TRUE, sizeof(int));
    int last_branch = 0;
    for (const RecordNode *node = record->root; node; node = record_next(node)) {
        g_array_set_size(branches, node->ply + 1);
        int *branch = &g_array_index(branches, int, node->ply);
        bool forks = node->parent && node->parent->child != node;
        *branch = forks ? ++last_branch : node->parent ? branch[-1] : 0;
        if (forks || !node->parent) {
            g_autoptr(GString) moves = g_string_new(NULL);
            for (const RecordNode *step = forks ? node : node->child; step; step = step->child) {
                append_point(moves, xiangqi_move_from(step->move));
                append_point(moves, xiangqi_move_to(step->move));
            }
            g_autofree char *name =
                forks ? g_strdup_printf("move_%d_%u_%d", branch[-1], node->ply, *branch)
                      : g_strdup("movelist");
            write_field(out, name, moves->str);
        }
        if (node->comment) {
            g_autofree char *name = *branch ? g_strdup_printf("comment%d_%u", *branch, node->ply)
                                            : g_strdup_printf("comment%u", node->ply);
            write_field(out, name, node->comment);
        }
    }
}

static void write_dhtmlxq(RecordsWriter *writer, const Record *record)
{
    static const char *const results[] = {"未知", "红胜", "黑胜", "和棋"};
    static const char *const traditional_results[] = {"未知", "紅勝", "黑勝", "和棋"};
    GString *out = writer->out;
    g_string_append(out, "[DhtmlXQ]\n");
    size_t written = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(tag_fields); i++) {
        const char *value = record_tag(record, tag_fields[i][1]);
        if (value)
            write_field(out, tag_fields[i][0], value);
        written += value != NULL;
    }
    writer_count_tags(writer, record, written);
    bool traditional = writer->notation == NOTATION_CHINESE_TRADITIONAL;
    write_field(out, "result", (traditional ? traditional_results : results)[record->result]);

    int roster[ROSTER_SIZE];
    Side to_move = roster_from_record(writer, record, roster);
    g_autoptr(GString) digits = g_string_new(NULL);
    for (int slot = 0; slot < ROSTER_SIZE; slot++)
        append_point(digits, roster[slot]);
    write_field(out, "binit", digits->str);
    write_field(out, "firstnum", to_move == SIDE_SECOND ? "1" : "0");
    write_tree(out, record);
    g_string_append(out, "[/DhtmlXQ]\n");
}

const RecordsFormat format_dhtmlxq = {
    .name = "dhtmlxq",
    .title = N_("DhtmlXQ code (UBB)"),
    .extensions = (const char *const[]){"ubb", "dhtmlxq", NULL},
    .rules = &xiangqi_rules,
    .many_games = true,
    .recognise = recognise,
    .read = read_dhtmlxq,
    .write = write_dhtmlxq,
};
