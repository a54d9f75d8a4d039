#include "engine/gomoku/protocol.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "engine/common/output.h"
#include "engine/common/text.h"
#include "engine/gomoku/session.h"

typedef struct {
    Session session;
    FILE *input;
    bool ended;
} Protocol;

// `arguments` is the rest of the line, trimmed. The position is restored if a handler fails.
typedef bool Handler(Protocol *protocol, char *arguments, Error *error);

static char *trimmed(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r", text[length - 1]))
        text[--length] = '\0';
    return text;
}

// Done as soon as the rule is known, so that it costs no time on the clock.
static void build_tables(Session *session)
{
    engine_reset_board(session->engine, session->settings.rule, session->position.size);
}

static bool begin_game(Session *session, int size)
{
    session->position = (Position){.size = size};
    engine_forget(session->engine);
    build_tables(session);
    output_line("OK");
    return true;
}

static bool on_start(Protocol *protocol, char *arguments, Error *error)
{
    int64_t size;
    if (!text_to_integer(arguments, MIN_SIZE, MAX_SIZE, &size))
        return error_set(error, "the board size must be from %d to %d", MIN_SIZE, MAX_SIZE);
    return begin_game(&protocol->session, (int)size);
}

static bool on_rectstart(Protocol *protocol, char *arguments, Error *error)
{
    char *comma = strchr(arguments, ',');
    if (!comma)
        return error_set(error, "RECTSTART needs width,height");
    *comma = '\0';
    if (strcmp(trimmed(arguments), trimmed(comma + 1)) != 0)
        return error_set(error, "only square boards are supported");
    return on_start(protocol, arguments, error);
}

static bool on_restart(Protocol *protocol, char *arguments, Error *error)
{
    return begin_game(&protocol->session, protocol->session.position.size);
}

static bool on_info(Protocol *protocol, char *arguments, Error *error)
{
    const char *key = text_next_word(&arguments);
    Session *session = &protocol->session;
    if (!settings_set(&session->settings, key, trimmed(arguments), error))
        return false;
    if (text_is(key, "rule") && session->position.size > 0)
        build_tables(session);
    return true;
}

static bool on_about(Protocol *protocol, char *arguments, Error *error)
{
    output_line("name=\"Teahouse\", version=\"%s\", author=\"The Teahouse project\"",
                TEAHOUSE_VERSION);
    return true;
}

static bool on_begin(Protocol *protocol, char *arguments, Error *error)
{
    return session_start_move(&protocol->session, 1, error);
}

static bool play_point(Position *position, const char *text, Cell *cell, Error *error)
{
    return position_parse_point(position, text, cell, error) &&
           position_play(position, *cell, error);
}

static bool on_turn(Protocol *protocol, char *arguments, Error *error)
{
    Cell cell = NO_CELL;
    return play_point(&protocol->session.position, arguments, &cell, error) &&
           session_start_move(&protocol->session, 1, error);
}

static bool on_play(Protocol *protocol, char *arguments, Error *error)
{
    Cell cell = NO_CELL;
    if (!play_point(&protocol->session.position, arguments, &cell, error))
        return false;
    output_line("%d,%d", cell_x(cell), cell_y(cell));
    return true;
}

static bool on_takeback(Protocol *protocol, char *arguments, Error *error)
{
    Position *position = &protocol->session.position;
    Cell cell = NO_CELL;
    if (!position_parse_point(position, arguments, &cell, error) ||
        !position_take_back(position, cell, error))
        return false;
    output_line("OK");
    return true;
}

// Reads up to DONE whatever goes wrong, so that the stones are not taken for commands.
static bool read_stones(Protocol *protocol, bool has_owners, Error *error)
{
    Session *session = &protocol->session;
    PositionReader reader = {.position.size = session->position.size, .has_owners = has_owners};
    Buffer line = {0};
    bool done = false;
    while (!done && !protocol->ended && text_read_line(protocol->input, &line)) {
        const char *text = trimmed(line.data);
        done = text_is(text, "DONE");
        protocol->ended = text_is(text, "END");
        if (!done && *text)
            position_reader_add(&reader, text);
    }
    buffer_clear(&line);
    if (!done)
        return error_set(error, "the list of stones ends without DONE");
    if (session->position.size == 0)
        return error_set(error, "no game has begun: send START first");
    return position_reader_finish(&reader, session->settings.rule, &session->position, error);
}

static bool on_board(Protocol *protocol, char *arguments, Error *error)
{
    return read_stones(protocol, true, error) && session_start_move(&protocol->session, 1, error);
}

static bool on_swap2board(Protocol *protocol, char *arguments, Error *error)
{
    return read_stones(protocol, false, error) && session_start_swap2(&protocol->session, error);
}

static bool on_yxboard(Protocol *protocol, char *arguments, Error *error)
{
    return read_stones(protocol, true, error);
}

static bool on_yxnbest(Protocol *protocol, char *arguments, Error *error)
{
    int64_t count;
    if (!text_to_integer(arguments, 1, MAX_STONES, &count))
        return error_set(error, "YXNBEST needs a number of lines from 1 to %d", MAX_STONES);
    return session_start_move(&protocol->session, (int)count, error);
}

static bool on_yxshowforbid(Protocol *protocol, char *arguments, Error *error)
{
    session_show_forbidden(&protocol->session);
    return true;
}

static bool on_yxhashclear(Protocol *protocol, char *arguments, Error *error)
{
    engine_forget(protocol->session.engine);
    return true;
}

static bool on_yxshowinfo(Protocol *protocol, char *arguments, Error *error)
{
    output_line("MESSAGE INFO MAX_THREAD_NUM %d", MAX_THREADS);
    return true;
}

static bool on_stop(Protocol *protocol, char *arguments, Error *error)
{
    return true;
}

static bool on_end(Protocol *protocol, char *arguments, Error *error)
{
    protocol->ended = true;
    return true;
}

typedef enum { ANY_TIME, NEEDS_GAME, INTERRUPTS } Timing;

typedef struct {
    const char *name;
    Handler *handler;
    Timing timing;
} Command;

static const Command COMMANDS[] = {
    {"START", on_start, ANY_TIME},
    {"RECTSTART", on_rectstart, ANY_TIME},
    {"RESTART", on_restart, NEEDS_GAME},
    {"INFO", on_info, ANY_TIME},
    {"ABOUT", on_about, ANY_TIME},
    {"BEGIN", on_begin, NEEDS_GAME},
    {"TURN", on_turn, NEEDS_GAME},
    {"PLAY", on_play, NEEDS_GAME},
    {"TAKEBACK", on_takeback, NEEDS_GAME},
    {"BOARD", on_board, ANY_TIME},
    {"SWAP2BOARD", on_swap2board, ANY_TIME},
    {"YXBOARD", on_yxboard, ANY_TIME},
    {"YXNBEST", on_yxnbest, NEEDS_GAME},
    {"YXSHOWFORBID", on_yxshowforbid, NEEDS_GAME},
    {"YXHASHCLEAR", on_yxhashclear, ANY_TIME},
    {"YXSHOWINFO", on_yxshowinfo, ANY_TIME},
    {"YXSTOP", on_stop, INTERRUPTS},
    {"STOP", on_stop, INTERRUPTS},
    {"END", on_end, INTERRUPTS},
};

// Any other command waits for the thinking under way, so answers come in the order of the commands.
static void run_command(Protocol *protocol, const Command *command, char *arguments)
{
    Session *session = &protocol->session;
    if (command->timing == INTERRUPTS)
        engine_stop(session->engine);
    worker_join(&session->worker);
    Position before = session->position;
    Error error;
    if (command->timing == NEEDS_GAME && before.size == 0) {
        output_line("ERROR no game has begun: send START first");
    } else if (!command->handler(protocol, arguments, &error)) {
        session->position = before;
        output_line("ERROR %s", error.message);
    }
}

static void run_line(Protocol *protocol, char *line)
{
    const char *name = text_next_word(&line);
    if (!name)
        return;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (text_is(name, COMMANDS[i].name)) {
            run_command(protocol, &COMMANDS[i], trimmed(line));
            return;
        }
    output_line("UNKNOWN command \"%.40s\"", name);
}

void protocol_run(FILE *input, const NetWeights *weights)
{
    Protocol *protocol = mem_alloc(1, sizeof *protocol);
    Session *session = &protocol->session;
    protocol->input = input;
    session->engine = engine_new(weights);
    session->settings = settings_default();

    Buffer line = {0};
    while (!protocol->ended && text_read_line(input, &line))
        run_line(protocol, line.data);
    buffer_clear(&line);

    // A script that is piped in gets its last answer, but nobody is left to wait for a long one.
    if (session_may_think_long(session))
        engine_stop(session->engine);
    worker_join(&session->worker);
    engine_free(session->engine);
    free(protocol);
}
