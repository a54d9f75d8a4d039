// The hash table. Threads share it without locks: a torn entry fails its key check.
#pragma once

#include <stddef.h>

#include "engine/gomoku/types.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    Cell move;
    int score;
    int estimate; // the net's value
    int depth;
    Bound bound;
} TableEntry;

typedef struct TableBucket TableBucket;

// Starts as {0}, and needs a size before use.
typedef struct {
    TableBucket *buckets;
    size_t bucket_count;
    size_t requested_bytes;
    unsigned generation;
    void *block;
} Table;

// Empties the table. Settles for less if the system has less to give.
void table_resize(Table *table, size_t bytes);
void table_free(Table *table);
// Marks what is stored so far as the first to be replaced.
void table_age(Table *table);

// `ply` converts proven scores between distances from the root and from the node.
bool table_probe(const Table *table, uint64_t key, int ply, TableEntry *entry);
void table_store(Table *table, uint64_t key, int ply, TableEntry entry);
void table_prefetch(const Table *table, uint64_t key);
