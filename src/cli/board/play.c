// A game in the terminal.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/board/describe.h"
#include "cli/board/start.h"
#include "cli/database.h"
#include "gomoku/gomoku.h"
#include "players/match_driver.h"
#include "records/write.h"
#include "store/saved.h"

enum { DEFAULT_LEVEL = 3 };

typedef struct {
    char *opponent;
    gboolean second;
    gboolean fresh;
    gboolean typed;
} PlayOptions;

static void play_options_clear(PlayOptions *options)
{
    g_free(options->opponent);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlayOptions, play_options_clear)

typedef struct {
    Cli *cli;
    Store *store;
    SavedSlot slot;
    bool storing_fails;
    MatchDriver *driver;
    const Match *match;
    bool typed;
    bool board_is_stale;
    bool leaving;
} Session;

static void store_game(Session *session)
{
    g_autoptr(GError) error = NULL;
    bool stored =
        saved_write(session->store, &session->slot, session->match, match_driver_now(), &error);
    if (!stored && !session->storing_fails)
        cli_bad_input(session->cli, "%s", error->message);
    session->storing_fails = !stored;
}

static void show_move(Session *session)
{
    Game *before = game_copy(match_game(session->match));
    Move move = game_last_move(before);
    game_undo(before);
    char text[MOVE_TEXT_SIZE];
    game_format_move(before, move, NOTATION_PLAIN, text);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "ply", (gint64)before->ply + 1);
    json_object_set_string_member(object, "move", text);
    cli_emit(session->cli, object);
    game_format_move(before, move, describe_notation(), text);
    cli_say(session->cli, "%3zu. %s %s", before->ply + 1,
            _(before->rules->side_names[game_side_to_move(before)]), text);
    game_free(before);
}

static void show_board(Session *session)
{
    const Game *game = match_game(session->match);
    g_autofree char *board = describe_board(game);
    g_autofree char *state = describe_state(game, match_outcome(session->match));
    const char *guidance = game->rules == &gomoku_rules ? gomoku_step(game).guidance : NULL;
    cli_say(session->cli, "\n%s\n%s", board,
            guidance && !match_is_over(session->match) ? _(guidance) : state);
    session->board_is_stale = false;
}

static void on_changed(MatchEffects effects, void *data)
{
    Session *session = data;
    if (effects & MATCH_CHANGED) {
        store_game(session);
        session->board_is_stale = true;
    }
    if (effects & MATCH_MOVED)
        show_move(session);
    if (effects & MATCH_HINT) {
        char text[MOVE_TEXT_SIZE];
        game_format_move(match_game(session->match), match_hint(session->match),
                         describe_notation(), text);
        cli_say(session->cli, _("Hint: %s"), text);
    }
    if (effects & MATCH_DRAW_OFFERED)
        cli_say(session->cli, "%s", _("A draw is offered. Type “draw” to accept it, or play on."));
    if (effects & MATCH_DRAW_DECLINED)
        cli_say(session->cli, "%s", _("The draw was declined."));
}

static void on_engine_failed(const GError *error, bool gave_up, void *data)
{
    Session *session = data;
    if (gave_up)
        cli_bad_input(session->cli, "%s", error->message);
    else
        cli_note(session->cli, "%s", error->message);
}

static void show_help(Session *session)
{
    bool gomoku = match_game(session->match)->rules == &gomoku_rules;
    cli_say(session->cli, "%s",
            gomoku ? _("Type a point, such as h8. X is Black and O is White.")
                   : _("Type a move, such as h2e2, C2.5 or 炮二平五. Capital letters are Red."));
    cli_say(session->cli, "%s",
            _("Commands: undo, redo, hint, draw, resign, save FILE, help, quit."));
}

static void save_as(Session *session, const char *path)
{
    const Record *record = match_record(session->match);
    const RecordsFormat *format = records_format_for_path(path);
    g_autoptr(RecordsWriter) writer = records_writer_new(
        format ? format : records_format_for_rules(record->rules), describe_notation(), NULL);
    g_autoptr(GError) error = NULL;
    if (!records_writer_add(writer, record, &error) || !records_writer_save(writer, path, &error)) {
        cli_note(session->cli, "%s", error->message);
        return;
    }
    g_autofree char *losses = records_loss_text(records_writer_losses(writer));
    cli_say(session->cli, _("Saved as “%s”."), path);
    if (losses)
        cli_note(session->cli, "%s", losses);
}

static void play_typed(Session *session, const char *text)
{
    Move move;
    const Reason *refusal = game_parse_move(match_game(session->match), text, &move);
    if (!refusal)
        refusal = match_driver_play(session->driver, move);
    if (refusal)
        cli_note(session->cli, "%s: %s", text, _(refusal->text));
}

static void obey(Session *session, const char *line)
{
    MatchDriver *driver = session->driver;
    Seat seat = game_seat_to_move(match_game(session->match));
    g_autofree char *word = g_ascii_strdown(line, -1);
    if (g_str_equal(word, "quit") || g_str_equal(word, "q"))
        session->leaving = true;
    else if (g_str_equal(word, "help") || g_str_equal(word, "?"))
        show_help(session);
    else if (g_str_equal(word, "undo"))
        match_driver_undo(driver);
    else if (g_str_equal(word, "redo"))
        match_driver_redo(driver);
    else if (g_str_equal(word, "hint"))
        match_driver_ask_hint(driver);
    else if (g_str_equal(word, "resign"))
        match_driver_resign(driver, seat);
    else if (g_str_equal(word, "draw") && match_draw_offer(session->match, NULL))
        match_driver_answer_draw(driver, true);
    else if (g_str_equal(word, "draw"))
        match_driver_offer_draw(driver, seat);
    else if (g_str_has_prefix(word, "save "))
        save_as(session, line + strlen("save "));
    else if (*word)
        play_typed(session, line);
}

static void take_typed_line(Session *session)
{
    if (session->board_is_stale)
        show_board(session);
    if (isatty(STDIN_FILENO))
        fputs("> ", stderr);
    char *line = NULL;
    size_t capacity = 0;
    if (getline(&line, &capacity, stdin) < 0)
        session->leaving = true;
    else
        obey(session, g_strstrip(line));
    free(line);
}

static void play_out(Session *session)
{
    const Match *match = session->match;
    match_driver_resume(session->driver);
    while (!match_is_over(match) && !match_is_paused(match) && !session->leaving) {
        if (match_request(match).kind == REQUEST_NONE)
            take_typed_line(session);
        else
            g_main_context_iteration(NULL, TRUE);
    }
    store_game(session);
    JsonObject *object = json_object_new();
    describe_position(object, match_game(match), match_outcome(match));
    cli_emit(session->cli, object);
    if (match_is_over(match))
        show_board(session);
    else if (!session->storing_fails && store_path(session->store))
        cli_say(session->cli, _("The game is kept. Run “teahouse-cli play %s” to go on."),
                match_game(match)->rules->name);
}

static bool read_opponent(Cli *cli, const char *text, Player *player)
{
    *player = (Player){.kind = PLAYER_COMPUTER, .level = DEFAULT_LEVEL};
    if (!text)
        return true;
    if (g_str_equal(text, "human")) {
        *player = (Player){.kind = PLAYER_PERSON};
        return true;
    }
    g_autoptr(EngineSpec) spec = engine_spec_parse(text, NULL);
    if (!spec || (!spec->program && spec->level == 0))
        return cli_wrong_value(cli, "--opponent", text);
    player->level = spec->level;
    player->engine = spec->program || strchr(text, '=') ? text : NULL;
    return true;
}

static Match *new_match(Session *session, const Rules *rules, const StartOptions *start,
                        const PlayOptions *options)
{
    Player opponent;
    if (!read_opponent(session->cli, options->opponent, &opponent))
        return NULL;
    if (!session->typed && opponent.kind == PLAYER_PERSON) {
        cli_wrong_usage(session->cli, "%s", _("Two people need a terminal, or --typed."));
        return NULL;
    }
    Game *game = start_game(session->cli, rules, start);
    if (!game)
        return NULL;
    MatchSettings settings = {.players = {opponent, opponent}};
    Seat first = game_seat_to_move(game);
    if (session->typed)
        settings.players[options->second ? seat_other(first) : first] =
            (Player){.kind = PLAYER_PERSON};
    Match *match = match_new(record_from_game(game), &settings, NULL);
    game_free(game);
    return match;
}

static Match *find_match(Session *session, const Rules *rules, const StartOptions *start,
                         const PlayOptions *options)
{
    bool fresh = options->fresh || options->opponent || options->second || start_is_given(start);
    Match *match =
        session->typed && !fresh ? saved_resume(session->store, rules, &session->slot, NULL) : NULL;
    if (!match)
        return new_match(session, rules, start, options);
    cli_say(session->cli, "%s", _("Your last game goes on. For another, use --new."));
    return match;
}

static void run(Cli *cli)
{
    static const MatchCallbacks callbacks = {on_changed, on_engine_failed};
    g_auto(StartOptions) start = {0};
    g_auto(PlayOptions) options = {0};
    const GOptionEntry entries[] = {
        {"opponent", 0, 0, G_OPTION_ARG_FILENAME, &options.opponent,
         N_("A level from 1 to 10, “human”, or an engine"), "LEVEL"},
        {"second", 0, 0, G_OPTION_ARG_NONE, &options.second, N_("Let the opponent move first"),
         NULL},
        {"new", 0, 0, G_OPTION_ARG_NONE, &options.fresh, N_("Do not resume the last game"), NULL},
        {"typed", 0, 0, G_OPTION_ARG_NONE, &options.typed,
         N_("Read moves from standard input even if it is no terminal"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    const Rules *rules = start_parse(cli, &start, entries, 0);
    if (!rules)
        return;
    g_autoptr(Store) store = database_open(cli);
    if (!store)
        store = store_open_in_memory();
    Session session = {.cli = cli, .store = store, .board_is_stale = true};
    session.typed = options.typed || isatty(STDIN_FILENO);
    Match *match = find_match(&session, rules, &start, &options);
    if (!match)
        return;
    g_autoptr(MatchDriver) driver = match_driver_new(match, &callbacks, &session);
    session.driver = driver;
    session.match = match;
    if (session.typed)
        show_help(&session);
    play_out(&session);
}

const Command command_play = {
    "play", "gomoku|xiangqi",
    N_("Play in the terminal. With no terminal, the computer plays both sides."), run};
