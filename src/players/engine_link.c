// Any callback may free the link, so each is the last thing that its caller does.
#include "players/engine_link.h"

#include <glib/gi18n.h>

#include "gomoku/gomoku.h"
#include "platform/paths.h"
#include "players/alarm.h"
#include "players/process.h"
#include "players/protocol.h"

// In milliseconds.
enum {
    DEFAULT_PATIENCE = 5000,
    START_PATIENCES = 4,    // Loading a large net takes a while.
    GUESS_PATIENCES = 2,    // Some engines ignore a greeting that they do not know.
    SILENCE_PATIENCES = 24, // For a search that is limited, but not by time.
    ABANDON_WAIT = 1000,
    ASK_AGAIN_WAIT = 15,
    PROGRESS_INTERVAL = 100,
    OVERRUN_ALLOWED = 100,
};

typedef enum {
    LINK_OFF,
    LINK_GREETING,
    LINK_PREPARING,
    LINK_IDLE,
    LINK_SEARCHING,
    LINK_STOPPING,
    LINK_ABANDONING, // The answer that comes will be dropped.
} LinkState;

struct EngineLink {
    EngineInfo *info;
    char *name;
    const SearchCallbacks *callbacks;
    void *data;
    uint32_t seed;
    bool new_game;
    bool one_line_only;

    LinkState state;
    Process *process;
    Talk *talk;

    Game *game; // The wanted search, or NULL.
    SearchLimits limits;
    bool stop_wanted;

    Alarm *step;
    Alarm *deadline;
    Alarm *progress;
    Millis progress_told;
};

static void start(EngineLink *link, Dialect dialect);

static Millis patience(const EngineLink *link)
{
    return link->info->spec->patience ? link->info->spec->patience : DEFAULT_PATIENCE;
}

// Sends what the protocol has said, and allows `wait` for the reply.
static void enter(EngineLink *link, LinkState state, Millis wait)
{
    link->state = state;
    alarm_set(link->deadline, wait == MILLIS_NEVER ? wait : alarm_now() + wait);
    process_send(link->process, link->talk->out->str);
    g_string_truncate(link->talk->out, 0);
}

static void shut_down(EngineLink *link)
{
    g_clear_pointer(&link->process, process_end);
    g_clear_pointer(&link->talk, talk_free);
    link->state = LINK_OFF;
    alarm_set(link->deadline, MILLIS_NEVER);
    alarm_set(link->progress, MILLIS_NEVER);
}

// For trouble that harms no search: the next one simply gets a new process.
static void restart_quietly(EngineLink *link)
{
    shut_down(link);
    alarm_set(link->step, 0);
}

static void fail(EngineLink *link, EngineError code, const char *detail)
{
    static const char *const messages[] = {
        [ENGINE_ERROR_START] = N_("The engine “%s” could not be started: %s"),
        [ENGINE_ERROR_DIED] = N_("The engine “%s” quit unexpectedly."),
        [ENGINE_ERROR_HUNG] = N_("The engine “%s” stopped answering."),
        [ENGINE_ERROR_FLOODED] = N_("The engine “%s” flooded Teahouse with output."),
        [ENGINE_ERROR_ILLEGAL_MOVE] = N_("The engine “%s” played the illegal move “%s”."),
        [ENGINE_ERROR_REFUSED] = N_("The engine “%s” cannot play this position: %s"),
    };
    g_autoptr(GError) error =
        g_error_new(ENGINE_ERROR, (int)code, _(messages[code]), link->name, detail);
    bool harmed = link->game && link->state != LINK_ABANDONING;
    restart_quietly(link);
    if (!harmed)
        return;
    g_clear_pointer(&link->game, game_free);
    link->callbacks->failed(error, link->data);
}

// The engine has not done as asked. If it complained, that is the better explanation.
static void fail_or_quote(EngineLink *link, EngineError code, const char *detail)
{
    if (link->talk->complaint)
        fail(link, ENGINE_ERROR_REFUSED, link->talk->complaint);
    else
        fail(link, code, detail);
}

// UCI is tried first, because an engine that knows both takes richer limits in it.
static void turn_away_stranger(EngineLink *link)
{
    if (link->game && link->info->spec->dialect == DIALECT_UNKNOWN &&
        link->talk->dialect == DIALECT_UCI) {
        shut_down(link);
        start(link, DIALECT_UCCI);
        return;
    }
    fail_or_quote(link, ENGINE_ERROR_START,
                  link->info->rules == &gomoku_rules
                      ? _("It does not answer as a Gomocup engine.")
                      : _("It does not answer as a UCI or UCCI engine for Xiangqi."));
}

static bool is_limited(const SearchLimits *limits)
{
    return limits->move_time || limits->clock || limits->nodes || limits->depth;
}

// How long until the engine is told to stop.
static Millis search_allowance(const EngineLink *link)
{
    const SearchLimits *limits = &link->limits;
    if (limits->move_time)
        return limits->move_time + limits->move_time / 4 + OVERRUN_ALLOWED;
    if (limits->clock)
        return limits->clock;
    return is_limited(limits) || link->info->spec->level ? patience(link) * SILENCE_PATIENCES
                                                         : MILLIS_NEVER;
}

static void ask_to_stop(EngineLink *link, LinkState state, Millis wait)
{
    if (link->state == LINK_SEARCHING)
        talk_say(link->talk, "%s", link->talk->protocol->stop);
    enter(link, state, wait);
}

// Not every engine can be stopped, so one that has a time limit may still use it.
static void stop_early(EngineLink *link)
{
    ask_to_stop(link, LINK_STOPPING, link->limits.move_time + patience(link));
}

static void prepare_or_go(EngineLink *link)
{
    Talk *talk = link->talk;
    talk->new_game |= link->new_game;
    link->new_game = false;
    talk->seed = link->seed;
    Preparation preparation = talk->protocol->prepare(talk, link->game);
    if (preparation != PREPARED) {
        bool again = link->state == LINK_PREPARING;
        enter(link, LINK_PREPARING,
              again ? alarm_time(link->deadline) - alarm_now() : patience(link) * START_PATIENCES);
        if (preparation == PREPARING_UNHEARD)
            alarm_set(link->step, alarm_now() + ASK_AGAIN_WAIT);
        return;
    }
    talk_go(talk, link->game, &link->limits);
    enter(link, LINK_SEARCHING, search_allowance(link));
    if (link->stop_wanted)
        stop_early(link);
    link->callbacks->started(link->data);
}

static void on_step(void *data)
{
    EngineLink *link = data;
    if (!link->game)
        return;
    Dialect dialect = link->info->spec->dialect;
    if (dialect == DIALECT_UNKNOWN)
        dialect = link->info->rules == &gomoku_rules ? DIALECT_GOMOCUP : DIALECT_UCI;
    if (link->state == LINK_OFF)
        start(link, dialect);
    else if (link->state == LINK_IDLE || (link->state == LINK_PREPARING && link->talk->just_moved))
        prepare_or_go(link);
}

static void become_idle(EngineLink *link)
{
    link->talk->awaited = AWAIT_NOTHING;
    enter(link, LINK_IDLE, MILLIS_NEVER);
    alarm_set(link->progress, MILLIS_NEVER);
    alarm_set(link->step, 0);
}

static void take_answer(EngineLink *link)
{
    if (link->state == LINK_ABANDONING) {
        become_idle(link);
        return;
    }
    Talk *talk = link->talk;
    Move best = talk->protocol->read_move(talk, link->game, talk->answer);
    if (best == MOVE_NONE) {
        fail_or_quote(link, ENGINE_ERROR_ILLEGAL_MOVE, talk->answer);
        return;
    }
    EngineReport report;
    talk_report(talk, link->game, best, &report);
    g_clear_pointer(&link->game, game_free);
    become_idle(link);
    link->callbacks->done(&report, link->data);
}

static void note_progress(EngineLink *link)
{
    if (link->state == LINK_ABANDONING)
        return;
    alarm_set(link->progress, link->progress_told + PROGRESS_INTERVAL);
    if (link->state == LINK_SEARCHING && !link->limits.move_time && !link->limits.clock)
        enter(link, LINK_SEARCHING, search_allowance(link));
}

static void on_progress(void *data)
{
    EngineLink *link = data;
    EngineReport report;
    link->progress_told = alarm_now();
    talk_report(link->talk, link->game, MOVE_NONE, &report);
    if (report.line_count > 0)
        link->callbacks->progress(&report, link->data);
}

static void on_line(const char *line, void *data)
{
    EngineLink *link = data;
    switch (link->talk->protocol->hear(link->talk, line)) {
    case HEARD_READY:
        link->info->spec->dialect = link->talk->dialect;
        become_idle(link);
        break;
    case HEARD_LINE:
        note_progress(link);
        break;
    case HEARD_MOVE:
        take_answer(link);
        break;
    case HEARD_COMPLAINT:
        if (link->state != LINK_IDLE && !(link->state == LINK_SEARCHING && link->limits.move_time))
            alarm_set(link->deadline,
                      MIN(alarm_time(link->deadline), alarm_now() + patience(link)));
        break;
    case HEARD_STRANGER:
        turn_away_stranger(link);
        break;
    case HEARD_TOO_PLAIN:
        link->one_line_only = true;
        restart_quietly(link);
        break;
    case HEARD_NOTHING:
        break;
    }
}

static void on_lost(EngineError why, void *data)
{
    EngineLink *link = data;
    if (link->state == LINK_GREETING && link->info->spec->dialect == DIALECT_UNKNOWN &&
        why == ENGINE_ERROR_DIED)
        turn_away_stranger(link);
    else
        fail(link, why, NULL);
}

static void on_deadline(void *data)
{
    EngineLink *link = data;
    if (link->state == LINK_SEARCHING)
        ask_to_stop(link, LINK_STOPPING, patience(link));
    else if (link->state == LINK_GREETING)
        turn_away_stranger(link);
    else
        fail_or_quote(link, ENGINE_ERROR_HUNG, NULL);
}

static void start(EngineLink *link, Dialect dialect)
{
    static const ProcessCallbacks callbacks = {on_line, on_lost};
    const EngineSpec *spec = link->info->spec;
    bool gomoku = link->info->rules == &gomoku_rules;
    if (gomoku != (dialect == DIALECT_GOMOCUP)) {
        fail(link, ENGINE_ERROR_START, _("It plays another game."));
        return;
    }
    g_autofree char *builtin =
        paths_sibling_program(gomoku ? "pbrain-teahouse" : "teahouse-xiangqi");
    g_autoptr(GError) error = NULL;
    link->process = process_start(spec->program ? spec->program : builtin, spec->arguments,
                                  &callbacks, link, &error);
    if (!link->process) {
        fail(link, ENGINE_ERROR_START, error->message);
        return;
    }
    link->talk = talk_new(dialect, link->info);
    link->talk->one_line_only = link->one_line_only;
    link->talk->protocol->greet(link->talk, link->game);
    link->new_game = false;
    bool guessing = spec->dialect == DIALECT_UNKNOWN;
    enter(link, LINK_GREETING, patience(link) * (guessing ? GUESS_PATIENCES : START_PATIENCES));
}

EngineLink *engine_link_new(const Rules *rules, const EngineSpec *spec,
                            const SearchCallbacks *callbacks, void *data)
{
    EngineLink *link = g_new0(EngineLink, 1);
    link->info = engine_info_new(rules, spec);
    if (!spec->program && spec->dialect == DIALECT_UNKNOWN)
        link->info->spec->dialect = rules == &gomoku_rules ? DIALECT_GOMOCUP : DIALECT_UCI;
    if (!spec->program)
        link->info->spec->ranks = RANKS_FROM_ZERO;
    link->name = engine_spec_name(spec);
    link->callbacks = callbacks;
    link->data = data;
    link->step = alarm_new(on_step, link);
    link->deadline = alarm_new(on_deadline, link);
    link->progress = alarm_new(on_progress, link);
    return link;
}

void engine_link_free(EngineLink *link)
{
    shut_down(link);
    alarm_free(link->step);
    alarm_free(link->deadline);
    alarm_free(link->progress);
    game_free(link->game);
    engine_info_free(link->info);
    g_free(link->name);
    g_free(link);
}

const char *engine_link_name(const EngineLink *link)
{
    return link->name;
}

const EngineInfo *engine_link_info(const EngineLink *link)
{
    return link->info;
}

void engine_link_search(EngineLink *link, const Game *game, const SearchLimits *limits)
{
    engine_link_cancel(link);
    link->game = game_copy(game);
    link->limits = *limits;
    link->stop_wanted = false;
    alarm_set(link->step, 0);
}

void engine_link_stop(EngineLink *link)
{
    link->stop_wanted = true;
    if (link->state == LINK_SEARCHING)
        stop_early(link);
}

void engine_link_cancel(EngineLink *link)
{
    g_clear_pointer(&link->game, game_free);
    alarm_set(link->progress, MILLIS_NEVER);
    if (link->state == LINK_SEARCHING || link->state == LINK_STOPPING)
        ask_to_stop(link, LINK_ABANDONING, ABANDON_WAIT);
}

void engine_link_new_game(EngineLink *link, uint32_t seed)
{
    link->seed = seed;
    link->new_game = true;
}
