#include "app/study/keeper.h"

#include <glib/gi18n.h>

#include "store/library.h"

enum {
    // Typing a comment would otherwise store the whole tree at every key.
    DELAY_MS = 600,
    // A larger tree takes longer than a frame to store, so a worker stores a copy.
    LARGE_TREE_MOVES = 2000,
};

typedef struct {
    gint64 id;
    GError *error;
} Stored;

// The worker has it to itself until `finished`.
typedef struct {
    GThread *thread;
    char *database;
    Record *copy;
    Stored stored;
    gint finished;
} Job;

struct Keeper {
    Context *context;
    const Record *record;
    gint64 id;
    bool edited; // Since the last store began, or it failed.
    guint timer;
    Job *job;
};

static Stored store_record(Store *store, const Record *record, gint64 id)
{
    Stored stored = {.id = id};
    if (id && !library_update(store, id, record, &stored.error) &&
        g_error_matches(stored.error, STORE_ERROR, STORE_ERROR_NOT_FOUND)) {
        // It was deleted elsewhere while it was being edited here.
        g_clear_error(&stored.error);
        stored.id = 0;
    }
    if (!stored.id)
        stored.id = library_add(store, record, LIBRARY_IMPORTED, &stored.error);
    return stored;
}

static gpointer work(gpointer data)
{
    Job *job = data;
    g_autoptr(Store) store = store_open(job->database, &job->stored.error);
    if (store)
        job->stored = store_record(store, job->copy, job->stored.id);
    g_clear_pointer(&job->copy, record_free);
    g_atomic_int_set(&job->finished, TRUE);
    return NULL;
}

static Stored join(Job *job)
{
    g_thread_join(job->thread);
    Stored stored = job->stored;
    g_free(job->database);
    g_free(job);
    return stored;
}

static bool take_result(Keeper *self, Stored stored)
{
    g_autoptr(GError) error = stored.error;
    if (stored.id && stored.id != self->id)
        context_toast(self->context, "%s",
                      _("This game and your changes are kept in the library."));
    self->id = stored.id;
    self->edited = self->edited || error;
    context_report_storage(self->context, error);
    return !error;
}

bool keeper_flush(Keeper *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->job)
        take_result(self, join(g_steal_pointer(&self->job)));
    if (!self->edited)
        return true;
    self->edited = false;
    return take_result(self, store_record(self->context->store, self->record, self->id));
}

static gboolean on_timer(gpointer data)
{
    Keeper *self = data;
    if (self->job && !g_atomic_int_get(&self->job->finished))
        return G_SOURCE_CONTINUE;
    // After a failure, the next edit tries again.
    if (self->job && !take_result(self, join(g_steal_pointer(&self->job)))) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    const char *database = store_path(self->context->store);
    if (!self->edited || !database || self->record->move_count < LARGE_TREE_MOVES) {
        keeper_flush(self);
        return G_SOURCE_REMOVE;
    }
    self->edited = false;
    self->job = g_new(Job, 1);
    *self->job = (Job){
        .database = g_strdup(database), .copy = record_copy(self->record), .stored.id = self->id};
    self->job->thread = g_thread_new("keeper", work, self->job);
    return G_SOURCE_CONTINUE;
}

void keeper_note_edit(Keeper *self)
{
    self->edited = true;
    if (!self->timer)
        self->timer = g_timeout_add(DELAY_MS, on_timer, self);
}

Keeper *keeper_new(Context *context, const Record *record, gint64 library_id)
{
    Keeper *self = g_new(Keeper, 1);
    *self = (Keeper){.context = context, .record = record, .id = library_id};
    return self;
}

void keeper_free(Keeper *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->job) {
        Stored stored = join(self->job);
        g_clear_error(&stored.error);
    }
    g_free(self);
}

gint64 keeper_library_id(const Keeper *self)
{
    return self->id;
}

bool keeper_has_stored_all(const Keeper *self)
{
    return !self->edited && !self->job;
}
