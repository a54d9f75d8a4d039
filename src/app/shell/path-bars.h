// Guards against leaks in GTK's file chooser. Its path bar asks for the name or icon of each folder
// that it shows. It never frees the cancellable of a question that fails or that it cancels, nor
// on 4.8 the answers.
#pragma once

// From now on, on GTK 4.8 and 4.22, what a question leaves behind is freed, unless GVfs answers it.
void path_bars_guard(void);
