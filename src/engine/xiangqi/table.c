#define _DEFAULT_SOURCE // madvise

#include "engine/xiangqi/table.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "base/rng.h"

enum { MEGABYTE = 1 << 20, HUGE_PAGE = 2 * MEGABYTE, AGES = 32, DEPTH_OF_AGE = 4 };

// Where each field lies in an entry's 64 bits. The step is at 0.
enum { SCORE_AT = 16, EVAL_AT = 32, DEPTH_AT = 48, BOUND_AT = 56, PV_AT = 58, AGE_AT = 59 };

#define LOAD(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define STORE(field, value) atomic_store_explicit(&(field), value, memory_order_relaxed)

// Linux grants more memory than it has, and kills the process that then uses it.
static bool fits_in_memory(size_t megabytes)
{
#ifdef __linux__
    return megabytes <=
           (size_t)(sysconf(_SC_PHYS_PAGES) / (MEGABYTE / sysconf(_SC_PAGESIZE))) / 4 * 3;
#else
    return true;
#endif
}

bool table_resize(Table *table, size_t megabytes)
{
    size_t bytes = megabytes * MEGABYTE;
    char *memory = fits_in_memory(megabytes) ? calloc(bytes + HUGE_PAGE, 1) : NULL;
    if (!memory)
        return false;
    char *aligned = memory + (HUGE_PAGE - (uintptr_t)memory % HUGE_PAGE);
#ifdef MADV_HUGEPAGE
    madvise(aligned, bytes, MADV_HUGEPAGE);
#endif
    table_free(table);
    *table = (Table){memory, (TableBucket *)aligned, bytes / sizeof(TableBucket), 0, 0};
    return true;
}

void table_free(Table *table)
{
    free(table->memory);
    *table = (Table){0};
}

void table_clear(Table *table)
{
    memset(table->buckets, 0, table->count * sizeof(TableBucket));
    table->age = 0;
    table->salt = 0;
}

void table_forget(Table *table)
{
    table->salt = rng_mix(table->salt + 1);
}

void table_start_search(Table *table)
{
    table->age = (table->age + 1) % AGES;
}

static int depth_of(uint64_t data)
{
    return (uint8_t)(data >> DEPTH_AT);
}

static int searches_ago(const Table *table, uint64_t data)
{
    return (int)((table->age - (data >> AGE_AT)) % AGES);
}

int table_permille_full(const Table *table)
{
    int used = 0;
    for (int i = 0; i < 1000; i++) {
        uint64_t data = LOAD(table->buckets[i / BUCKET_ENTRIES].data[i % BUCKET_ENTRIES]);
        used += data && searches_ago(table, data) == 0;
    }
    return used;
}

static uint16_t check_for(const Table *table, uint64_t key, uint64_t data)
{
    return (uint16_t)(key ^ table->salt ^ data ^ data >> SCORE_AT ^ data >> EVAL_AT);
}

static int shift_mate(int score, int plies)
{
    if (score == SCORE_NONE || !score_is_mate(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

TableEntry table_probe(const Table *table, uint64_t key, int ply)
{
    TableBucket *bucket = table_bucket(table, key);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t data = LOAD(bucket->data[i]);
        if (LOAD(bucket->check[i]) == check_for(table, key, data) && data)
            return (TableEntry){
                .step = (Step)data,
                .score = shift_mate((int16_t)(data >> SCORE_AT), -ply),
                .eval = (int16_t)(data >> EVAL_AT),
                .depth = depth_of(data),
                .bound = (Bound)(data >> BOUND_AT & 3),
                .was_pv = data >> PV_AT & 1,
            };
    }
    return (TableEntry){.score = SCORE_NONE, .eval = SCORE_NONE};
}

// The entry of this position, or else the one least worth keeping.
static int choose_entry(const Table *table, TableBucket *bucket, uint64_t key, bool *same)
{
    int chosen = 0;
    int least = INT32_MAX;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t data = LOAD(bucket->data[i]);
        *same = LOAD(bucket->check[i]) == check_for(table, key, data);
        if (*same || !data)
            return i;
        int worth = depth_of(data) - DEPTH_OF_AGE * searches_ago(table, data);
        if (worth < least) {
            least = worth;
            chosen = i;
        }
    }
    return chosen;
}

void table_store(Table *table, uint64_t key, int ply, const TableEntry *entry)
{
    // A ruling holds only for the moves that led here.
    if (abs(entry->score) == SCORE_RULING)
        return;
    TableBucket *bucket = table_bucket(table, key);
    bool same = false;
    int index = choose_entry(table, bucket, key, &same);
    uint64_t old = LOAD(bucket->data[index]);
    if (same && entry->bound != BOUND_EXACT && searches_ago(table, old) == 0 &&
        entry->depth + 4 + 2 * entry->was_pv <= depth_of(old))
        return;

    uint64_t data = (same && !entry->step ? (Step)old : entry->step) |
                    (uint64_t)(uint16_t)shift_mate(entry->score, ply) << SCORE_AT |
                    (uint64_t)(uint16_t)entry->eval << EVAL_AT |
                    (uint64_t)entry->depth << DEPTH_AT | (uint64_t)entry->bound << BOUND_AT |
                    (uint64_t)entry->was_pv << PV_AT | (uint64_t)table->age << AGE_AT;
    STORE(bucket->data[index], data);
    STORE(bucket->check[index], check_for(table, key, data));
}
