// Finds out what a program that the user chose is: its game, dialect, rank numbering and options.
#pragma once

#include "players/engine_info.h"

typedef struct EngineDetection EngineDetection;

// Gets either `info`, whose spec is ready to keep and carries the engine's name, or `error`. Both
// last until the detection is freed, which the callback may do.
typedef void (*EngineDetected)(const EngineInfo *info, const GError *error, void *data);

// Runs the program and has it play one move. Calls back once, from the main context.
EngineDetection *engine_detect(const EngineSpec *spec, EngineDetected detected, void *data);
// Also cancels.
void engine_detection_free(EngineDetection *detection);
