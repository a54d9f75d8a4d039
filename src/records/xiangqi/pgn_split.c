// Which lines are prose, and where one game ends and the next begins.
#include <string.h>

#include "records/text.h"
#include "records/xiangqi/pgn_tokens.h"

enum { SHORTEST_MOVE = 3, LONGEST_MOVE = 6 };

// What the game's tokens so far amount to.
typedef struct {
    Token first_tag;
    guint tags;
    bool has_fen, has_moves, ended;
    int depth;
    int number;
} Progress;

Scanner scanner_start(const char *text)
{
    return (Scanner){.at = text, .line = g_array_new(FALSE, FALSE, sizeof(Token))};
}

void scanner_clear(Scanner *scanner)
{
    g_array_unref(scanner->line);
}

static bool is_dotted_number(const Token *token)
{
    return token->kind == TOKEN_NUMBER &&
           !g_unichar_isdigit(text_peek(g_utf8_prev_char(token->text + token->length)));
}

// Short, and ending in a number, as every move does.
static bool resembles_move(const Token *token)
{
    if (token->kind != TOKEN_WORD)
        return false;
    glong length = g_utf8_strlen(token->text, (gssize)token->length);
    gunichar last = text_peek(g_utf8_prev_char(token->text + token->length));
    return length >= SHORTEST_MOVE && length <= LONGEST_MOVE &&
           (g_unichar_isdigit(last) || g_utf8_strchr("一二三四五六七八九十", -1, last));
}

// A mistyped move must be reported, but a title or a footer must not.
static bool is_prose(const GArray *line, const Progress *game)
{
    guint counts[TOKEN_PROSE + 1] = {0};
    const Token *tokens = &g_array_index(line, Token, 0);
    bool numbered_move = false;
    for (guint i = 0; i < line->len; i++) {
        counts[tokens[i].kind]++;
        numbered_move |= i > 0 && tokens[i].kind == TOKEN_MOVE && is_dotted_number(&tokens[i - 1]);
    }
    if (counts[TOKEN_WORD] == 0 || counts[TOKEN_TAG] + counts[TOKEN_FEN] > 0 || numbered_move ||
        game->depth > 0)
        return false;
    bool playing = game->has_moves && !game->ended;
    if (counts[TOKEN_MOVE] > 0)
        return tokens[0].kind == TOKEN_WORD && !resembles_move(tokens) &&
               counts[TOKEN_WORD] >= counts[TOKEN_MOVE] + playing;
    if (is_dotted_number(tokens))
        return !playing && (game->tags == 0 || game->ended || tokens[0].value != 1);
    return !playing ||
           (tokens[0].kind != TOKEN_COMMENT && (counts[TOKEN_WORD] > 2 || !resembles_move(tokens)));
}

static bool scan_next_line(Scanner *scanner, const Progress *game)
{
    scanner->after_blank_line = false;
    scanner->next = 0;
    while (*scanner->at) {
        const char *start = text_skip_blanks(scanner->at);
        scanner->at = scan_line(start, scanner->line);
        if (scanner->line->len == 0) {
            scanner->after_blank_line = true;
            continue;
        }
        if (scanner->at == text_next_line(start) && is_prose(scanner->line, game)) {
            Token whole = {.kind = TOKEN_PROSE,
                           .text = start,
                           .length = (size_t)(text_line_end(start) - start)};
            g_array_set_size(scanner->line, 0);
            g_array_append_val(scanner->line, whole);
        }
        return true;
    }
    g_array_set_size(scanner->line, 0);
    return false;
}

static bool same_name(const Token *a, const Token *b)
{
    return a->value == b->value && g_ascii_strncasecmp(a->name, b->name, (gsize)a->value) == 0;
}

static bool starts_next_game(const Scanner *scanner, const Token *token, const Progress *game)
{
    switch (token->kind) {
    case TOKEN_TAG:
    case TOKEN_BROKEN_TAG:
        // Games without moves, such as problems, are told apart by their first tag coming again.
        return game->has_moves || game->ended || game->has_fen ||
               (token->kind == TOKEN_TAG && game->tags > 0 && same_name(token, &game->first_tag) &&
                (game->tags > 1 || scanner->after_blank_line));
    case TOKEN_FEN:
        return game->has_moves || game->ended || game->has_fen;
    case TOKEN_NUMBER:
        return token->value == 1 && is_dotted_number(token) && game->depth == 0 &&
               (game->ended || (game->number > 1 && scanner->next == 0));
    case TOKEN_MOVE:
        return game->ended;
    default:
        return false;
    }
}

static void note(Progress *game, const Token *token)
{
    switch (token->kind) {
    case TOKEN_TAG:
        if (game->tags++ == 0)
            game->first_tag = *token;
        break;
    case TOKEN_FEN:
        game->has_fen = true;
        break;
    case TOKEN_NUMBER:
        game->number = game->depth == 0 ? token->value : game->number;
        break;
    case TOKEN_MOVE:
        game->has_moves = true;
        break;
    case TOKEN_OPEN:
        game->depth++;
        break;
    case TOKEN_CLOSE:
        game->depth -= game->depth > 0;
        break;
    case TOKEN_RESULT:
        game->ended |= game->depth == 0 && (game->has_moves || game->has_fen || game->tags > 0);
        break;
    default:
        break;
    }
}

bool scanner_next_game(Scanner *scanner, GArray *tokens)
{
    g_array_set_size(tokens, 0);
    Progress game = {0};
    for (; scanner->next < scanner->line->len || scan_next_line(scanner, &game); scanner->next++) {
        const Token *token = &g_array_index(scanner->line, Token, scanner->next);
        if (tokens->len > PGN_MAX_TOKENS)
            return true;
        if (starts_next_game(scanner, token, &game))
            break;
        if (!game.ended || token->kind == TOKEN_COMMENT)
            g_array_append_vals(tokens, token, 1);
        if (!game.ended)
            note(&game, token);
    }
    return game.has_moves || game.has_fen || game.tags > 0;
}
