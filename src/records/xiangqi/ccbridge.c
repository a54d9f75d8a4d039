// CCBridge's binary files: CBR is one record, and CBL a library of them. Text is UTF-16.
#include <string.h>

#include "records/encoding.h"
#include "records/xiangqi/start.h"

static const char record_magic[] = "CCBridge Record";
static const char library_magic[] = "CCBridgeLibrary";

enum {
    RESULT_AT = 2076,
    TURN_AT = 2112,
    BOARD_AT = 2120,
    STEPS_AT = 2214,

    STEP_SIZE = 4,
    NO_CHILD = 1,
    HAS_SIBLING = 2,
    HAS_COMMENT = 4,
};

static const struct {
    const char *tag;
    size_t offset, size;
} fields[] = {
    {"Title", 180, 128},     {"Event", 692, 64},    {"Round", 756, 64},  {"Section", 820, 32},
    {"Board", 852, 32},      {"Date", 884, 64},     {"Site", 948, 64},   {"TimeControl", 1012, 64},
    {"Red", 1076, 64},       {"RedTeam", 1140, 64}, {"Black", 1300, 64}, {"BlackTeam", 1364, 64},
    {"Annotator", 1652, 64}, {"Author", 1780, 64},
};

static const char *starting_with(const char *magic, const char *data, size_t length)
{
    return length > strlen(magic) && memcmp(data, magic, strlen(magic) + 1) == 0 ? data : NULL;
}

static const char *recognise_record(const char *data, size_t length)
{
    return starting_with(record_magic, data, length);
}

static const char *recognise_library(const char *data, size_t length)
{
    return starting_with(library_magic, data, length);
}

// Points are counted by rows from Black's back rank.
static int point_of(guchar code)
{
    if (code >= XIANGQI_POINTS)
        return POINT_NONE;
    return xiangqi_point(code % XIANGQI_FILES, XIANGQI_RANKS - 1 - code / XIANGQI_FILES);
}

static bool read_start(const char *data, XiangqiPosition *start)
{
    static const char *const letters[] = {"RNBAKCP", "rnbakcp"};
    *start = (XiangqiPosition){.to_move = data[TURN_AT] == 2 ? SIDE_SECOND : SIDE_FIRST,
                               .move_number = 1};
    for (int code = 0; code < XIANGQI_POINTS; code++) {
        unsigned side = (guchar)data[BOARD_AT + code] / 16;
        unsigned kind = (guchar)data[BOARD_AT + code] % 16;
        if (side == 0 && kind == 0)
            continue;
        if (side < 1 || side > 2 || kind < 1 || kind > strlen(letters[0]))
            return false;
        start->board[point_of(code)] = piece_from_letter(letters[side - 1][kind - 1]);
    }
    return true;
}

// False if the steps are cut short.
static bool read_steps(Reader *reader, const char *first, const char *end)
{
    g_autoptr(GPtrArray) forks = g_ptr_array_new();
    Preorder walk = {reader->record->root, forks};
    const char *at = first;
    while (walk.parent) {
        if (end - at < STEP_SIZE)
            return false;
        guchar flags = (guchar)at[0];
        Move move = at == first ? MOVE_NONE : move_between(point_of(at[2]), point_of(at[3]));
        RecordNode *node = reader_add_preorder(reader, &walk, move, !(flags & NO_CHILD),
                                               (flags & HAS_SIBLING) && at != first);
        at += STEP_SIZE;
        if (!(flags & HAS_COMMENT))
            continue;
        if (end - at < 4 || read_le32(at) > (size_t)(end - at - 4))
            return false;
        g_autoptr(GString) comment = encoding_decode(at + 4, read_le32(at), "UTF-16LE");
        reader_comment(reader, node, comment->str);
        at += 4 + read_le32(at);
    }
    return true;
}

static void read_record(Reader *reader, const char *data, size_t length)
{
    Record *record = reader_begin(reader, &xiangqi_rules);
    XiangqiPosition start;
    if (length < STEPS_AT || !read_start(data, &start)) {
        reader_refuse(reader, _("The file’s header is damaged."));
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autoptr(GString) value =
            encoding_decode(data + fields[i].offset, fields[i].size, "UTF-16LE");
        reader_tag(reader, fields[i].tag, value->str);
    }
    // The file numbers its results as Result does.
    guchar result = (guchar)data[RESULT_AT];
    record_set_result(record, result <= RESULT_DRAW ? result : RESULT_NONE, NULL);
    if (!read_steps(reader, data + STEPS_AT, data + length))
        reader_cut_short(reader);
    start_set_by_first_move(record, start);
    reader_finish(reader, data + length);
}

static const char *next_record(const char *at, const char *end)
{
    while ((at = memchr(at, record_magic[0], (size_t)(end - at))) &&
           !recognise_record(at, (size_t)(end - at)))
        at++;
    return at ? at : end;
}

// The records are found by their own mark, so a damaged index or record costs no others.
static void read_library(Reader *reader, const char *data, size_t length)
{
    const char *end = data + length;
    for (const char *at = next_record(data, end); at < end && !reader->stopped;) {
        const char *next = next_record(at + 1, end);
        read_record(reader, at, (size_t)(next - at));
        at = next;
    }
}

const RecordsFormat format_cbr = {
    .name = "cbr",
    .title = N_("CCBridge record (CBR)"),
    .extensions = (const char *const[]){"cbr", NULL},
    .rules = &xiangqi_rules,
    .binary = true,
    .recognise = recognise_record,
    .read = read_record,
};

const RecordsFormat format_cbl = {
    .name = "cbl",
    .title = N_("CCBridge library (CBL)"),
    .extensions = (const char *const[]){"cbl", NULL},
    .rules = &xiangqi_rules,
    .binary = true,
    .many_games = true,
    .recognise = recognise_library,
    .read = read_library,
};
