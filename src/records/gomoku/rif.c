// RenjuNet's XML database. Games name their players, tournament and rule by ids from its tables.
// Each element is parsed by itself, so that a flaw in one costs no other.
#include <string.h>

#include "records/gomoku/stones.h"
#include "records/text.h"

typedef struct {
    GHashTable *values; // Attributes and the text of children, by name.
    bool has_attributes;
} Element;

static const char *find_element(const char *at, const char *name)
{
    while ((at = text_find(at, name)) && !g_ascii_isspace(at[strlen(name)]) &&
           at[strlen(name)] != '>')
        at++;
    return at;
}

static const char *recognise(const char *text, size_t length)
{
    const char *database = find_element(text, "<database");
    const char *game = find_element(database ? database : text, "<game");
    return game && text_find(game, "<move") ? (database ? database : game) : NULL;
}

static void on_start(GMarkupParseContext *context, const char *name, const char **attributes,
                     const char **values, void *data, GError **error)
{
    Element *element = data;
    for (size_t i = 0; !element->has_attributes && attributes[i]; i++)
        g_hash_table_insert(element->values, g_ascii_strdown(attributes[i], -1),
                            g_strdup(values[i]));
    element->has_attributes = true;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, void *data,
                    GError **error)
{
    if (length > 0)
        g_hash_table_insert(((Element *)data)->values,
                            g_ascii_strdown(g_markup_parse_context_get_element(context), -1),
                            g_strndup(text, length));
}

// Returns the values found before any error.
static GHashTable *parse_element(const char *start, const char *end, GError **error)
{
    static const GMarkupParser parser = {.start_element = on_start, .text = on_text};
    Element element = {.values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &element, NULL);
    g_markup_parse_context_parse(context, start, end - start, error);
    return element.values;
}

static const char *value_of(GHashTable *values, const char *name)
{
    const char *value = values ? g_hash_table_lookup(values, name) : NULL;
    return value ? value : "";
}

// Every row of the tables, under a key such as "player 12". NULL if there are too many.
static GHashTable *read_tables(const char *text, const char *end)
{
    static const char *const names[] = {"<player", "<tournament", "<rule", "<city"};
    size_t count = 0;
    g_autoptr(GHashTable) rows =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        for (const char *at = text; (at = find_element(at, names[i])); at++) {
            if (++count > RECORDS_MAX_GAMES)
                return NULL;
            const char *next = memchr(at + 1, '<', (size_t)(end - at - 1));
            GHashTable *row = parse_element(at, next ? next : end, NULL);
            g_hash_table_insert(rows, g_strdup_printf("%s %s", names[i] + 1, value_of(row, "id")),
                                row);
        }
    }
    return g_steal_pointer(&rows);
}

static GHashTable *row_of(GHashTable *rows, const char *table, const char *id)
{
    g_autofree char *key = g_strdup_printf("%s %s", table, id);
    return g_hash_table_lookup(rows, key);
}

static void read_details(Reader *reader, GHashTable *rows, GHashTable *game)
{
    GHashTable *tournament = row_of(rows, "tournament", value_of(game, "tournament"));
    const char *start = value_of(tournament, "start");
    reader_tag(reader, "Event", value_of(tournament, "name"));
    reader_tag(reader, "Site",
               value_of(row_of(rows, "city", value_of(tournament, "city")), "name"));
    reader_tag(reader, "Date", *start ? start : value_of(tournament, "year"));
    reader_tag(reader, "Round", value_of(game, "round"));
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        GHashTable *player =
            row_of(rows, "player", value_of(game, side == SIDE_FIRST ? "black" : "white"));
        g_autofree char *name =
            g_strjoin(" ", value_of(player, "name"), value_of(player, "surname"), NULL);
        reader_tag(reader, gomoku_rules.side_names[side], name);
    }
    reader_tag(reader, "Swap", value_of(game, "swap"));
    reader_tag(reader, "Alternatives", value_of(game, "alt"));
    reader_comment(reader, reader->record->root, value_of(game, "info"));
    static const char *const black_scores[] = {
        [RESULT_FIRST_WINS] = "1", [RESULT_SECOND_WINS] = "0", [RESULT_DRAW] = "0.5"};
    for (Result result = RESULT_FIRST_WINS; result <= RESULT_DRAW; result++) {
        if (g_str_equal(value_of(game, "bresult"), black_scores[result]))
            record_set_result(reader->record, result, NULL);
    }
}

static void read_game(Reader *reader, GHashTable *rows, const char *start, const char *end)
{
    Record *record = reader_begin(reader, &gomoku_rules);
    if (!reader_allow_length(reader, (size_t)(end - start)))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GHashTable) game = parse_element(start, end, &error);
    if (error)
        reader_problem(reader, _("The XML is damaged: %s"), error->message);
    read_details(reader, rows, game);
    const char *moves = value_of(game, "move");
    stones_add_text(reader, record->root, moves, moves + strlen(moves));

    // Category 1 is Renju. Its games may go on past a foul that White did not claim.
    GHashTable *rule = row_of(rows, "rule", value_of(game, "rule"));
    reader_tag(reader, "Rules", value_of(rule, "name"));
    GomokuSetup setup = gomoku_setup_default();
    bool renju = !rule || g_str_equal(value_of(rule, "category"), "1");
    setup.board.rule = renju ? GOMOKU_RENJU : GOMOKU_STANDARD;
    stones_set_setup(reader, setup, false);
    reader_finish(reader, end);
}

static void read_rif(Reader *reader, const char *text, size_t length)
{
    g_autoptr(GHashTable) rows = read_tables(text, text + length);
    if (!rows) {
        g_set_error(&reader->error, RECORDS_ERROR, RECORDS_ERROR_TOO_LARGE,
                    _("The file lists more players and events than the limit of %d."),
                    RECORDS_MAX_GAMES);
        return;
    }
    for (const char *at = find_element(text, "<game"); at && !reader->stopped;) {
        const char *next = find_element(at + 1, "<game");
        const char *end = next ? next : text + length;
        const char *close = g_strstr_len(at, end - at, "</game>");
        read_game(reader, rows, at, close ? close : end);
        if (!close && !next)
            reader_cut_short(reader);
        at = next;
    }
}

const RecordsFormat format_rif = {
    .name = "rif",
    .title = N_("RenjuNet database (RIF)"),
    .extensions = (const char *const[]){"rif", NULL},
    .rules = &gomoku_rules,
    .many_games = true,
    .recognise = recognise,
    .read = read_rif,
};
