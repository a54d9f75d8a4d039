// Gives back the memory that closed screens leave behind. A small block that outlives its screen
// can hold a whole page of the heap.
#pragma once

#include "store/store.h"

// Call it when only the home screen is open. The work is done after a pause.
void tidying_start(Store *store);
void tidying_cancel(void);
