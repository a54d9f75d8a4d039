#pragma once

// Lets go of every key and button, and moves the pointer out of the way.
void input_reset(void);
