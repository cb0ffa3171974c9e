// Twelve chasers and a charger attack a ship that has a damaging aura.
#include <stdio.h>
#include <stdlib.h>

#include "enemy_ai.h"

static void must(AiResult result) {
  if (result == AI_OK) return;
  fprintf(stderr, "%s\n", ai_last_error());
  exit(1);
}

static void spawn(AiWorld *world, const char *type, float x, float y) {
  AiSpawn spawn = {.position = {x, y}};
  must(ai_type_find(world, type, &spawn.type));
  must(ai_spawn(world, &spawn, 1, NULL));
}

int main(void) {
  AiWorld *world;
  must(ai_world_create(NULL, &world));
  for (int i = 0; i < 12; i++) spawn(world, "chaser", -200, (float)i * 40 - 220);
  spawn(world, "charger", 200, 0);

  const float dt = 1.0f / 60;
  AiShip ship = {.radius = 12};
  float hp = 100, xp = 0;
  for (int n = 0; n < 6 * 60; n++) {
    const AiFrame *frame;
    must(ai_update(world, dt, &ship));
    must(ai_frame(world, &frame));

    // Draw frame->enemies, frame->forecasts and frame->bullets here.
    for (uint32_t i = 0; n % 60 == 0 && i < frame->forecast_count; i++)
      printf("warning: an attack comes in %.1f s\n", frame->forecasts[i].time_left);

    for (uint32_t i = 0; i < frame->hit_count; i++) hp -= frame->hits[i].damage;
    for (uint32_t i = 0; i < frame->event_count; i++)
      if (frame->events[i].kind == AI_EVENT_DIED) xp += frame->events[i].value;

    AiEnemyId ids[64];
    uint32_t found;
    must(ai_query_circle(world, ship.position.x, ship.position.y, 50, ids, 64, &found));
    for (uint32_t i = 0; i < found && i < 64; i++) must(ai_enemy_damage(world, ids[i], 30 * dt));
  }
  printf("%.0f HP left, %.0f XP won\n", hp, xp);
  ai_world_destroy(world);
  return 0;
}
