/* Defines the functions of endgate.h on wasm2c's translation of the module. Only this file knows the runtime. */
#include "runtime.h"

#include <stdlib.h>

#include "core.h"

#ifdef WASM2C_1_0_32
typedef Z_core_instance_t instance;
#define EXPORT(name) Z_coreZ_##name
#define INSTANTIATE(it) (Z_core_init_module(), Z_core_instantiate(it))
#define FREE(it) Z_core_free(it)
#else
typedef w2c_core instance;
#define EXPORT(name) w2c_core_##name
#define INSTANTIATE(it) wasm2c_core_instantiate(it)
#define FREE(it) wasm2c_core_free(it)
#endif

/* An endgate_core is wasm2c's instance under another name. The cast falls on the first argument. */
#define WITH_CAST(...) (instance *)__VA_ARGS__
#define DEFINE(function, name, parameters, arguments) \
  int32_t function parameters { return (int32_t)EXPORT(name)(WITH_CAST arguments); }

ENDGATE_EXPORTS(DEFINE)

endgate_core *core_open(void) {
  if (!wasm_rt_is_initialized()) wasm_rt_init();
  instance *it = calloc(1, sizeof *it);
  if (it) INSTANTIATE(it);
  return (endgate_core *)it;
}

void core_close(endgate_core *core) {
  FREE((instance *)core);
  free(core);
}

void *core_column(endgate_core *core, int32_t column) {
  return EXPORT(memory)((instance *)core)->data + (uint32_t)endgate_column(core, column);
}
