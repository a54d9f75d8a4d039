#include "players/engine_detect.h"

#include <glib/gi18n.h>

#include "gomoku/gomoku.h"
#include "players/engine_client.h"
#include "xiangqi/xiangqi.h"

enum { TRIAL_TIME = 200 };

struct EngineDetection {
    EngineSpec *spec;
    EngineDetected detected;
    void *data;
    EngineClient *client;
    bool tried_both;
    GError *error;
};

static void try_game(EngineDetection *detection, const Rules *rules);

static void on_done(const EngineReport *report, void *data)
{
    EngineDetection *detection = data;
    const EngineInfo *info = engine_client_info(detection->client);
    if (!info->spec->name)
        info->spec->name = g_strdup(info->name);
    detection->detected(info, NULL, detection->data);
}

static void on_failed(const GError *error, void *data)
{
    EngineDetection *detection = data;
    const EngineInfo *info = engine_client_info(detection->client);
    const char *program = detection->spec->program;
    g_autofree char *found = program ? g_find_program_in_path(program) : NULL;
    bool unrecognised = found && info->spec->dialect == DIALECT_UNKNOWN;
    if (unrecognised && !detection->tried_both) {
        detection->tried_both = true;
        try_game(detection, info->rules == &gomoku_rules ? &xiangqi_rules : &gomoku_rules);
        return;
    }
    detection->error = unrecognised ? g_error_new(ENGINE_ERROR, ENGINE_ERROR_START,
                                                  _("“%s” is not a Gomocup, UCI or UCCI engine."),
                                                  engine_client_name(detection->client))
                                    : g_error_copy(error);
    detection->detected(NULL, detection->error, detection->data);
}

// The engine answers a first move, which one for chess that has come this far gets wrong.
static void try_game(EngineDetection *detection, const Rules *rules)
{
    static const SearchCallbacks callbacks = {.done = on_done, .failed = on_failed};
    engine_client_free(detection->client);
    detection->client = engine_client_new(rules, detection->spec);
    Game *game = game_new(rules, "", NULL);
    Move move;
    game_parse_move(game, rules == &gomoku_rules ? "h8" : "h2e2", &move);
    game_play(game, move);
    engine_client_search(detection->client, game, &(SearchLimits){.move_time = TRIAL_TIME},
                         &callbacks, detection);
    game_free(game);
}

EngineDetection *engine_detect(const EngineSpec *spec, EngineDetected detected, void *data)
{
    EngineDetection *detection = g_new0(EngineDetection, 1);
    *detection =
        (EngineDetection){.spec = engine_spec_copy(spec), .detected = detected, .data = data};
    // Gomocup asks its engines to be named so.
    bool gomoku = spec->dialect == DIALECT_UNKNOWN
                      ? spec->program && strstr(spec->program, "pbrain-")
                      : spec->dialect == DIALECT_GOMOCUP;
    try_game(detection, gomoku ? &gomoku_rules : &xiangqi_rules);
    return detection;
}

void engine_detection_free(EngineDetection *detection)
{
    if (!detection)
        return;
    engine_client_free(detection->client);
    engine_spec_free(detection->spec);
    g_clear_error(&detection->error);
    g_free(detection);
}
