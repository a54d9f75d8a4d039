#pragma once

#include "engine/xiangqi/protocol/session.h"

void options_reset(Session *session);
void options_print(Dialect dialect);
// Takes UCI's "name N value V" and UCCI's "N V", in either dialect. A failure changes nothing.
bool options_set(Session *session, char *arguments, Error *error);
// Returns to the embedded net.
void options_drop_net(Session *session);
