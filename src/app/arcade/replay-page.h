// Watching and exporting replays.
#pragma once

#include "app/arcade/game.h"
#include "arcade/replay.h"

// Shows a copy of the replay; or, if it does not play as recorded, says so.
void replay_page_push(const ArcadeGame *game, Context *context, const Replay *replay);
// Asks where to save it.
void replay_page_export(Page *page, const Replay *replay);
