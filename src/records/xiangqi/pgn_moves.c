// Builds a game's tree from its tokens.
#include <string.h>

#include "records/xiangqi/pgn.h"

enum { MAX_DOUBTS = 64, LOOK_AHEAD_EFFORT = 200, MOVE_BYTES = 64 };

// The main line, or a variation that is still open.
typedef struct {
    RecordNode *node;
    XiangqiPosition position, before; // After and before the move of `node`.
    bool has_moves;
    bool broken; // By a bad move, so that the rest means nothing.
} Line;

typedef struct {
    Reader *reader;
    const Token *end;
    GArray *lines;
    GString *waiting;   // Comments that precede the move they belong to.
    bool both_numerals; // So each move's numerals say whose it is.
    size_t effort;      // Tokens that looking ahead may still visit.
    int number;         // The main line's last move number,
    guint32 number_ply; // where it first stood,
    bool numbers_pairs; // and whether numbers have been seen to count two moves.
} Builder;

static size_t readings_of(const XiangqiPosition *position, const Token *token,
                          Move readings[XIANGQI_MAX_READINGS], const Reason **refusal)
{
    char text[MOVE_BYTES] = "";
    memcpy(text, token->text, MIN(token->length, sizeof text - 1));
    return xiangqi_move_readings(position, text, readings, refusal);
}

// The next move of the same line, or NULL.
static const Token *next_move(Builder *builder, const Token *token)
{
    int depth = 0;
    while (++token < builder->end && depth >= 0 && builder->effort > 0) {
        builder->effort--;
        depth += (token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
        if (depth == 0 && (token->kind == TOKEN_MOVE || token->kind == TOKEN_WORD))
            return token->kind == TOKEN_MOVE ? token : NULL;
    }
    return NULL;
}

// How many of the line's later moves can be played after `move`, reading each doubt at its best.
static size_t reach(Builder *builder, XiangqiPosition position, Move move, const Token *token,
                    int doubts)
{
    for (size_t count = 0;; count++) {
        xiangqi_apply(&position, move);
        token = next_move(builder, token);
        Move readings[XIANGQI_MAX_READINGS];
        const Reason *refusal;
        size_t choices = token ? readings_of(&position, token, readings, &refusal) : 0;
        if (choices == 1) {
            move = readings[0];
            continue;
        }
        if (choices > 1 && doubts == MAX_DOUBTS)
            builder->effort = 0;
        size_t best = 0;
        for (size_t i = 0; i < choices && builder->effort > 0; i++) {
            size_t further = 1 + reach(builder, position, readings[i], token, doubts + 1);
            best = MAX(best, further);
        }
        return count + best;
    }
}

// Where a move has several legal readings, the one that the later moves bear out; or MOVE_NONE.
static Move settle(Builder *builder, const Line *line, const Token *token, const Move *readings,
                   size_t count)
{
    Move best = MOVE_NONE;
    size_t furthest = 0;
    for (size_t i = 0; i < count; i++) {
        size_t reached = reach(builder, line->position, readings[i], token, 0);
        if (reached >= furthest)
            best = reached > furthest ? readings[i] : MOVE_NONE;
        furthest = MAX(furthest, reached);
    }
    return builder->effort > 0 ? best : MOVE_NONE;
}

static bool has_numerals_of(const Token *token, Side side)
{
    Side found;
    return token->kind == TOKEN_MOVE && xiangqi_move_numerals(token->text, &found) && found == side;
}

// After a missing move, each side would get the other's, and many of those are legal.
static bool is_out_of_turn(Builder *builder, const Token *token, Side to_move)
{
    if (!builder->both_numerals || !has_numerals_of(token, side_other(to_move)))
        return false;
    const Token *next = next_move(builder, token);
    return !next || has_numerals_of(next, to_move);
}

static void break_line(Builder *builder, Line *line, const Token *token, const char *cause)
{
    reader_bad_move(builder->reader, line->node, token->text, token->length, cause);
    line->broken = true;
    g_string_truncate(builder->waiting, 0);
}

static void take_move(Builder *builder, Line *line, const Token *token)
{
    if (is_out_of_turn(builder, token, line->position.to_move)) {
        break_line(builder, line, token, _("This is the other side’s move, so one is missing."));
        return;
    }
    Move readings[XIANGQI_MAX_READINGS];
    const Reason *refusal;
    size_t count = readings_of(&line->position, token, readings, &refusal);
    Move move = count == 1 ? readings[0] : settle(builder, line, token, readings, count);
    if (move == MOVE_NONE) {
        break_line(builder, line, token, _((refusal ? refusal : &xiangqi_ambiguous)->text));
        return;
    }
    RecordNode *previous = line->node;
    line->node = reader_add(builder->reader, previous, move);
    line->before = line->position;
    xiangqi_apply(&line->position, move);
    if (builder->waiting->len > 0)
        reader_comment(builder->reader, line->has_moves ? previous : line->node,
                       builder->waiting->str);
    g_string_truncate(builder->waiting, 0);
    line->has_moves = true;
}

static void take_number(Builder *builder, Line *line, const Token *token)
{
    if (builder->lines->len > 1 || token->value == builder->number)
        return;
    bool follows = builder->number > 0 && token->value == builder->number + 1;
    bool pair = line->node->ply == builder->number_ply + 2;
    bool before_move = token + 1 < builder->end && token[1].kind == TOKEN_MOVE;
    if (builder->numbers_pairs && follows && !pair && before_move)
        break_line(builder, line, token + 1,
                   _("The move numbers show that a move before this one is missing or extra."));
    else if (builder->numbers_pairs && !follows && before_move)
        reader_problem(builder->reader, _("The move numbers jump from %d to %d."), builder->number,
                       token->value);
    builder->numbers_pairs |= follows && pair;
    builder->number = token->value;
    builder->number_ply = line->node->ply;
}

static void take_comment(Builder *builder, const Line *line, const Token *token)
{
    g_autoptr(GString) text = g_string_new_len(token->text, (gssize)token->length);
    if (token->kind == TOKEN_LINE_COMMENT) {
        g_auto(GStrv) rows = g_strsplit(text->str + 1, "\n;", -1);
        g_autofree char *joined = g_strjoinv("\n", rows);
        g_string_assign(text, joined);
    }
    // Prose is a comment only if more moves follow; otherwise it is a footer.
    if (token->kind == TOKEN_PROSE ? line->has_moves : !line->has_moves && builder->lines->len > 1)
        g_string_append_c(g_string_append(builder->waiting, text->str), '\n');
    else if (token->kind != TOKEN_PROSE)
        reader_comment(builder->reader, line->node, text->str);
    if (token->kind == TOKEN_UNCLOSED_COMMENT)
        reader_problem(
            builder->reader,
            _("A comment is never closed, so any moves after it are taken as its text."));
}

static void open_variation(Builder *builder, const Line *line)
{
    Line variation = {line->node, line->position, .broken = line->broken};
    if (line->has_moves) {
        variation.node = line->node->parent;
        variation.position = line->before;
    }
    if (reader_allow_nesting(builder->reader, builder->lines->len))
        g_array_append_val(builder->lines, variation);
}

static void close_variation(Builder *builder, const Line *line)
{
    if (builder->lines->len == 1) {
        reader_problem(builder->reader, _("A closing bracket has no opening one."));
        return;
    }
    reader_comment(builder->reader, line->node, builder->waiting->str);
    g_string_truncate(builder->waiting, 0);
    g_array_set_size(builder->lines, builder->lines->len - 1);
}

static void take_token(Builder *builder, const Token *token)
{
    Line *line = &g_array_index(builder->lines, Line, builder->lines->len - 1);
    Record *record = builder->reader->record;
    if (token->kind == TOKEN_OPEN)
        open_variation(builder, line);
    else if (token->kind == TOKEN_CLOSE)
        close_variation(builder, line);
    else if (token->kind == TOKEN_RESULT && builder->lines->len == 1 &&
             record->result == RESULT_NONE)
        record->result = (Result)token->value;
    else if (line->broken)
        return;
    else if (token->kind == TOKEN_MOVE)
        take_move(builder, line, token);
    else if (token->kind == TOKEN_NUMBER)
        take_number(builder, line, token);
    else if (token->kind == TOKEN_WORD)
        break_line(builder, line, token, _(xiangqi_unreadable.text));
    else if (token->kind == TOKEN_PROSE ||
             (token->kind >= TOKEN_GLYPH && token->kind <= TOKEN_UNCLOSED_COMMENT))
        take_comment(builder, line, token);
}

// Some files write every move with one kind of numeral, and a few slips do not change that.
static bool uses_both_numerals(const Token *first, const Token *end)
{
    size_t counts[2] = {0, 0};
    for (const Token *token = first; token < end; token++) {
        Side side;
        if (token->kind == TOKEN_MOVE && xiangqi_move_numerals(token->text, &side))
            counts[side]++;
    }
    return MIN(counts[0], counts[1]) * 4 > MAX(counts[0], counts[1]);
}

void pgn_read_moves(Reader *reader, const GArray *tokens, const XiangqiPosition *start)
{
    const Token *first = &g_array_index(tokens, Token, 0);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_autoptr(GString) waiting = g_string_new(NULL);
    Builder builder = {
        .reader = reader,
        .end = first + tokens->len,
        .lines = lines,
        .waiting = waiting,
        .both_numerals = uses_both_numerals(first, first + tokens->len),
        .effort = (size_t)tokens->len * LOOK_AHEAD_EFFORT,
    };
    Line main_line = {.node = reader->record->root, .position = *start};
    g_array_append_val(lines, main_line);
    for (const Token *token = first; token < builder.end && !reader->stopped; token++)
        take_token(&builder, token);
    if (lines->len > 1)
        reader_problem(reader, _("A variation is never closed."));
}
