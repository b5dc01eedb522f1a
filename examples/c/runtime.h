/* What a program needs from its Wasm runtime, besides the functions of endgate.h. */
#ifndef RUNTIME_H
#define RUNTIME_H

#include "endgate.h"

/* A new instance of the module, or NULL if memory is short. */
endgate_core *core_open(void);
void core_close(endgate_core *core);

/* Where a column lies now. The body columns move on every tick. */
void *core_column(endgate_core *core, int32_t column);

#endif
