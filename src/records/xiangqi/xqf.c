// XQStudio's binary files. Versions 11 to 18 are scrambled with keys from the header; version 10,
// which is the one written, is not.
#include <string.h>

#include "records/encoding.h"
#include "records/writer.h"
#include "records/xiangqi/start.h"

enum {
    VERSION_AT = 2,
    KEY_MASK_AT = 3,
    KEY_BITS_AT = 8,
    KEYS_AT = 12,
    ROSTER_AT = 16,
    TURN_AT = 50,
    RESULT_AT = 51,
    KIND_AT = 64,
    HEADER_SIZE = 1024,

    PLAIN_VERSION = 10,
    ROTATED_VERSION = 12,
    LAST_VERSION = 18,

    STEP_SIZE = 4,
    FROM_BIAS = 24,
    TO_BIAS = 32,
    PLAIN_CHILD = 0xF0,
    PLAIN_SIBLING = 0x0F,
    HAS_CHILD = 0x80,
    HAS_SIBLING = 0x40,
    HAS_COMMENT = 0x20,
    NO_POINT = 0xFF,
    KIND_ENDGAME = 3,
};

// Each starts with its length in one byte.
static const struct {
    const char *tag;
    size_t offset, size;
} fields[] = {
    {"Title", 80, 64},      {"Event", 208, 64},     {"Date", 272, 16},        {"Site", 288, 16},
    {"Red", 304, 16},       {"Black", 320, 16},     {"TimeControl", 336, 64}, {"RedTime", 400, 16},
    {"BlackTime", 416, 16}, {"Annotator", 464, 16}, {"Author", 480, 16},
};

typedef struct {
    guint8 roster, from, to;
    guint32 comment;
    guint8 stream[32];
} Keys;

typedef struct {
    Move move;
    bool has_child, has_sibling;
    const char *comment;
    size_t comment_length;
} Step;

static const char *recognise(const char *data, size_t length)
{
    // The version is a control character, so text that starts with "XQ" is passed by.
    bool found = length >= ROSTER_AT && memcmp(data, "XQ", 2) == 0 &&
                 (guchar)data[VERSION_AT] < ' ' && memchr(data, '\0', MIN(length, HEADER_SIZE));
    return found ? data : NULL;
}

static guint8 stir(unsigned seed, unsigned factor)
{
    return (guint8)((54 * seed * seed + 221) * factor);
}

static Keys keys_of(const guchar *header)
{
    Keys keys = {0};
    if (header[VERSION_AT] <= PLAIN_VERSION)
        return keys;
    const guchar *seeds = header + KEYS_AT;
    keys.roster = stir(seeds[1], seeds[1]);
    keys.from = stir(seeds[2], keys.roster);
    keys.to = stir(seeds[3], keys.from);
    keys.comment = (seeds[0] * 256U + seeds[1]) % 32000 + 767;
    // The format uses this notice as its key stream.
    static const char notice[] = "[(C) Copyright Mr. Dong Shiwei.]";
    for (size_t i = 0; i < sizeof keys.stream; i++)
        keys.stream[i] =
            notice[i] & ((seeds[i % 4] & header[KEY_MASK_AT]) | header[KEY_BITS_AT + i % 4]);
    return keys;
}

static int point_of(guint8 code)
{
    return code < XIANGQI_POINTS ? xiangqi_point(code / 10, code % 10) : POINT_NONE;
}

static char code_of(int point, int bias)
{
    return (char)(point == POINT_NONE ? NO_POINT
                                      : xiangqi_file(point) * 10 + xiangqi_rank(point) + bias);
}

static bool read_start(const guchar *header, const Keys *keys, XiangqiPosition *start)
{
    int roster[ROSTER_SIZE];
    int turn = header[VERSION_AT] >= ROTATED_VERSION ? keys->roster + 1 : 0;
    for (int i = 0; i < ROSTER_SIZE; i++)
        roster[(i + turn) % ROSTER_SIZE] = point_of(header[ROSTER_AT + i] - keys->roster);
    bool valid = roster_to_position(roster, start);
    start->to_move = header[TURN_AT] == 1 ? SIDE_SECOND : SIDE_FIRST;
    return valid;
}

// Returns where the next step starts, or NULL if this one is cut short.
static const char *read_step(const char *at, const char *end, bool plain, const Keys *keys,
                             Step *step)
{
    if (end - at < STEP_SIZE)
        return NULL;
    guint8 flags = (guint8)at[2];
    *step = (Step){
        .move = move_between(point_of(at[0] - FROM_BIAS - keys->from),
                             point_of(at[1] - TO_BIAS - keys->to)),
        .has_child = flags & (plain ? PLAIN_CHILD : HAS_CHILD),
        .has_sibling = flags & (plain ? PLAIN_SIBLING : HAS_SIBLING),
    };
    at += STEP_SIZE;
    if (!plain && !(flags & HAS_COMMENT))
        return at;
    if (end - at < 4)
        return NULL;
    step->comment = at + 4;
    step->comment_length = (guint32)(read_le32(at) - keys->comment);
    return step->comment_length > (size_t)(end - step->comment)
               ? NULL
               : step->comment + step->comment_length;
}

static size_t field_length(const char *header, size_t field)
{
    return MIN((guchar)header[fields[field].offset], fields[field].size - 1);
}

// All the file's text is judged together, since one name is too little to go by.
static const char *guess_encoding(const char *data, const char *end, bool plain, const Keys *keys)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_string_append_len(text, data + fields[i].offset + 1, (gssize)field_length(data, i));
        g_string_append(text, "  ");
    }
    Step step;
    for (const char *at = data + HEADER_SIZE; (at = read_step(at, end, plain, keys, &step));) {
        if (step.comment)
            g_string_append(g_string_append_len(text, step.comment, (gssize)step.comment_length),
                            "  ");
    }
    return encoding_guess(text->str, text->len);
}

static void read_contents(Reader *reader, const char *data, const char *end, const Keys *keys)
{
    bool plain = data[VERSION_AT] <= PLAIN_VERSION;
    const char *encoding = reader->sink->encoding;
    if (!encoding)
        encoding = guess_encoding(data, end, plain, keys);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autoptr(GString) value =
            encoding_decode(data + fields[i].offset + 1, field_length(data, i), encoding);
        reader_tag(reader, fields[i].tag, value->str);
    }

    g_autoptr(GPtrArray) forks = g_ptr_array_new();
    Preorder walk = {reader->record->root, forks};
    for (const char *at = data + HEADER_SIZE; walk.parent;) {
        bool root = at == data + HEADER_SIZE;
        Step step;
        at = read_step(at, end, plain, keys, &step);
        if (!at) {
            reader_cut_short(reader);
            return;
        }
        RecordNode *node = reader_add_preorder(reader, &walk, root ? MOVE_NONE : step.move,
                                               step.has_child, step.has_sibling && !root);
        if (step.comment_length > 0) {
            g_autoptr(GString) text = encoding_decode(step.comment, step.comment_length, encoding);
            reader_comment(reader, node, text->str);
        }
    }
}

static void read_xqf(Reader *reader, const char *data, size_t length)
{
    Record *record = reader_begin(reader, &xiangqi_rules);
    const guchar *header = (const guchar *)data;
    if (header[VERSION_AT] > LAST_VERSION) {
        reader_refuse(reader, _("XQF version %d is not supported."), header[VERSION_AT]);
        return;
    }
    Keys keys = keys_of(header);
    XiangqiPosition start;
    if (length < HEADER_SIZE || !read_start(header, &keys, &start)) {
        reader_refuse(reader, _("The file’s header is damaged."));
        return;
    }
    g_autofree char *clear = g_memdup2(data, length);
    for (size_t i = HEADER_SIZE; i < length; i++)
        clear[i] = (char)(clear[i] - keys.stream[i % sizeof keys.stream]);
    // The file numbers its results as Result does.
    record_set_result(record, header[RESULT_AT] <= RESULT_DRAW ? header[RESULT_AT] : RESULT_NONE,
                      NULL);
    read_contents(reader, clear, clear + length, &keys);
    start_set_by_first_move(record, start);
    reader_finish(reader, data + length);
}

static GString *encode(RecordsWriter *writer, const char *text)
{
    bool known = writer->encoding && encoding_check(writer->encoding, NULL);
    bool lossy = false;
    GString *bytes = encoding_encode(text, known ? writer->encoding : "GB18030", &lossy);
    if (lossy)
        writer->losses |= RECORDS_LOSS_CHARACTERS;
    return bytes;
}

// Shortens the value by whole characters until it fits, and says whether it fitted as it was.
static bool write_field(RecordsWriter *writer, char *field, size_t size, const char *value)
{
    for (glong count = MIN(g_utf8_strlen(value, -1), (glong)size);; count--) {
        g_autofree char *part = g_utf8_substring(value, 0, count);
        g_autoptr(GString) bytes = encode(writer, part);
        if (bytes->len < size) {
            field[0] = (char)bytes->len;
            memcpy(field + 1, bytes->str, bytes->len);
            return g_str_equal(part, value);
        }
    }
}

static void write_header(RecordsWriter *writer, const Record *record)
{
    char header[HEADER_SIZE] = {'X', 'Q', PLAIN_VERSION};
    int roster[ROSTER_SIZE];
    Side to_move = roster_from_record(writer, record, roster);
    for (int i = 0; i < ROSTER_SIZE; i++)
        header[ROSTER_AT + i] = code_of(roster[i], 0);
    header[TURN_AT] = (char)(to_move == SIDE_SECOND);
    header[RESULT_AT] = (char)record->result;
    header[KIND_AT] = *record->setup ? KIND_ENDGAME : 0;
    size_t whole = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        const char *value = record_tag(record, fields[i].tag);
        whole += value && write_field(writer, header + fields[i].offset, fields[i].size, value);
    }
    writer_count_tags(writer, record, whole);
    g_string_append_len(writer->out, header, sizeof header);
}

static void write_xqf(RecordsWriter *writer, const Record *record)
{
    write_header(writer, record);
    for (const RecordNode *node = record->root; node; node = record_next(node)) {
        char step[STEP_SIZE] = {
            code_of(xiangqi_move_from(node->move), FROM_BIAS),
            code_of(xiangqi_move_to(node->move), TO_BIAS),
            (char)((node->child ? PLAIN_CHILD : 0) | (node->sibling ? PLAIN_SIBLING : 0)),
            (char)(node->parent ? 0 : 0xFF),
        };
        g_string_append_len(writer->out, step, sizeof step);
        g_autoptr(GString) lines = g_string_new(node->comment);
        g_string_replace(lines, "\n", "\r\n", 0);
        g_autoptr(GString) comment = lines->len ? encode(writer, lines->str) : g_string_new(NULL);
        guint32 length = GUINT32_TO_LE(comment->len);
        g_string_append_len(writer->out, (const char *)&length, sizeof length);
        g_string_append_len(writer->out, comment->str, (gssize)comment->len);
    }
}

const RecordsFormat format_xqf = {
    .name = "xqf",
    .title = N_("XQStudio record (XQF)"),
    .extensions = (const char *const[]){"xqf", NULL},
    .rules = &xiangqi_rules,
    .binary = true,
    .recognise = recognise,
    .read = read_xqf,
    .write = write_xqf,
};
