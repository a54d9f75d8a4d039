// Self-play in shards: small files that depend only on a recipe and their number. A run that is
// interrupted resumes at the shards that are missing, and any machine makes the same bytes.
#pragma once

#include <glib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/rng.h"

// Appends one shard's games to `games`, drawing all its chance from `rng`.
typedef void ShardFiller(int index, Rng *rng, Buffer *games, void *context);
// Returns false if the games are malformed.
typedef bool ShardVisitor(const void *games, size_t size, void *context);

typedef struct {
    // One word, such as "gomoku-1", that names the layout of the games.
    const char *kind;
    // One line with everything else that decides the games: the net's checksum, the node limit...
    const char *recipe;
    guint64 seed;
    ShardFiller *fill;
    void *context;
} ShardRun;

// Makes the shards in `range` ("7" or "0-99") that `folder` lacks or holds damaged. Refuses a
// folder that holds another run. If `folder` is "-", writes them to standard output.
bool shards_make(const ShardRun *run, const char *folder, const char *range, Error *error);

// Visits every shard in `folder`, in the order of their numbers. Fails if there is none.
bool shards_read(const char *kind, const char *folder, ShardVisitor *visit, void *context,
                 Error *error);

bool shard_parse_range(const char *range, int *first, int *last, Error *error);
bool shard_is_complete(const char *folder, int index);
// Checks the shard in the file at `path`, which came from elsewhere, and files it in `folder`.
bool shard_accept(const char *folder, const char *path, Error *error);
