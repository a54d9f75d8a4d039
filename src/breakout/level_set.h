// LBreakout2's level-set files.
#pragma once

#include "base/buffer.h"
#include "breakout/level.h"

enum { LEVEL_SET_FILE_LIMIT = 16 << 20 };

typedef struct {
    int line;
    const char *cause; // A sentence, marked for translation.
} LevelFault;

// Starts as {0}.
typedef struct {
    Level *levels;
    int count;
    LevelFault *faults; // One for each level that was left out.
    int fault_count;
} LevelSet;

// Whether the start of a file looks like a level set.
bool level_set_recognise(const char *text, size_t length);
// Keeps every good level. A text with none has at least one fault.
LevelSet level_set_parse(const char *text, size_t length);
void level_set_write(const Level *levels, int count, Buffer *text);
void level_set_insert(LevelSet *set, int index, const Level *level);
void level_set_remove(LevelSet *set, int index);
void level_set_clear(LevelSet *set);
