#include "arcade/replay_text.h"
#include "breakout/breakout.h"
#include "cli/arcade/arcade.h"
#include "snake/snake.h"

void replay_set_hash(JsonObject *object, uint64_t hash)
{
    g_autofree char *text = g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)hash);
    json_object_set_string_member(object, "hash", text);
}

static void refuse(Cli *cli, const char *path, const char *format, int where)
{
    g_autofree char *cause = g_strdup_printf(_(format), where);
    cli_bad_input(cli, "%s: %s", path, cause);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "file", path);
    json_object_set_boolean_member(object, "verified", FALSE);
    json_object_set_null_member(object, "score");
    json_object_set_null_member(object, "hash");
    json_object_set_string_member(object, "error", cause);
    cli_emit(cli, object);
}

static void verify(Cli *cli, const char *path, const Replay *replay)
{
    int bad_tick;
    Run *run = run_from_replay(replay, &bad_tick);
    if (!run) {
        refuse(cli, path, run_mismatch_format, bad_tick);
        return;
    }
    cli_say(cli, _("%s: verified (%s, score %d, ticks %d)"), path, replay->sim->name, replay->score,
            replay->ticks);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "file", path);
    json_object_set_string_member(object, "game", replay->sim->name);
    json_object_set_boolean_member(object, "verified", TRUE);
    json_object_set_int_member(object, "score", run->replay->score);
    json_object_set_int_member(object, "ticks", run->replay->ticks);
    replay_set_hash(object, run->replay->hash);
    cli_emit(cli, object);
    run_free(run);
}

static void verify_file(Cli *cli, const char *path)
{
    g_autoptr(GBytes) bytes = cli_read(cli, path, REPLAY_FILE_LIMIT);
    if (!bytes)
        return;
    ReplayReader reader = replay_reader(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    do {
        Replay *replay =
            replay_read(&reader, (const Sim *const[]){&snake_sim, &breakout_sim, NULL});
        if (replay) {
            verify(cli, path, replay);
            replay_free(replay);
        } else {
            refuse(cli, path, replay_fault_format(reader.fault), reader.line);
            replay_reader_skip(&reader);
        }
    } while (!replay_reader_at_end(&reader));
}

static void run(Cli *cli)
{
    if (!cli_parse(cli, NULL, 1, CLI_ANY_NUMBER))
        return;
    for (int i = 0; i < cli->arg_count; i++)
        verify_file(cli, cli->args[i]);
}

const Command command_replay = {"replay", "FILE...",
                                N_("Check that arcade replays play as recorded."), run};
