// Puts each search to the link, directly or through an opening plan.
#include "players/engine_client.h"

#include <glib/gi18n.h>

#include "players/alarm.h"
#include "players/engine_link.h"
#include "players/opening_plan.h"

struct EngineClient {
    EngineLink *link;
    uint32_t seed;
    const SearchCallbacks *callbacks;
    void *data;
    bool started;
    bool stopped;
    OpeningPlan *plan;
    Alarm *conclusion; // For a search that ends without the engine.
};

static void on_started(void *data)
{
    EngineClient *client = data;
    bool first = !client->started;
    client->started = true;
    if (first && client->callbacks->started)
        client->callbacks->started(client->data);
}

static void on_progress(const EngineReport *report, void *data)
{
    EngineClient *client = data;
    if (!client->plan && client->callbacks->progress)
        client->callbacks->progress(report, client->data);
}

static void finish(EngineClient *client, const EngineReport *report)
{
    g_clear_pointer(&client->plan, opening_plan_free);
    if (client->callbacks->done)
        client->callbacks->done(report, client->data);
}

static void on_failed(const GError *error, void *data)
{
    EngineClient *client = data;
    g_clear_pointer(&client->plan, opening_plan_free);
    if (client->callbacks->failed)
        client->callbacks->failed(error, client->data);
}

static void follow_plan(EngineClient *client)
{
    SearchLimits limits;
    const Game *question = client->stopped ? NULL : opening_plan_question(client->plan, &limits);
    if (question)
        engine_link_search(client->link, question, &limits);
    else
        alarm_set(client->conclusion, 0);
}

static void on_done(const EngineReport *report, void *data)
{
    EngineClient *client = data;
    if (client->plan) {
        opening_plan_learn(client->plan, report);
        follow_plan(client);
    } else {
        finish(client, report);
    }
}

static void conclude(void *data)
{
    EngineClient *client = data;
    if (client->plan) {
        EngineReport report;
        opening_plan_report(client->plan, &report);
        finish(client, &report);
    } else {
        g_autoptr(GError) error =
            g_error_new_literal(ENGINE_ERROR, ENGINE_ERROR_REFUSED, _("The game is over."));
        on_failed(error, client);
    }
}

EngineClient *engine_client_new(const Rules *rules, const EngineSpec *spec)
{
    static const SearchCallbacks callbacks = {on_started, on_progress, on_done, on_failed};
    EngineClient *client = g_new0(EngineClient, 1);
    client->link = engine_link_new(rules, spec, &callbacks, client);
    client->conclusion = alarm_new(conclude, client);
    engine_client_new_game(client, g_random_int());
    return client;
}

void engine_client_free(EngineClient *client)
{
    if (!client)
        return;
    g_clear_pointer(&client->plan, opening_plan_free);
    engine_link_free(client->link);
    alarm_free(client->conclusion);
    g_free(client);
}

const char *engine_client_name(const EngineClient *client)
{
    return engine_link_name(client->link);
}

const EngineInfo *engine_client_info(const EngineClient *client)
{
    return engine_link_info(client->link);
}

// 0 is no limit.
#define TIGHTER(a, b) ((a) && (b) ? MIN(a, b) : MAX(a, b))

void engine_client_search(EngineClient *client, const Game *game, const SearchLimits *limits,
                          const SearchCallbacks *callbacks, void *data)
{
    engine_client_cancel(client);
    client->callbacks = callbacks;
    client->data = data;
    client->started = client->stopped = false;
    Move moves[RULES_MAX_MOVES];
    if (game_legal_moves(game, moves) == 0) {
        alarm_set(client->conclusion, 0);
        return;
    }
    const EngineSpec *spec = engine_client_info(client)->spec;
    SearchLimits both = *limits;
    both.move_time = TIGHTER(limits->move_time, spec->move_time);
    both.nodes = TIGHTER(limits->nodes, spec->nodes);
    both.depth = TIGHTER(limits->depth, spec->depth);
    both.lines = CLAMP(limits->lines, 1, ENGINE_MAX_LINES);
    client->plan = opening_plan_new(game, &both, client->seed);
    if (client->plan)
        follow_plan(client);
    else
        engine_link_search(client->link, game, &both);
}

void engine_client_stop(EngineClient *client)
{
    client->stopped = true;
    engine_link_stop(client->link);
}

void engine_client_cancel(EngineClient *client)
{
    g_clear_pointer(&client->plan, opening_plan_free);
    alarm_set(client->conclusion, MILLIS_NEVER);
    engine_link_cancel(client->link);
}

void engine_client_new_game(EngineClient *client, uint32_t seed)
{
    client->seed = seed;
    engine_link_new_game(client->link, seed);
}

typedef struct {
    EngineReport *report;
    GError *error;
    bool ended;
} Waiter;

static void keep_report(const EngineReport *report, void *data)
{
    Waiter *waiter = data;
    *waiter->report = *report;
    waiter->ended = true;
}

static void keep_error(const GError *error, void *data)
{
    Waiter *waiter = data;
    waiter->error = g_error_copy(error);
    waiter->ended = true;
}

bool engine_client_search_sync(EngineClient *client, const Game *game, const SearchLimits *limits,
                               EngineReport *report, GError **error)
{
    static const SearchCallbacks callbacks = {.done = keep_report, .failed = keep_error};
    Waiter waiter = {.report = report};
    engine_client_search(client, game, limits, &callbacks, &waiter);
    while (!waiter.ended)
        g_main_context_iteration(g_main_context_get_thread_default(), TRUE);
    client->data = NULL;
    if (waiter.error)
        g_propagate_error(error, waiter.error);
    return !waiter.error;
}
