#include "engine/gomoku/table.h"

#include <stdatomic.h>
#include <string.h>

#include "engine/gomoku/aligned.h"
#include "engine/gomoku/score.h"

enum { WAYS = 4, GENERATIONS = 64, MAX_STORED_DEPTH = 4095, DEPTH_PER_GENERATION = 64 };

typedef union {
    uint64_t word;
    struct {
        int16_t score;
        int16_t estimate;
        unsigned move : 10;
        unsigned depth : 12;
        unsigned bound : 2;
        unsigned generation : 8;
    };
} Packed;

typedef struct {
    _Atomic uint64_t check; // the key, exclusive-or the data
    _Atomic uint64_t data;
} Slot;

struct TableBucket {
    Slot slots[WAYS];
};

void table_free(Table *table)
{
    free(table->block);
    *table = (Table){0};
}

void table_resize(Table *table, size_t bytes)
{
    table_free(table);
    table->requested_bytes = bytes;
    for (size_t count = bytes / sizeof(TableBucket); !table->buckets; count /= 2) {
        if (count == 0)
            abort();
        table->bucket_count = count;
        table->buckets = aligned_calloc(count * sizeof(TableBucket), &table->block);
    }
}

void table_age(Table *table)
{
    table->generation = (table->generation + 1) % GENERATIONS;
}

static Slot *slots_for(const Table *table, uint64_t key)
{
    return table->buckets[(key >> 32U) * table->bucket_count >> 32U].slots;
}

static bool read_slot(Slot *slot, uint64_t key, Packed *packed)
{
    packed->word = atomic_load_explicit(&slot->data, memory_order_relaxed);
    return (atomic_load_explicit(&slot->check, memory_order_relaxed) ^ packed->word) == key;
}

static int moved_by(int score, int plies)
{
    return score_is_win(score) ? score + plies : score_is_loss(score) ? score - plies : score;
}

bool table_probe(const Table *table, uint64_t key, int ply, TableEntry *entry)
{
    Slot *slots = slots_for(table, key);
    for (int way = 0; way < WAYS; way++) {
        Packed packed;
        if (read_slot(&slots[way], key, &packed)) {
            *entry = (TableEntry){packed.move, moved_by(packed.score, -ply), packed.estimate,
                                  packed.depth, packed.bound};
            return true;
        }
    }
    return false;
}

void table_store(Table *table, uint64_t key, int ply, TableEntry entry)
{
    Slot *slots = slots_for(table, key);
    Slot *victim = slots;
    int lowest_worth = INT32_MAX;
    for (int way = 0; way < WAYS; way++) {
        Packed old;
        if (read_slot(&slots[way], key, &old)) {
            bool shallow = entry.depth < (int)old.depth / 2 && entry.bound != BOUND_EXACT;
            if (shallow && !score_is_proven(entry.score) && old.generation == table->generation)
                return;
            entry.move = entry.move == NO_CELL ? old.move : entry.move;
            victim = &slots[way];
            break;
        }
        int age = (int)((table->generation - old.generation) % GENERATIONS);
        int worth = old.word ? (int)old.depth - age * DEPTH_PER_GENERATION : INT32_MIN;
        if (worth < lowest_worth) {
            lowest_worth = worth;
            victim = &slots[way];
        }
    }
    Packed packed = {.score = (int16_t)moved_by(entry.score, ply),
                     .estimate = (int16_t)entry.estimate,
                     .move = entry.move,
                     .depth = clamp_int(entry.depth, 0, MAX_STORED_DEPTH),
                     .bound = entry.bound,
                     .generation = table->generation};
    atomic_store_explicit(&victim->data, packed.word, memory_order_relaxed);
    atomic_store_explicit(&victim->check, key ^ packed.word, memory_order_relaxed);
}

void table_prefetch(const Table *table, uint64_t key)
{
    __builtin_prefetch(slots_for(table, key));
}
