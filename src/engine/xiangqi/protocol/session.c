#include "engine/xiangqi/protocol/session.h"

#include <string.h>
#include <time.h>

#include "base/mem.h"
#include "base/rng.h"
#include "engine/common/clock.h"
#include "engine/common/output.h"
#include "engine/common/text.h"
#include "engine/xiangqi/bench.h"
#include "engine/xiangqi/notation.h"
#include "engine/xiangqi/protocol/go.h"
#include "engine/xiangqi/protocol/options.h"

static bool greet(Session *session, Dialect dialect)
{
    session->dialect = dialect;
    output_line("id name Teahouse %s", TEAHOUSE_VERSION);
    output_line("id author the Teahouse authors");
    options_print(dialect);
    output_line("%s", dialect == DIALECT_UCI ? "uciok" : "ucciok");
    return true;
}

static bool on_uci(Session *session, char *arguments, Error *error)
{
    return greet(session, DIALECT_UCI);
}

static bool on_ucci(Session *session, char *arguments, Error *error)
{
    return greet(session, DIALECT_UCCI);
}

static bool on_ready(Session *session, char *arguments, Error *error)
{
    output_line("readyok");
    return true;
}

static bool on_new_game(Session *session, char *arguments, Error *error)
{
    go_wait(session);
    engine_new_game(session->engine);
    session->game_seed = rng_mix(session->game_seed);
    return true;
}

static bool on_option(Session *session, char *arguments, Error *error)
{
    go_wait(session);
    return options_set(session, arguments, error);
}

static bool read_start(Board *board, char **cursor, Error *error)
{
    const char *source = text_next_word(cursor);
    bool has_fen = text_is(source, "fen");
    if (!has_fen && !text_is(source, "startpos"))
        return error_set(error, "position needs 'startpos' or 'fen'");

    Buffer fen = {0};
    buffer_printf(&fen, "%s", has_fen ? "" : START_FEN);
    const char *word = text_next_word(cursor);
    for (; has_fen && word && !text_is(word, "moves"); word = text_next_word(cursor))
        buffer_printf(&fen, " %s", word);
    bool valid = !word || text_is(word, "moves")
                     ? notation_read_fen(board, fen.data, error)
                     : error_set(error, "expected 'moves' after 'startpos', not '%.40s'", word);
    buffer_clear(&fen);
    return valid;
}

static bool on_position(Session *session, char *arguments, Error *error)
{
    session->has_position = false;
    memset(session->banned, 0, sizeof session->banned);
    if (!read_start(&session->board, &arguments, error))
        return false;
    int number = 1;
    for (const char *word; (word = text_next_word(&arguments)); number++) {
        Error cause;
        Step step = notation_read_step(&session->board, word, &cause);
        if (!step)
            return error_set(error, "%s (move %d of the list)", cause.message, number);
        board_play_in_game(&session->board, step);
    }
    session->has_position = true;
    return true;
}

static bool on_ban(Session *session, char *arguments, Error *error)
{
    if (!session->has_position)
        return error_set(error, "there is no valid position");
    bool banned[1 << STEP_BITS] = {0};
    for (const char *word; (word = text_next_word(&arguments));) {
        Step step = notation_read_step(&session->board, word, error);
        if (!step)
            return false;
        banned[step] = true;
    }
    memcpy(session->banned, banned, sizeof banned);
    return true;
}

static bool on_stop(Session *session, char *arguments, Error *error)
{
    go_stop(session);
    return true;
}

static bool on_ponder_hit(Session *session, char *arguments, Error *error)
{
    go_ponder_hit(session);
    return true;
}

static bool on_bench(Session *session, char *arguments, Error *error)
{
    go_wait(session);
    return bench_run(session->loaded_net ? session->loaded_net : session->embedded_net,
                     text_next_word(&arguments), error);
}

// UCCI lets an engine keep its hash table to itself.
static bool on_probe(Session *session, char *arguments, Error *error)
{
    output_line("pophash");
    return true;
}

static bool on_nothing(Session *session, char *arguments, Error *error)
{
    return true;
}

static const struct {
    const char *name;
    bool (*run)(Session *session, char *arguments, Error *error);
} COMMANDS[] = {
    {"uci", on_uci},          {"ucci", on_ucci},
    {"isready", on_ready},    {"ucinewgame", on_new_game},
    {"setoption", on_option}, {"position", on_position},
    {"banmoves", on_ban},     {"go", go_start},
    {"stop", on_stop},        {"ponderhit", on_ponder_hit},
    {"bench", on_bench},      {"probe", on_probe},
    {"debug", on_nothing},    {"register", on_nothing},
};

static bool run_command(Session *session, const char *name, char *arguments, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (text_is(name, COMMANDS[i].name))
            return COMMANDS[i].run(session, arguments, error);
    return error_set(error, "unknown command '%.40s'", name);
}

// Whether the manager said `quit`.
static bool read_commands(Session *session)
{
    Buffer line = {0};
    bool quit = false;
    while (!quit && text_read_line(stdin, &line)) {
        char *cursor = line.data;
        const char *name = text_next_word(&cursor);
        quit = text_is(name, "quit");
        Error error;
        if (!name || quit || run_command(session, name, cursor, &error))
            continue;
        output_line("info string error: %s", error.message);
        // A manager waits for an answer to every `go`.
        if (text_is(name, "go"))
            output_line("bestmove (none)");
    }
    buffer_clear(&line);
    return quit;
}

void session_run(Engine *engine, const Net *net)
{
    Session *session = mem_alloc(1, sizeof *session);
    session->engine = engine;
    session->embedded_net = net;
    session->game_seed = rng_mix((uint64_t)time(NULL) ^ (uintptr_t)session) + clock_now_ms();
    session->has_position = notation_read_fen(&session->board, START_FEN, NULL);
    options_reset(session);

    bool quit = read_commands(session);
    if (!quit)
        go_wait_briefly(session);
    go_stop(session);
    if (quit && session->dialect == DIALECT_UCCI)
        output_line("bye");
    options_drop_net(session);
    free(session);
}
