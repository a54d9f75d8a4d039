// The `go` command, and the search that runs behind it while more commands arrive.
#pragma once

#include "engine/xiangqi/protocol/session.h"

bool go_start(Session *session, char *arguments, Error *error);
void go_ponder_hit(Session *session);

// All three do nothing without a search.
void go_stop(Session *session);
// Lets a search with limits finish, and stops one that waits for `stop`.
void go_wait(Session *session);
// For the end of input: a script's short search may finish, but no search outlives its manager.
void go_wait_briefly(Session *session);
