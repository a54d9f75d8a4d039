// Opens replays and level sets, which are told by their contents.
#include <glib/gi18n.h>

#include "app/arcade/breakout/level-files.h"
#include "app/arcade/entries.h"
#include "app/arcade/play-page.h"
#include "app/arcade/replay-page.h"
#include "app/compat.h"
#include "arcade/replay_text.h"

enum { SAMPLE_SIZE = 4096 };

static void open_replay(Context *context, GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = level_files_read_start(file, REPLAY_FILE_LIMIT, &error);
    if (!bytes) {
        compat_show_message(context->window, name, error->message);
        return;
    }
    ReplayReader reader = replay_reader(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(Replay) replay =
        replay_read(&reader, (const Sim *const[]){snake_game.sim, breakout_game.sim, NULL});
    if (!replay) {
        g_autofree char *cause = g_strdup_printf(_(replay_fault_format(reader.fault)), reader.line);
        g_autofree char *body = g_strjoin("\n", name, cause, NULL);
        compat_show_message(context->window, _("The replay cannot be opened"), body);
        return;
    }
    replay_page_push(replay->sim == snake_game.sim ? &snake_game : &breakout_game, context, replay);
    if (!replay_reader_at_end(&reader))
        context_toast(context, "%s", _("The file holds several replays. This is the first."));
}

static void open_level_set(Context *context, GFile *file)
{
    g_auto(LevelSet) set = level_files_load(context, file, false);
    if (set.count == 0)
        return;
    collection_choose_set(context->settings, file);
    // A game that was in progress stays so.
    g_autofree char *settings = breakout_game.chosen_settings(context);
    play_page_push(&breakout_game, context, PLAY_SCORED, settings);
}

bool arcade_open_file(Context *context, GFile *file)
{
    g_autoptr(GBytes) bytes = level_files_read_start(file, SAMPLE_SIZE, NULL);
    if (!bytes)
        return false;
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    ReplayReader reader = replay_reader(text, size);
    if (replay_reader_at_head(&reader))
        open_replay(context, file);
    else if (level_set_recognise(text, size))
        open_level_set(context, file);
    else
        return false;
    return true;
}
