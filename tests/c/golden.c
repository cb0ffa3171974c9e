// Plays a small, crowded fight and prints its state hash as 16 hex digits. The bindings' tests
// repeat it and must print the same, so every input is a whole number.
#include <inttypes.h>

#include "harness.h"

static const char *const TYPES[] = {"chaser", "orb",    "charger", "shooter",
                                    "sniper", "mortar", "gunner",  "field"};

static uint64_t play(void) {
  AiWorldConfig config = default_config();
  config.seed = 7;
  AiWorld *world = NULL;
  OK(ai_world_create(&config, &world));

  // Twelve columns and ten rows, to the right of the ship.
  for (int i = 0; i < 120; i++) {
    const int x = 100 + i % 12 * 30, y = -135 + i / 12 * 30;
    spawn_at(world, TYPES[i % LENGTH(TYPES)], (float)x, (float)y);
  }

  uint32_t hits = 0, deaths = 0;
  for (int tick = 0; tick < 600; tick++) {
    const AiShip ship = {.position = {0, (float)(tick - 300)}, .velocity = {0, 60}, .radius = 12};
    OK(ai_step(world, &ship, 1));
    const AiFrame *frame = frame_of(world);
    hits += frame->hit_count;
    deaths += count_events(frame, AI_EVENT_DIED);
    if (tick % 60 == 30) OK(ai_enemy_damage(world, frame->enemies[0].id, 10000));
  }
  CHECK(hits > 0 && deaths == 10);

  const uint64_t hash = hash_of(world);
  ai_world_destroy(world);
  return hash;
}

int main(void) {
  const uint64_t hash = play();
  CHECK(play() == hash);
  printf("%016" PRIx64 "\n", hash);
  return 0;
}
