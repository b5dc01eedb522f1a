/* The siege of ../python/siege.py, in C. It prints the same hash. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "endgate.h"
#include "runtime.h"

enum { WIDTH = 160, HEIGHT = 96, GOBLINS = 6000, TICKS = 750 };
enum { METER = ENDGATE_METER, HP = ENDGATE_HIT_POINT, NONE = ENDGATE_NONE };

/* Passes on a result, or ends the program if the core refused the call. */
#define MUST(call) must(call, #call)

static int32_t must(int32_t result, const char *call) {
  if (result >= 0) return result;
  fprintf(stderr, "%s was refused with status %" PRId32 "\n", call, result);
  exit(EXIT_FAILURE);
}

static int is_rock(int x, int y) {
  static const struct { int x, y, radius; } rocks[] = {{45, 28, 11}, {58, 70, 13}, {80, 44, 6}};
  for (size_t i = 0; i < sizeof rocks / sizeof *rocks; i++) {
    int dx = x - rocks[i].x, dy = y - rocks[i].y;
    if (dx * dx + dy * dy <= rocks[i].radius * rocks[i].radius) return 1;
  }
  return 0;
}

static int32_t define_blow(endgate_core *core, int cooldown, int reach, int radius, int damage) {
  int32_t ability = MUST(endgate_define_ability(core, cooldown, reach * METER, radius * METER,
                                                ENDGATE_PRIORITY_NEAREST, 1, ENDGATE_LIMIT_BODIES, 0, cooldown));
  MUST(endgate_add_effect(core, ability, ENDGATE_EFFECT_DAMAGE, damage * HP));
  return ability;
}

static void lay_terrain(endgate_core *core) {
  uint8_t *terrain = core_column(core, ENDGATE_COLUMN_TERRAIN);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++) terrain[y * WIDTH + x] = !is_rock(x, y);
  MUST(endgate_apply_terrain(core));
}

static void build_village(endgate_core *core) {
  MUST(endgate_add_structure(core, ENDGATE_ROLE_OBJECTIVE, 122, 46, 5, 5, 5000 * HP, 5000 * HP, NONE));
  for (int y = 32; y <= 64; y++)
    for (int x = 108; x <= 140; x++)
      if (abs(x - 124) == 16 || abs(y - 48) == 16)
        MUST(endgate_add_structure(core, ENDGATE_ROLE_WALL, x, y, 1, 1, 80 * HP, 80 * HP, NONE));
  int32_t bombard = define_blow(core, 40, 24, 2, 20);
  for (int y = 36; y <= 60; y += 12)
    MUST(endgate_add_structure(core, ENDGATE_ROLE_TOWER, 112, y, 1, 1, 300 * HP, 300 * HP, bombard));
  int32_t sword = define_blow(core, 10, 3, 0, 15);
  int32_t hero = MUST(endgate_add_hero(core, 130 * METER, 48 * METER, 200 * HP, 200 * HP, METER / 4, 0, sword, NONE));
  MUST(endgate_order_hero(core, hero, 116 * METER, 48 * METER));
}

int main(void) {
  endgate_core *core = core_open();
  if (!core || endgate_abi_version(core) != ENDGATE_ABI_VERSION) {
    fputs("The module did not open, or is not the one that endgate.h describes.\n", stderr);
    return EXIT_FAILURE;
  }
  MUST(endgate_create(core, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GOBLINS, 200, 1));
  lay_terrain(core);
  MUST(endgate_reset(core, 7));

  int32_t movement = MUST(endgate_define_movement(core, METER / 4, 0, 0));
  int32_t strike = define_blow(core, 20, 1, 0, 5);
  int32_t goblin = MUST(endgate_define_goblin(core, 30 * HP, METER / 4, movement, strike, 100, NONE, 0, 0, 0, 60, 0));
  build_village(core);

  MUST(endgate_add_entrance(core, 0, 0, 12, HEIGHT));
  MUST(endgate_enqueue(core, goblin, GOBLINS));
  MUST(endgate_set_cadence(core, 24, 1));
  for (int tick = 0; tick < TICKS; tick++) MUST(endgate_tick(core));

  uint32_t low = (uint32_t)endgate_hash_low(core);
  uint32_t high = (uint32_t)endgate_hash_high(core);
  printf("%" PRId32 " alive, %" PRId32 " killed, hash %08" PRIx32 "%08" PRIx32 "\n",
         endgate_counter(core, ENDGATE_COUNTER_ACTIVE), endgate_counter(core, ENDGATE_COUNTER_KILLED), high, low);
  core_close(core);
  return EXIT_SUCCESS;
}
