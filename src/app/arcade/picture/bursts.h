// Sparks, rings and rising words. They only decorate, so they have their own random numbers.
#pragma once

#include "app/arcade/picture/collage.h"

typedef enum { BURST_SHARDS, BURST_SPARKS, BURST_RING, BURST_WORDS } BurstKind;

typedef struct {
    BurstKind kind;
    double x;
    double y;
    double size; // How far it reaches, or how tall its words are.
    Rgb colour;
    char words[64];
    double delay; // In seconds.
} Burst;

// Bounds the cost of a frame. When there are more, the oldest gives way.
enum { MAX_BURSTS = 16 };

// Starts as {0}.
typedef struct {
    Burst items[MAX_BURSTS];
    double ages[MAX_BURSTS];
    guint seeds[MAX_BURSTS];
    int count;
} Bursts;

void bursts_add(Bursts *bursts, Burst burst);
void bursts_age(Bursts *bursts, double seconds);
// When `calm`, words stand still.
void bursts_draw(const Bursts *bursts, Collage *collage, bool calm);
