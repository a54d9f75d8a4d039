// The user's database, for the commands that need it.
#pragma once

#include "cli/cli.h"
#include "store/store.h"

// Passes on the store's notice. Complains and returns NULL if it cannot be opened.
Store *database_open(Cli *cli);
