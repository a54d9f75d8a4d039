// The other engines that the player has added, and what each is used for. Kept in the settings.
#pragma once

#include "app/shell/context.h"
#include "players/engine_client.h"

typedef enum { ROLE_ANALYST, ROLE_OPPONENT } EngineRole;

// Of EngineSpec.
GPtrArray *engines_list(Settings *settings, const Rules *rules);
// Takes the place of an engine with the same program.
void engines_keep(Settings *settings, const Rules *rules, const EngineSpec *spec);
void engines_remove(Settings *settings, const Rules *rules, const char *program);

// The built-in engine at full strength, unless another was chosen.
EngineSpec *engines_chosen(Settings *settings, const Rules *rules, EngineRole role);
EngineClient *engines_new_analyst(Settings *settings, const Rules *rules);
// An AdwComboRow that makes the choice.
GtkWidget *engines_role_row(Settings *settings, const Rules *rules, EngineRole role,
                            const char *title);
