// SGF's syntax, with the liberties that programs take.
#include <string.h>

#include "records/gomoku/sgf.h"
#include "records/text.h"

static const char *skip_space(const char *at)
{
    while (text_take(&at, '\n'))
        continue;
    return text_skip_blanks(at);
}

const char *sgf_find_game(const char *at)
{
    for (; *at; at = g_utf8_next_char(at)) {
        if (text_peek(at) != '(')
            continue;
        const char *id = skip_space(g_utf8_next_char(at));
        bool has_node = text_peek(id) == ';';
        while (text_peek(id) == ';' || (has_node && *id == '('))
            id = skip_space(g_utf8_next_char(id));
        const char *end = id;
        while (text_peek(end) < 0x80 && g_ascii_isalpha(text_peek(end)))
            end = g_utf8_next_char(end);
        if (end > id && text_take(&end, '[') && (has_node || g_ascii_isupper(*id)))
            return at;
        at = g_utf8_prev_char(id);
    }
    return NULL;
}

// Old files spell "AB" as "AddBlack"; careless ones as "ab".
static const char *scan_id(const char *at, char id[4])
{
    char capitals[4] = "";
    size_t capital_count = 0;
    memset(id, 0, sizeof capitals);
    size_t count = 0;
    for (; text_peek(at) < 0x80 && g_ascii_isalpha(text_peek(at));
         at = g_utf8_next_char(at), count++) {
        char letter = (char)text_peek(at);
        if (count < sizeof capitals - 1)
            id[count] = g_ascii_toupper(letter);
        if (g_ascii_isupper(letter) && capital_count < sizeof capitals - 1)
            capitals[capital_count++] = letter;
    }
    if (count > 2 && capital_count > 0)
        memcpy(id, capitals, sizeof capitals);
    return at;
}

// Whether what follows a "]" is SGF again. Some programs do not escape brackets in text.
static bool resumes_syntax(const char *at)
{
    at = skip_space(at);
    const char *end = at;
    while (g_ascii_isalpha(*end))
        end++;
    return end > at ? *skip_space(end) == '[' : !*at || strchr("[;()", *at);
}

// Returns what follows the value, or NULL if it never ends.
static const char *scan_value(const char *at, bool is_text, GString *value)
{
    bool wide = *at != '[';
    g_string_truncate(value, 0);
    for (at = g_utf8_next_char(at); *at; at = g_utf8_next_char(at)) {
        if (value->len > RECORDS_MAX_GAME_BYTES)
            return at;
        if (*at == '\\' && at[1]) {
            if (*++at == '\n')
                continue;
        } else if (wide ? text_peek(at) == ']'
                        : *at == ']' && (!is_text || resumes_syntax(at + 1))) {
            return g_utf8_next_char(at);
        }
        g_string_append_unichar(value, is_text ? g_utf8_get_char(at) : text_peek(at));
    }
    return NULL;
}

static bool holds_text(const char *id)
{
    static const char *const codes[] = {"B", "W", "AB", "AW", "AE", "SZ", "GM", "PL", NULL};
    return !g_strv_contains(codes, id);
}

const char *sgf_scan_game(const char *at, GArray *items, GStringChunk *strings)
{
    g_autoptr(GString) value = g_string_new(NULL);
    SgfItem item = {0};
    const char *start = at;
    for (size_t depth = 0; at && *at;) {
        if (items->len > SGF_MAX_ITEMS || at - start > RECORDS_MAX_GAME_BYTES)
            return at;
        gunichar next = text_peek(at);
        if (next < 0x80 && g_ascii_isalpha(next)) {
            at = scan_id(at, item.id);
        } else if (next == '[') {
            at = scan_value(at, holds_text(item.id), value);
            item.kind = SGF_VALUE;
            item.value = g_string_chunk_insert(strings, value->str);
            if (at)
                g_array_append_val(items, item);
        } else {
            at = g_utf8_next_char(at);
            if (next != '(' && next != ')' && next != ';')
                continue;
            item = (SgfItem){.kind = next == '(' ? SGF_OPEN : next == ')' ? SGF_CLOSE : SGF_NODE};
            g_array_append_val(items, item);
            depth += (next == '(') - (next == ')');
            if (depth == 0)
                return at;
        }
    }
    return NULL;
}
