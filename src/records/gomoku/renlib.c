// RenLib's binary libraries: after the header, two bytes for each move, depth first. The first is
// the row from the top times 16 plus the column from 1; the second holds flags.
#include <string.h>

#include "records/encoding.h"
#include "records/gomoku/stones.h"

#define MAGIC "\xFFRenLib\xFF"

enum {
    HEADER_SIZE = 20,
    HAS_SIBLING = 0x80,
    NO_CHILD = 0x40,
    OLD_COMMENT = 0x20,
    HAS_COMMENT = 0x08,
    EXTENDED = 0x01,
    HAS_LABEL = 0x01, // In the last byte of the extension.
    TITLE_END = '\b', // Parts a comment's first line from the rest.
};

typedef struct {
    guchar point, flags;
    const char *comment, *label;
} Step;

static const char *recognise(const char *data, size_t length)
{
    return length >= strlen(MAGIC) && memcmp(data, MAGIC, strlen(MAGIC)) == 0 ? data : NULL;
}

// Strings end in NUL and are padded to an even length.
static const char *skip_string(const char *at, const char *end)
{
    const char *nul = memchr(at, '\0', (size_t)(end - at));
    return nul ? at + MIN(((nul - at) / 2 + 1) * 2, end - at) : NULL;
}

// Returns where the next step starts, or NULL if this one is cut short.
static const char *read_step(const char *at, const char *end, Step *step)
{
    if (end - at < 2)
        return NULL;
    *step = (Step){.point = (guchar)at[0], .flags = (guchar)at[1]};
    at += 2;
    bool labelled = false;
    if (step->flags & EXTENDED) {
        if (end - at < 2)
            return NULL;
        labelled = (guchar)at[1] & HAS_LABEL;
        at += 2;
    }
    if (step->flags & (HAS_COMMENT | OLD_COMMENT)) {
        step->comment = at;
        at = skip_string(at, end);
    }
    if (at && labelled) {
        step->label = at;
        at = skip_string(at, end);
    }
    return at;
}

static const char *guess_encoding(const char *at, const char *end)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Step step;
    while ((at = read_step(at, end, &step))) {
        if (step.comment || step.label)
            g_string_append_printf(text, "%s  %s  ", step.comment ? step.comment : "",
                                   step.label ? step.label : "");
    }
    return encoding_guess(text->str, text->len);
}

static void add_text(Reader *reader, RecordNode *node, const char *bytes, const char *encoding)
{
    if (!bytes)
        return;
    g_autoptr(GString) text = encoding_decode(bytes, strlen(bytes), encoding);
    reader_comment(reader, node, g_strdelimit(text->str, (char[]){TITLE_END, '\0'}, '\n'));
}

static void read_renlib(Reader *reader, const char *data, size_t length)
{
    Record *record = reader_begin(reader, &gomoku_rules);
    if (length < HEADER_SIZE) {
        reader_refuse(reader, _("The file’s header is damaged."));
        return;
    }
    const char *at = data + HEADER_SIZE;
    const char *end = data + length;
    const char *encoding =
        reader->sink->encoding ? reader->sink->encoding : guess_encoding(at, end);
    g_autoptr(GPtrArray) forks = g_ptr_array_new();
    Preorder walk = {at < end ? record->root : NULL, forks};
    while (walk.parent) {
        bool first = at == data + HEADER_SIZE;
        Step step;
        at = read_step(at, end, &step);
        if (!at) {
            reader_cut_short(reader);
            break;
        }
        // No point is the empty board at the start, and later a pass.
        Move move = step.point
                        ? stone_from_top(GOMOKU_DEFAULT_SIZE, step.point % 16 - 1, step.point / 16)
                    : first ? MOVE_NONE
                            : gomoku_move(GOMOKU_MOVE_PASS, 0);
        RecordNode *node = reader_add_preorder(reader, &walk, move, !(step.flags & NO_CHILD),
                                               step.flags & HAS_SIBLING);
        add_text(reader, node, step.label, encoding);
        add_text(reader, node, step.comment, encoding);
    }
    GomokuSetup setup = gomoku_setup_default();
    setup.board.rule = GOMOKU_RENJU;
    stones_set_setup(reader, setup, false);
    reader_finish(reader, end);
}

const RecordsFormat format_renlib = {
    .name = "renlib",
    .title = N_("RenLib library (LIB)"),
    .extensions = (const char *const[]){"lib", NULL},
    .rules = &gomoku_rules,
    .binary = true,
    .recognise = recognise,
    .read = read_renlib,
};
