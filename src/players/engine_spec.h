// Which engine to run, and how.
#pragma once

#include <glib.h>

#include "tabletop/rules.h"

typedef enum {
    DIALECT_UNKNOWN, // Found out when the engine starts.
    DIALECT_GOMOCUP,
    DIALECT_UCI,
    DIALECT_UCCI,
} Dialect;

// How an engine numbers the ranks of a Xiangqi board.
typedef enum { RANKS_UNKNOWN, RANKS_FROM_ZERO, RANKS_FROM_ONE } RankNumbering;

typedef struct {
    char *name;
    char *value;
} EngineSetting;

// The spec owns its strings.
typedef struct {
    char *name;    // For messages and records. NULL: see engine_spec_name().
    char *program; // NULL for the built-in engine of the game.
    GPtrArray *arguments;
    Dialect dialect;
    RankNumbering ranks; // Likewise found out.
    int level;           // Of a Teahouse engine; 0 is full strength.
    uint64_t nodes;      // These three limit every search; 0 is no limit.
    int depth;
    int64_t move_time;
    int64_t patience; // Milliseconds that an answer may be overdue; 0 is the default.
    GArray *settings; // Of EngineSetting: the engine's own options.
} EngineSpec;

#define ENGINE_ERROR engine_error_quark()
GQuark engine_error_quark(void);
typedef enum {
    ENGINE_ERROR_SPEC,
    ENGINE_ERROR_START,
    ENGINE_ERROR_DIED,
    ENGINE_ERROR_HUNG,
    ENGINE_ERROR_FLOODED,
    ENGINE_ERROR_ILLEGAL_MOVE,
    ENGINE_ERROR_REFUSED, // It cannot play this game, rule or position.
} EngineError;

EngineSpec *engine_spec_builtin(int level);
EngineSpec *engine_spec_for_program(const char *program);
// Words quoted as in a shell, though nothing is expanded. The first may be a program, or a level
// of the built-in engine; the rest are name=, arg=, dialect=, ranks=, level=, nodes=, depth=,
// time=, patience= and option.NAME=. For example: fairy-stockfish dialect=ucci option.Hash=64
EngineSpec *engine_spec_parse(const char *text, GError **error);
char *engine_spec_to_text(const EngineSpec *spec);
EngineSpec *engine_spec_copy(const EngineSpec *spec);
void engine_spec_free(EngineSpec *spec);

// "gomocup", "uci", "ucci"; NULL if unknown.
const char *dialect_name(Dialect dialect);

// A NULL value removes the setting.
void engine_spec_set(EngineSpec *spec, const char *name, const char *value);
const char *engine_spec_get(const EngineSpec *spec, const char *name);
// The given name, or else the program's file name, or "Teahouse level 3".
char *engine_spec_name(const EngineSpec *spec);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EngineSpec, engine_spec_free)
