// Guards against a leak in the file chooser of GTK 4.8. Its path bar asks for the name or icon of
// each folder that it shows, and never frees the answers.
#pragma once

// From now on, on that GTK, an answer about a local folder is freed once the path bar has read it.
void path_bars_guard(void);
