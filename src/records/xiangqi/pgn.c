// PGN and bare moves: recognising them, and reading a game's tags.
#include "records/xiangqi/pgn.h"

#include <string.h>

#include "records/text.h"

enum { SEARCHED_BYTES = 65536, CHESS_LOOKALIKE_PLIES = 8 };

// What the tags say beyond the record's own.
typedef struct {
    char *fen;
    char *other_game; // The name of a variant that is not Xiangqi.
    bool says_xiangqi, has_white;
} Header;

// A pawn's move such as "e4" is no sign, since any text may hold one.
static bool starts_with_move(const GArray *line)
{
    for (guint i = 0; i < line->len; i++) {
        const Token *token = &g_array_index(line, Token, i);
        if (token->kind == TOKEN_MOVE && token->length > 2)
            return true;
        if (token->kind == TOKEN_WORD && i + 1 < line->len && token[1].kind == TOKEN_WORD)
            break;
    }
    return false;
}

static const char *recognise(const char *text, size_t length)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Token));
    bool has_moves = false;
    for (const char *at = text; *at && at - text < SEARCHED_BYTES;) {
        Token tag;
        if (scan_tag(at, &tag) > 0)
            return at;
        at = scan_line(at, line);
        has_moves |= starts_with_move(line);
    }
    return has_moves ? text + length : NULL;
}

static const char *find_name(const char *const *names, const char *name)
{
    while (*names && g_ascii_strcasecmp(*names, name) != 0)
        names++;
    return *names;
}

bool pgn_tag_is_reserved(const char *name)
{
    static const char *const names[] = {"Game",   "Variant", "Format",   "SetUp", "FEN",
                                        "Result", "Ending",  "PlyCount", NULL};
    return find_name(names, name) != NULL;
}

static char *tag_name(const Token *token)
{
    static const char *const usual[] = {"Game",        "Variant", "FEN",     "Result",    "Ending",
                                        "Event",       "Site",    "Date",    "Round",     "Red",
                                        "Black",       "White",   "RedTeam", "BlackTeam", "Opening",
                                        "Variation",   "ECCO",    "Title",   "Annotator", "Author",
                                        "TimeControl", NULL};
    g_autofree char *name = g_utf8_normalize(token->name, token->value, G_NORMALIZE_NFKC);
    const char *known = find_name(usual, name);
    return known ? g_strdup(known) : g_steal_pointer(&name);
}

static char *tag_value(const Token *token)
{
    GString *value = g_string_sized_new(token->length);
    for (size_t i = 0; i < token->length; i++) {
        const char *at = token->text + i;
        i += at[0] == '\\' && i + 1 < token->length && (at[1] == '\\' || at[1] == '"');
        g_string_append_c(value, token->text[i]);
    }
    return g_strstrip(g_string_free(value, FALSE));
}

static void replace(char **field, char *value)
{
    g_free(*field);
    *field = value;
}

static void take_tag(Reader *reader, Header *header, const Token *token)
{
    g_autofree char *name = tag_name(token);
    g_autofree char *value = tag_value(token);
    Record *record = reader->record;
    Result result;
    if (!*value)
        return;
    if (g_str_equal(name, "FEN")) {
        replace(&header->fen, g_utf8_normalize(value, -1, G_NORMALIZE_NFKC));
    } else if (g_str_equal(name, "Result")) {
        if (result_from_words(value, &result))
            record->result = result;
        else
            reader_tag(reader, "ResultText", value);
    } else if (g_str_equal(name, "Ending")) {
        record_set_result(record, record->result, value);
    } else if (g_str_equal(name, "Game") || g_str_equal(name, "Variant")) {
        if (text_find(value, "xiangqi") || text_find(value, "chinese"))
            header->says_xiangqi = true;
        else if (g_str_equal(name, "Variant"))
            replace(&header->other_game, g_steal_pointer(&value));
    } else if (g_str_equal(name, "White")) {
        header->has_white = true;
        reader_tag(reader, "Red", value);
    } else if (!pgn_tag_is_reserved(name)) {
        reader_tag(reader, name, value);
    }
}

// A FEN without a side leaves it to the first move.
static void infer_turn(const GArray *tokens, XiangqiPosition *start)
{
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if (token->kind != TOKEN_MOVE)
            continue;
        g_autofree char *text = g_strndup(token->text, token->length);
        Move readings[XIANGQI_MAX_READINGS];
        const Reason *refusal;
        if (!xiangqi_move_numerals(text, &start->to_move) &&
            xiangqi_move_readings(start, text, readings, &refusal) == 0)
            start->to_move = SIDE_SECOND;
        return;
    }
}

// SIZE_MAX if the scanner gave up.
static size_t length_of(const GArray *tokens)
{
    size_t length = 0;
    for (guint i = 0; i < tokens->len; i++)
        length += g_array_index(tokens, Token, i).length;
    return tokens->len > PGN_MAX_TOKENS ? SIZE_MAX : length;
}

static void read_game(Reader *reader, const GArray *tokens, Header *header, const char *reached)
{
    Record *record = reader_begin(reader, &xiangqi_rules);
    if (!reader_allow_length(reader, length_of(tokens)))
        return;
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if (token->kind == TOKEN_TAG)
            take_tag(reader, header, token);
        else if (token->kind == TOKEN_FEN)
            replace(&header->fen, fen_read_line(reader, token));
        else if (token->kind == TOKEN_BROKEN_TAG)
            reader_problem(reader, _("This tag lacks a quote or a bracket: %.*s"),
                           (int)MIN(token->length, XIANGQI_FEN_SIZE), token->text);
    }
    XiangqiPosition start;
    Error error;
    if (header->other_game && !header->says_xiangqi) {
        reader_refuse(reader, _("This is a game of “%s”, not of Xiangqi."), header->other_game);
        return;
    }
    if (!xiangqi_fen_parse(header->fen ? header->fen : XIANGQI_START_FEN, &start, &error)) {
        reader_refuse(reader, _("The starting position cannot be used: %s"), error.message);
        return;
    }
    if (header->fen && !strchr(header->fen, ' '))
        infer_turn(tokens, &start);
    start_set(record, &start);
    pgn_read_moves(reader, tokens, &start);
    // "1. e4 e5" is legal here too, but a game of chess does not stay so for long.
    if (header->has_white && !header->says_xiangqi && !header->fen && reader->problems > 0 &&
        record->move_count < CHESS_LOOKALIKE_PLIES)
        reader_refuse(reader, _("This seems to be a game of Western chess."));
    else
        reader_finish(reader, reached);
}

void pgn_read(Reader *reader, const char *text, size_t length)
{
    Scanner scanner = scanner_start(text);
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    while (!reader->stopped && scanner_next_game(&scanner, tokens)) {
        Header header = {0};
        read_game(reader, tokens, &header, scanner.at);
        g_free(header.fen);
        g_free(header.other_game);
    }
    scanner_clear(&scanner);
}

const RecordsFormat format_pgn = {
    .name = "pgn",
    .title = N_("Xiangqi games (PGN)"),
    .extensions = (const char *const[]){"pgn", NULL},
    .rules = &xiangqi_rules,
    .many_games = true,
    .recognise = recognise,
    .read = pgn_read,
    .write = pgn_write,
};
