// The tokens of one line.
#include <string.h>

#include "records/text.h"
#include "records/xiangqi/pgn_tokens.h"
#include "records/xiangqi/start.h"

enum { TAG_NAME_BYTES = 64, FEWEST_FEN_SLASHES = 6, RESULT_BYTES = 256 };

static bool is_one_of(const char *set, gunichar character)
{
    return character != 0 && g_utf8_strchr(set, -1, character);
}

static const char *skip_any(const char *at, const char *set)
{
    while (is_one_of(set, text_peek(at)))
        at = g_utf8_next_char(at);
    return at;
}

// Quotes inside a value are often left unescaped, so only one before the bracket ends it.
static const char *find_value_end(const char *value, bool curly, const char **after)
{
    const char *found = NULL;
    bool escaped = false;
    for (const char *at = value; *at && *at != '\n'; at = g_utf8_next_char(at)) {
        const char *next = g_utf8_next_char(at);
        if ((*at == '"' || (curly && is_one_of("\"“”'", text_peek(at)))) && text_take(&next, ']')) {
            found = at;
            *after = next;
            if (!escaped)
                break;
        }
        escaped = *at == '\\' && !escaped;
    }
    return found;
}

size_t scan_tag(const char *at, Token *token)
{
    const char *name = at;
    if (!text_take(&name, '['))
        return 0;
    name = text_skip_blanks(name);
    const char *end = name;
    while (g_unichar_isalnum(text_peek(end)) || *end == '_' || *end == '-')
        end = g_utf8_next_char(end);
    const char *quote = text_skip_blanks(end);
    if (end == name || !is_one_of("\"“”'", text_peek(quote)))
        return 0;
    const char *value = g_utf8_next_char(quote);
    const char *after = NULL;
    const char *value_end = find_value_end(value, *quote != '"', &after);
    if (!value_end)
        return 0;
    *token = (Token){TOKEN_TAG, (int)(end - name), name, value, (size_t)(value_end - value)};
    return (size_t)(after - at);
}

size_t scan_fen_board(const char *at)
{
    size_t length = 0;
    int slashes = 0;
    for (; length < XIANGQI_FEN_SIZE * 2 && (g_ascii_isalnum(at[length]) || at[length] == '/');
         length++)
        slashes += at[length] == '/';
    return slashes >= FEWEST_FEN_SLASHES && at[0] != '/' ? length : 0;
}

static bool starts_moves(const char *word)
{
    const char *after = word;
    int number;
    return strncmp(word, "moves ", strlen("moves ")) == 0 || xiangqi_move_length(word) > 2 ||
           (text_take_number(&after, &number) && *after == '.');
}

// A FEN's line goes on with moves, which are tokens of their own, or with EPD operations.
static const char *scan_fen(const char *at, Token *token)
{
    const char *end = at + scan_fen_board(at);
    for (;;) {
        const char *word = skip_any(end, " ,");
        if (!*word || *word == '\n' || starts_moves(word))
            break;
        end = skip_any(word, "wrbWRB");
        end = end == word ? skip_any(word, "-0123456789") : end;
        if (*end && !is_one_of(" ,\n", text_peek(end))) {
            end = text_line_end(end);
            break;
        }
    }
    *token = (Token){.kind = TOKEN_FEN, .text = at, .length = (size_t)(end - at)};
    return end;
}

// A comment that is never closed ends at the next game's tags.
static const char *scan_braces(const char *at, Token *token)
{
    bool wide = *at != '{';
    const char *text = g_utf8_next_char(at);
    const char *end = text;
    Token tag;
    while (*end && *end != '}' && !(wide && text_peek(end) == '}') &&
           !(end[0] == '\n' && end[1] == '[' && scan_tag(end + 1, &tag) &&
             (strncmp(tag.name, "Game", 4) == 0 || strncmp(tag.name, "Event", 5) == 0)))
        end = g_utf8_next_char(end);
    bool closed = text_peek(end) == '}';
    *token = (Token){.kind = closed ? TOKEN_COMMENT : TOKEN_UNCLOSED_COMMENT,
                     .text = text,
                     .length = (size_t)(end - text)};
    return closed ? g_utf8_next_char(end) : end;
}

static const char *scan_line_comment(const char *at, Token *token)
{
    const char *end = text_line_end(at);
    while (end[0] == '\n' && end[1] == ';')
        end = text_line_end(end + 1);
    *token = (Token){.kind = TOKEN_LINE_COMMENT, .text = at, .length = (size_t)(end - at)};
    return end;
}

static bool ends_word(const char *at)
{
    return !*at || is_one_of(" \n(){};,，、", text_peek(at));
}

static const char *word_end(const char *at)
{
    do
        at = g_utf8_next_char(at);
    while (g_ascii_isalnum(*at) || (!ends_word(at) && text_peek(at) != ':'));
    return text_peek(at) == ':' ? g_utf8_next_char(at) : at;
}

static bool is_result(const char *at, const char *end, Token *token)
{
    if (end - at > RESULT_BYTES)
        return false;
    Result result;
    g_autofree char *word = g_strndup(at, (gsize)(end - at));
    if (!result_from_words(word, &result))
        return false;
    *token =
        (Token){.kind = TOKEN_RESULT, .value = result, .text = at, .length = (size_t)(end - at)};
    return true;
}

// Brackets hold a variation if they start like one, and otherwise a remark or a result.
static const char *scan_bracket(const char *at, Token *token)
{
    const char *text = text_skip_blanks(g_utf8_next_char(at));
    *token = (Token){.kind = TOKEN_OPEN, .text = at, .length = 1};
    if (g_unichar_isdigit(text_peek(text)) || is_one_of("{(;.$", text_peek(text)) ||
        xiangqi_move_length(text) > 0)
        return text;
    for (const char *end = text; *end && *end != '\n' && text_peek(end) != '(';
         end = g_utf8_next_char(end)) {
        if (text_peek(end) != ')')
            continue;
        if (!is_result(text, end, token))
            *token = (Token){.kind = TOKEN_COMMENT, .text = text, .length = (size_t)(end - text)};
        return g_utf8_next_char(end);
    }
    return text;
}

static const char *scan_numbered_glyph(const char *at, Token *token)
{
    static const char *const glyphs[] = {"", "!", "?", "!!", "??", "!?", "?!"};
    int number = 0;
    at = g_utf8_next_char(at);
    text_take_number(&at, &number);
    const char *glyph = glyphs[number < (int)G_N_ELEMENTS(glyphs) ? number : 0];
    *token = (Token){.kind = TOKEN_GLYPH, .text = glyph, .length = strlen(glyph)};
    return at;
}

// A move runs straight into what follows only in Chinese text; elsewhere "h2e2x" is a mistake.
static const char *scan_move(const char *at, Token *token)
{
    size_t length = xiangqi_move_length(at);
    if (length == 0)
        return NULL;
    const char *end = skip_any(at + length, "+#");
    if (text_peek(at) < 0x80 && g_unichar_isalnum(text_peek(end)) && !xiangqi_move_length(end))
        return NULL;
    *token = (Token){.kind = TOKEN_MOVE, .text = at, .length = length};
    return end;
}

static const char *scan_word(const char *at, Token *token)
{
    const char *end = scan_move(at, token);
    if (end)
        return end;
    if (scan_fen_board(at) > 0)
        return scan_fen(at, token);
    int number;
    end = at;
    if (text_take_number(&end, &number) && number > 0 &&
        (is_one_of(" \n.、。", text_peek(end)) || !*end)) {
        bool dotted = is_one_of(".、。", text_peek(end));
        *token = (Token){.kind = TOKEN_NUMBER, .value = number, .text = at};
        end = dotted ? g_utf8_next_char(end) : end;
        token->length = (size_t)(end - at);
        return end;
    }
    end = word_end(at);
    if (!is_result(at, end, token))
        *token = (Token){.kind = TOKEN_WORD, .text = at, .length = (size_t)(end - at)};
    return end;
}

static const char *scan_square_bracket(const char *at, Token *token)
{
    size_t length = scan_tag(at, token);
    if (length > 0)
        return at + length;
    const char *quote = at;
    while (*quote && !strchr("\"]\n", *quote) && quote - at < TAG_NAME_BYTES)
        quote++;
    if (*quote != '"')
        return scan_word(at, token);
    *token =
        (Token){.kind = TOKEN_BROKEN_TAG, .text = at, .length = (size_t)(text_line_end(at) - at)};
    return at + token->length;
}

static const char *scan_token(const char *at, Token *token)
{
    switch (text_peek(at)) {
    case '[':
        return scan_square_bracket(at, token);
    case '{':
        return scan_braces(at, token);
    case ';':
        return scan_line_comment(at, token);
    case '(':
        return scan_bracket(at, token);
    case ')':
        *token = (Token){.kind = TOKEN_CLOSE, .text = at, .length = 1};
        return g_utf8_next_char(at);
    case '$':
        return scan_numbered_glyph(at, token);
    case '!':
    case '?':
        *token =
            (Token){.kind = TOKEN_GLYPH, .text = at, .length = (size_t)(skip_any(at, "!?") - at)};
        return at + token->length;
    default:
        return scan_word(at, token);
    }
}

// Words that say nothing: labels such as "着法：", engines' commands, and signs such as "+-".
static bool is_filler(const Token *token)
{
    static const char *const commands[] = {"position", "fen", "startpos", "moves"};
    if (token->kind != TOKEN_WORD)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (token->length == strlen(commands[i]) &&
            g_ascii_strncasecmp(token->text, commands[i], token->length) == 0)
            return true;
    }
    const char *end = token->text + token->length;
    return text_peek(g_utf8_prev_char(end)) == ':' || skip_any(token->text, "+-=/±∓∞—|") >= end;
}

static const char *skip_separators(const char *at)
{
    // A full-width semicolon is punctuation, and starts no comment.
    while (*at == ' ' || (*at != ';' && is_one_of(" ,.;…、。", text_peek(at))))
        at = g_utf8_next_char(at);
    return at;
}

const char *scan_line(const char *at, GArray *tokens)
{
    g_array_set_size(tokens, 0);
    if (*at == '%' || *at == '#')
        return text_next_line(at);
    for (at = skip_separators(at); *at && *at != '\n'; at = skip_separators(at)) {
        if (tokens->len > PGN_MAX_TOKENS)
            return at;
        Token token;
        at = scan_token(at, &token);
        if (!is_filler(&token))
            g_array_append_val(tokens, token);
    }
    return *at ? at + 1 : at;
}
