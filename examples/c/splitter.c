// A behavior of our own: an enemy that zigzags toward the ship, and leaves two small ones at death.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "enemy_ai.h"

static void must(AiResult result) {
  if (result == AI_OK) return;
  fprintf(stderr, "%s\n", ai_last_error());
  exit(1);
}

enum { SLANT, LEG_TIME, SPLITS };
static const AiParameter PARAMETERS[] = {
    {.name = "slant", .default_value = 1, .meaning = "Its sideways speed, against its forward."},
    {.name = "leg_time", .unit = "s", .default_value = 0.6, .minimum = 0.1, .maximum = 10},
    {.name = "splits", .unit = "switch", .default_value = 1},
};

static void zigzag(void *user, AiContext *context, const AiBatch *batch) {
  (void)user;
  for (uint32_t i = 0; i < batch->count; i++) {
    const AiAgent *agent = &batch->agents[i];
    const AiVec2 ship = agent->ship_position;
    const AiVec2 ahead = {ship.x - agent->position.x, ship.y - agent->position.y};
    const int leg = (int)(agent->age / agent->parameters[LEG_TIME]);
    const float side = agent->parameters[SLANT] * (leg % 2 ? agent->way_round : -agent->way_round);
    const AiSteering steering = {.kind = AI_STEER_SEEK,
                                 .goal = AI_GOAL_POINT,
                                 .vector = {ship.x - side * ahead.y, ship.y + side * ahead.x},
                                 .strength = 1};
    must(ai_context_steer(context, i, &steering, 1));
  }
}

static void split(void *user, AiContext *context, const AiBatch *batch) {
  (void)user;
  const AiAgent *dead = &batch->agents[0];
  if (dead->parameters[SPLITS] == 0) return;
  AiTypeId type;
  must(ai_context_type_find(context, "splinter", &type));
  const AiVec2 at = dead->position;
  const AiVec2 side = {-dead->facing.y * dead->radius, dead->facing.x * dead->radius};
  const AiSpawn halves[] = {{.type = type, .position = {at.x + side.x, at.y + side.y}},
                            {.type = type, .position = {at.x - side.x, at.y - side.y}}};
  must(ai_context_spawn(context, halves, 2));
}

static const char ROSTER[] =
    "[types.splitter]\n"
    "behavior = 'splitter'\n"
    "hp = 30\n"
    "radius = 14\n"
    "[types.splinter]\n"
    "extends = 'splitter'\n"
    "hp = 8\n"
    "radius = 6\n"
    "leg_time = 0.3\n"
    "splits = false\n";

static const AiFrame *play(AiWorld *world, float seconds) {
  const AiShip ship = {.radius = 12};
  const AiFrame *frame;
  must(ai_update(world, seconds, &ship));
  must(ai_frame(world, &frame));
  return frame;
}

static const AiFrame *kill_all(AiWorld *world, const AiFrame *frame) {
  for (uint32_t i = 0; i < frame->enemy_count; i++)
    must(ai_enemy_damage(world, frame->enemies[i].id, 100));
  return play(world, 0.1f);
}

int main(void) {
  AiWorld *world;
  must(ai_world_create(NULL, &world));
  const AiBehavior behavior = {.size = sizeof behavior,
                               .name = "splitter",
                               .melee = 1,
                               .parameters = PARAMETERS,
                               .parameter_count = 3,
                               .movement = zigzag,
                               .on_death = split};
  must(ai_behavior_register(world, &behavior, NULL));
  must(ai_roster_load(world, ROSTER, sizeof ROSTER - 1));

  AiSpawn spawn = {.position = {400, 0}};
  must(ai_type_find(world, "splitter", &spawn.type));
  must(ai_spawn(world, &spawn, 1, NULL));

  // Its path, with the ship at the bottom.
  const AiFrame *frame = play(world, 0.15f);
  int turns = 0;
  for (int i = 0; i < 16; i++) {
    const float before = frame->enemies[0].velocity.y;
    frame = play(world, 0.15f);
    turns += before * frame->enemies[0].velocity.y < 0;
    printf("%*s\n", 20 + (int)lroundf(frame->enemies[0].position.y / 2), "O");
  }

  frame = kill_all(world, frame);
  const uint32_t splinters = frame->enemy_count;
  const uint32_t left = kill_all(world, frame)->enemy_count;
  printf("It turned %d times and split into %u, which left %u.\n", turns, splinters, left);
  ai_world_destroy(world);
  return turns == 4 && splinters == 2 && left == 0 ? 0 : 1;
}
