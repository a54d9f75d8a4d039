// UCI and UCCI, for Xiangqi. They differ in a few words, and engines mix the two freely.
#include "players/protocol.h"
#include "xiangqi/xiangqi.h"

enum { MOST_OPTIONS = 256, LONGEST_MATE = 99, LONGEST_PROOF = 60, UNREACHED_DEPTH = 60 };

static void greet(Talk *talk, const Game *game)
{
    talk_say(talk, "%s", dialect_name(talk->dialect));
}

// Engines that also speak UCI keep its richer `go` under UCCI.
static bool knows_uci(const Talk *talk)
{
    return talk->dialect == DIALECT_UCI || talk_is_teahouse(talk) ||
           engine_info_is(talk->info, "Fairy-Stockfish") || engine_info_is(talk->info, "Sjaak");
}

static void set_option(Talk *talk, const char *name, const char *value)
{
    const EngineOption *option = engine_info_option(talk->info, name);
    const char *spelling = option ? option->name : name;
    if (talk->dialect == DIALECT_UCCI)
        talk_say(talk, "setoption %s %s", spelling, value);
    else
        talk_say(talk, *value ? "setoption name %s value %s" : "setoption name %s%s", spelling,
                 value);
}

static void set_if_offered(Talk *talk, const char *name, const char *value)
{
    if (engine_info_option(talk->info, name))
        set_option(talk, name, value);
}

static void set_number_if_offered(Talk *talk, const char *name, int number)
{
    char value[16];
    g_snprintf(value, sizeof value, "%d", number);
    set_if_offered(talk, name, value);
}

static void configure(Talk *talk)
{
    const EngineSpec *spec = talk->info->spec;
    set_if_offered(talk, "UCI_Variant", "xiangqi");
    set_if_offered(talk, "usemillisec", "true");
    set_if_offered(talk, "Ponder", "false");
    if (talk_is_teahouse(talk))
        set_number_if_offered(talk, "Level", spec->level);
    for (guint i = 0; i < spec->settings->len; i++) {
        const EngineSetting *setting = &g_array_index(spec->settings, EngineSetting, i);
        set_option(talk, setting->name, setting->value);
    }
    talk->configured = true;
}

static Preparation prepare(Talk *talk, const Game *game)
{
    if (!talk->configured)
        configure(talk);
    // No first move reads as legal in both numberings, so one tells them apart.
    if (talk->info->spec->ranks == RANKS_UNKNOWN) {
        talk_say(talk, "position startpos");
        talk_say(talk, "go depth 1");
        talk->awaited = AWAIT_PROBE;
        return PREPARING;
    }
    if (!talk->new_game)
        return PREPARED;
    talk->new_game = false;
    if (talk_is_teahouse(talk) && !engine_spec_get(talk->info->spec, "Seed"))
        set_number_if_offered(talk, "Seed", (int)(talk->seed & G_MAXINT32));
    if (knows_uci(talk))
        talk_say(talk, "ucinewgame");
    else
        set_if_offered(talk, "newgame", "");
    talk_say(talk, "isready");
    talk->awaited = AWAIT_READY;
    return PREPARING;
}

// Sjaak knows the horse and the elephant only by their English letters.
static void use_english_letters(char *fen)
{
    static const char usual[] = "NBnb";
    for (; *fen && *fen != ' '; fen++) {
        const char *letter = strchr(usual, *fen);
        if (letter)
            *fen = "HEhe"[letter - usual];
    }
}

static void say_position(Talk *talk, const Game *game)
{
    XiangqiPosition start;
    char fen[XIANGQI_FEN_SIZE] = XIANGQI_START_FEN;
    if (*game->setup && xiangqi_fen_parse(game->setup, &start, NULL))
        xiangqi_fen_format(&start, fen);
    if (engine_info_is(talk->info, "Sjaak"))
        use_english_letters(fen);
    g_autoptr(GString) moves = g_string_new(game->ply > 0 ? " moves" : "");
    int first_rank = talk->info->spec->ranks == RANKS_FROM_ONE;
    for (size_t ply = 0; ply < game->ply; ply++) {
        int from = xiangqi_move_from(game->moves[ply]);
        int to = xiangqi_move_to(game->moves[ply]);
        g_string_append_printf(moves, " %c%d%c%d", 'a' + xiangqi_file(from),
                               xiangqi_rank(from) + first_rank, 'a' + xiangqi_file(to),
                               xiangqi_rank(to) + first_rank);
    }
    talk_say(talk, "position fen %s%s", fen, moves->str);
}

static void add_limit(GString *command, const char *name, gint64 value)
{
    if (value > 0)
        g_string_append_printf(command, " %s %lld", name, (long long)value);
}

static void add_uci_limits(GString *command, Side mover, const SearchLimits *limits)
{
    add_limit(command, "mate", limits->prove ? LONGEST_PROOF : 0);
    add_limit(command, "depth", limits->depth);
    add_limit(command, "nodes", (gint64)limits->nodes);
    add_limit(command, "movetime", limits->move_time);
    if (limits->clock == 0)
        return;
    add_limit(command, mover == SIDE_FIRST ? "wtime" : "btime", limits->clock);
    add_limit(command, mover == SIDE_FIRST ? "btime" : "wtime", limits->opponent_clock);
    add_limit(command, "winc", limits->increment);
    add_limit(command, "binc", limits->increment);
}

// UCCI takes one limit, has no time for a single move, and counts seconds unless it says otherwise.
static void add_ucci_limit(GString *command, const Talk *talk, const SearchLimits *limits)
{
    Millis unit = engine_info_option(talk->info, "usemillisec") ? 1 : 1000;
    if (limits->depth) {
        add_limit(command, "depth", limits->depth);
    } else if (limits->nodes) {
        add_limit(command, "nodes", (gint64)limits->nodes);
    } else if (limits->move_time) {
        add_limit(command, "time", MAX(limits->move_time / unit, 1));
        add_limit(command, "movestogo", 1);
    } else if (limits->clock) {
        add_limit(command, "time", MAX(limits->clock / unit, 1));
        add_limit(command, "increment", limits->increment / unit);
    }
}

static void go(Talk *talk, const Game *game, const SearchLimits *limits)
{
    if (MAX(limits->lines, 1) != MAX(talk->limits.lines, 1))
        set_number_if_offered(talk, "MultiPV", MAX(limits->lines, 1));
    say_position(talk, game);
    g_autoptr(GString) command = g_string_new(NULL);
    if (knows_uci(talk))
        add_uci_limits(command, game_side_to_move(game), limits);
    else
        add_ucci_limit(command, talk, limits);
    // A level has a limit of its own, but "infinite" would make it hold its answer back.
    if (command->len == 0 && talk->info->spec->level)
        add_limit(command, "depth", UNREACHED_DEPTH);
    talk_say(talk, "go%s", command->len > 0 ? command->str : " infinite");
}

static int scan_point(const char **text, int first_rank)
{
    if (!g_ascii_isalpha(**text) || !g_ascii_isdigit((*text)[1]))
        return POINT_NONE;
    int file = g_ascii_tolower(**text) - 'a';
    int rank = talk_number(*text + 1) - first_rank;
    *text += 1 + strspn(*text + 1, "0123456789");
    return xiangqi_on_board(file, rank) ? xiangqi_point(file, rank) : POINT_NONE;
}

static Move read_numbered(const Game *game, const char *word, RankNumbering ranks)
{
    int from = scan_point(&word, ranks == RANKS_FROM_ONE);
    int to = scan_point(&word, ranks == RANKS_FROM_ONE);
    if (from == POINT_NONE || to == POINT_NONE || *word)
        return MOVE_NONE;
    return game_check(game, xiangqi_move(from, to)) ? MOVE_NONE : xiangqi_move(from, to);
}

static Move read_move(const Talk *talk, const Game *game, const char *word)
{
    return read_numbered(game, word, talk->info->spec->ranks);
}

static Heard hear_probe(Talk *talk, const char *move)
{
    Game *start = game_new(&xiangqi_rules, "", NULL);
    for (RankNumbering ranks = RANKS_FROM_ZERO; ranks <= RANKS_FROM_ONE; ranks++) {
        if (read_numbered(start, move, ranks) != MOVE_NONE)
            talk->info->spec->ranks = ranks;
    }
    game_free(start);
    return talk->info->spec->ranks == RANKS_UNKNOWN ? HEARD_STRANGER : HEARD_READY;
}

// UCCI gives a bare number, with mates counted down in plies from 10,000 or 30,000.
static Score read_bare_score(int value)
{
    int plies = (ABS(value) > 10000 ? 30000 : 10000) - ABS(value);
    if (plies < 0 || plies > LONGEST_MATE)
        return (Score){SCORE_ESTIMATE, value};
    return (Score){SCORE_FORCED, value > 0 ? MAX(plies, 1) : -MAX(plies, 1)};
}

static Score read_score(char **words)
{
    if (g_str_equal(words[0], "cp"))
        return (Score){SCORE_ESTIMATE, talk_number(words[1])};
    if (!g_str_equal(words[0], "mate"))
        return read_bare_score(talk_number(words[0]));
    int moves = talk_number(words[1]);
    return (Score){SCORE_FORCED, moves > 0 ? 2 * moves - 1 : MIN(2 * moves, -1)};
}

// For a spare horse or chariot, ElephantEye reports about a third of what Teahouse does.
static Score in_usual_units(const Talk *talk, Score score)
{
    if (score.kind == SCORE_ESTIMATE && engine_info_is(talk->info, "ElephantEye"))
        score.value = 3 * CLAMP(score.value, -G_MAXINT16, G_MAXINT16);
    return score;
}

static Heard hear_info(Talk *talk, char **words)
{
    HeardLine line = {.win_rate = -1};
    int index = 0;
    bool only_a_bound = false;
    for (char **word = words; word[0] && word[1] && !line.moves; word++) {
        if (g_str_equal(*word, "string"))
            return HEARD_NOTHING;
        if (g_str_equal(*word, "depth"))
            line.depth = talk_number(word[1]);
        else if (g_str_equal(*word, "multipv"))
            index = talk_number(word[1]) - 1;
        else if (g_str_equal(*word, "nodes"))
            talk->nodes = g_ascii_strtoull(word[1], NULL, 10);
        else if (g_str_equal(*word, "score"))
            line.score = in_usual_units(talk, read_score(word + 1));
        else if (g_str_equal(*word, "wdl") && word[2])
            line.win_rate = CLAMP((talk_number(word[1]) + talk_number(word[2]) / 2.0) / 1000, 0, 1);
        else if (g_str_equal(*word, "pv"))
            line.moves = g_strjoinv(" ", word + 1);
        else
            only_a_bound |= g_str_has_suffix(*word, "erbound");
    }
    if (only_a_bound && index >= 0 && index < ENGINE_MAX_LINES && talk->lines[index].moves)
        g_clear_pointer(&line.moves, g_free);
    return talk_set_line(talk, index, &line);
}

// Joins the words up to the next keyword of an option line, and steps to that keyword.
static char *take_phrase(char ***word, bool is_name)
{
    static const char *const keywords[] = {"default", "min", "max", "var", NULL};
    GString *phrase = g_string_new(NULL);
    for (; **word && !(is_name ? g_str_equal(**word, "type") : g_strv_contains(keywords, **word));
         ++*word)
        g_string_append_printf(phrase, phrase->len > 0 ? " %s" : "%s", **word);
    return g_string_free(phrase, FALSE);
}

static EngineOptionKind read_option_kind(const char *word)
{
    static const char *const names[] = {"string", "check", "spin", "combo", "button"};
    for (size_t kind = 0; kind < G_N_ELEMENTS(names); kind++) {
        if (g_str_equal(word, names[kind]))
            return (EngineOptionKind)kind;
    }
    return ENGINE_OPTION_TEXT;
}

static void hear_option(EngineInfo *info, char **word)
{
    word += *word && g_str_equal(*word, "name");
    g_autofree char *name = take_phrase(&word, true);
    if (!*name || !word[0] || !word[1] || info->options->len >= MOST_OPTIONS)
        return;
    EngineOption *option = engine_info_add_option(info, name, read_option_kind(word[1]), "");
    for (word += 2; *word;) {
        const char *key = *word++;
        g_autofree char *value = take_phrase(&word, false);
        if (g_str_equal(key, "min"))
            option->min = g_ascii_strtoll(value, NULL, 10);
        else if (g_str_equal(key, "max"))
            option->max = g_ascii_strtoll(value, NULL, 10);
        else if (g_str_equal(key, "var"))
            g_ptr_array_add(option->choices, g_steal_pointer(&value));
        else if (g_str_equal(key, "default") && !g_str_equal(value, "<empty>"))
            talk_keep(&option->initial, value);
    }
}

static Heard hear_greeting(Talk *talk, char **words)
{
    if (g_str_equal(words[0], "option")) {
        hear_option(talk->info, words + 1);
    } else if (g_str_equal(words[0], "id") && words[1]) {
        g_autofree char *value = g_strjoinv(" ", words + 2);
        if (g_str_equal(words[1], "name"))
            talk_keep(&talk->info->name, value);
        else if (g_str_equal(words[1], "author"))
            talk_keep(&talk->info->author, value);
    } else if (g_ascii_strcasecmp(words[0], "unknown") == 0 || g_str_equal(words[0], "ERROR")) {
        return HEARD_STRANGER;
    }
    return g_str_equal(words[0], talk->dialect == DIALECT_UCI ? "uciok" : "ucciok") ? HEARD_READY
                                                                                    : HEARD_NOTHING;
}

static Heard hear(Talk *talk, const char *line)
{
    static const char complaint[] = "info string error: ";
    g_auto(GStrv) words = talk_words(line);
    if (!words[0])
        return HEARD_NOTHING;
    if (talk->awaited == AWAIT_GREETING)
        return hear_greeting(talk, words);
    if (g_str_has_prefix(line, complaint)) {
        talk_keep(&talk->complaint, line + strlen(complaint));
        return HEARD_COMPLAINT;
    }
    if (talk->awaited == AWAIT_READY)
        return g_str_equal(words[0], "readyok") ? HEARD_READY : HEARD_NOTHING;
    if (talk->awaited == AWAIT_MOVE && g_str_equal(words[0], "info"))
        return hear_info(talk, words + 1);
    if (!g_str_equal(words[0], "bestmove") && !g_str_equal(words[0], "nobestmove"))
        return HEARD_NOTHING;
    talk_keep(&talk->answer, words[1] ? words[1] : words[0]);
    if (talk->awaited == AWAIT_PROBE)
        return hear_probe(talk, talk->answer);
    return talk->awaited == AWAIT_MOVE ? HEARD_MOVE : HEARD_NOTHING;
}

const Protocol protocol_uci = {greet, prepare, go, "stop", hear, read_move};
