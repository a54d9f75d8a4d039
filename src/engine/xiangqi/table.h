// The hash table of searched positions, shared by all threads without locks.
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "engine/xiangqi/types.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    Step step; // may belong to another position: check it
    int score; // SCORE_NONE with BOUND_NONE
    int eval;  // SCORE_NONE if unknown
    int depth;
    Bound bound;
    bool was_pv;
} TableEntry;

enum { BUCKET_ENTRIES = 3 };

typedef struct {
    _Atomic uint64_t data[BUCKET_ENTRIES];
    // Key bits mixed with the data, so that an entry torn by two threads is not found.
    _Atomic uint16_t check[BUCKET_ENTRIES];
} TableBucket;

// Starts as {0}.
typedef struct {
    void *memory;
    TableBucket *buckets;
    size_t count;
    unsigned age;
    uint64_t salt; // mixed into every key
} Table;

// On failure the table is left as it was.
bool table_resize(Table *table, size_t megabytes);
void table_free(Table *table);
void table_clear(Table *table);
// As good as table_clear but instant, though later searches then depend on the earlier ones.
void table_forget(Table *table);
void table_start_search(Table *table);
int table_permille_full(const Table *table);

// `ply` turns mate scores between distance from the root and distance from the position.
TableEntry table_probe(const Table *table, uint64_t key, int ply);
void table_store(Table *table, uint64_t key, int ply, const TableEntry *entry);

static inline TableBucket *table_bucket(const Table *table, uint64_t key)
{
    return &table->buckets[((key ^ table->salt) >> 32) * table->count >> 32];
}

// Whether the entry shows that the true score is at least `beta`, or that it is below.
static inline bool table_entry_decides(const TableEntry *entry, int beta)
{
    return entry->bound & (entry->score >= beta ? BOUND_LOWER : BOUND_UPPER);
}
