// What a callback can do through its context, and what it cannot.
#include "own_behavior.h"

#define PEACEFUL .lacks = AI_CAPABILITY_SHARED_ATTACK

CALLBACK_NAMED(steer_each) { OK(ai_context_steer(context, 0, user, batch->count)); }
CALLBACK_NAMED(steer_all) { OK(ai_context_steer_all(context, user)); }

static void each_agent_has_its_own_steering(AiWorld *world) {
  AiSteering steerings[] = {
      {.kind = AI_STEER_SEEK, .strength = 0.5f},
      {.kind = AI_STEER_SEEK, .strength = -1, .face = AI_FACE_SHIP},
      {.kind = AI_STEER_SEEK, .strength = 1, .goal = AI_GOAL_POINT, .vector = {1200, 9000}},
      {.kind = AI_STEER_CRUISE, .vector = {0, -25}, .face = AI_FACE_LOCKED},
      {.kind = AI_STEER_CAR, .strength = 2, .goal = AI_GOAL_POINT, .vector = {1e6f, 0}},
      {.kind = AI_STEER_AWAY, .strength = 1, .goal = AI_GOAL_POINT, .vector = {-1e6f, 0}}};
  const AiVec2 velocities[] = {{-35, 0}, {70, 0}, {0, 70}, {0, -25}, {140, 0}, {70, 0}};
  const AiVec2 facings[] = {{-1, 0}, {-1, 0}, {0, 1}, {-1, 0}, {1, 0}, {1, 0}};
  add_own(world, (AiBehavior){PEACEFUL, .user = steerings, .movement = steer_each});
  for (uint32_t i = 0; i < LENGTH(steerings); i++) spawn_at(world, "own", 400 * (float)(i + 1), 0);
  // The two that drive cannot turn round at once.
  const AiEnemy *early = run_ticks(world, 15)->enemies;
  CHECK(early[4].velocity.x < 0 && early[5].velocity.x < 0);
  const AiEnemy *enemies = run_ticks(world, 105)->enemies;
  for (uint32_t i = 0; i < LENGTH(steerings); i++) {
    CLOSE(enemies[i].velocity.x, velocities[i].x, 0.1);
    CLOSE(enemies[i].velocity.y, velocities[i].y, 0.1);
    CLOSE(enemies[i].facing.x, facings[i].x, 0.01);
    CLOSE(enemies[i].facing.y, facings[i].y, 0.01);
  }
}

static void a_whole_batch_circles_and_then_coasts(AiWorld *world) {
  AiSteering steering = {.kind = AI_STEER_CIRCLE, .strength = 1, .orbit = 150};
  add_own(world, (AiBehavior){PEACEFUL, .user = &steering, .movement = steer_all});
  spawn_at(world, "own", 400, 0);
  spawn_at(world, "own", -60, 0);
  const AiEnemy *enemies = run_ticks(world, 900)->enemies;
  for (int i = 0; i < 2; i++) CLOSE(length_of(enemies[i].position), 150, 10);
  steering = (AiSteering){.kind = AI_STEER_FRICTION, .strength = 0.25f};
  enemies = run_ticks(world, 60)->enemies;
  const double left = pow(1 + log(0.25) / 60, 60);
  for (int i = 0; i < 2; i++) CLOSE(length_of(enemies[i].velocity), 70 * left, 0.01);
}

CALLBACK_NAMED(face_at_random) {
  float numbers[500], mean = 0;
  OK(ai_context_random(context, numbers, LENGTH(numbers)));
  for (uint32_t i = 0; i < LENGTH(numbers); i++) {
    CHECK(numbers[i] >= 0 && numbers[i] < 1);
    mean += numbers[i] / 500;
  }
  CLOSE(mean, 0.5, 0.05);
  OK(ai_context_steer_all(context, &(AiSteering){.face = AI_FACE_LOCKED}));
  OK(ai_context_face(context, 0, 1, numbers[0]));
  *(float *)user = numbers[0];
}

static float last_random_number(uint64_t seed) {
  AiWorldConfig config = default_config();
  config.seed = seed;
  AiWorld *world = NULL;
  OK(ai_world_create(&config, &world));
  float number = 0;
  add_own(world, (AiBehavior){PEACEFUL, .user = &number, .movement = face_at_random});
  spawn_at(world, "own", 400, 0);
  const AiVec2 facing = run_ticks(world, 3)->enemies[0].facing;
  CLOSE(facing.y / facing.x, number, 1e-5);
  ai_world_destroy(world);
  return number;
}

CALLBACK_NAMED(look_round) {
  AiNeighbor neighbors[3] = {{0}};
  uint32_t found = 0, clear = 9;
  OK(ai_context_query_circle(context, 400, 0, 100, neighbors, 2, &found));
  CHECK(found == 3 && neighbors[1].id && !neighbors[2].id);
  OK(ai_context_query_circle(context, 400, 60, 1, neighbors, 3, &found));
  AiAgent other;
  OK(ai_context_agent_get(context, neighbors[0].id, &other));
  CHECK(found == 1 && neighbors[0].position.y == 60 && other.hp == 44);
  OK(ai_context_in_sight(context, 400, 0, 0, 0, &clear));
  CHECK(clear == 0);
  OK(ai_context_in_sight(context, 400, 0, 400, 60, &clear));
  CHECK(clear == 1);
  OK(ai_context_personality(context, 0, user));
}

static void it_sees_neighbors_and_terrain(AiWorld *world) {
  float traits[3] = {0}, expected[3];
  add_own(world, (AiBehavior){.user = traits, .movement = look_round});
  OK(ai_terrain_add_circle(world, 200, 0, 20, NULL));
  OK(ai_enemy_personality(world, spawn_at(world, "own", 400, 0), expected));
  spawn_at(world, "charger", 400, 60);
  spawn_at(world, "chaser", 400, -107);
  spawn_at(world, "chaser", 509, 0);
  run_ticks(world, 1);
  for (int i = 0; i < 3; i++) CHECK(traits[i] == expected[i]);
}

CALLBACK_NAMED(give_orders) {
  AiSpawn spawn = {.position = {900, 0}};
  OK(ai_context_type_find(context, "turret", &spawn.type));
  OK(ai_context_spawn(context, &spawn, 1));
  OK(ai_context_damage(context, batch->agents[0].id, 100, 77));
  OK(ai_context_despawn(context, batch->agents[1].id));
}

static void orders_wait_for_the_callbacks_to_end(AiWorld *world) {
  Record seen = {0};
  add_own(world, (AiBehavior){.user = &seen, .combat = give_orders, .movement = record});
  spawn_at(world, "own", 400, 0);
  spawn_at(world, "own", 500, 0);
  const AiFrame *frame = run_ticks(world, 1);
  CHECK(seen.batch.count == 2 && seen.agent.hp == 10);
  CHECK(frame->enemy_count == 1 && frame->enemies[0].type == type_named(world, "turret"));
  CHECK(count_events(frame, AI_EVENT_DIED) == 1 && count_events(frame, AI_EVENT_DESPAWNED) == 1);
  for (uint32_t i = 0; i < frame->event_count; i++)
    CHECK(frame->events[i].kind != AI_EVENT_DIED || frame->events[i].credit == 77);
}

#define INVALID(call, words) FAILS(call, AI_ERROR_INVALID, words)
#define NOT_FOUND(call, words) FAILS(call, AI_ERROR_NOT_FOUND, words)
#define IS_NULL(call, name) FAILS(call, AI_ERROR_NULL, name " is null")

static void steer_badly(AiContext *context) {
  const struct {
    AiSteering steering;
    const char *words;
  } cases[] = {{{.kind = 99}, "steerings[1].kind"},
               {{.goal = 2}, "goal"},
               {{.face = 3}, "face"},
               {{.strength = NAN}, "strength"},
               {{.strength = 101}, "strength"},
               {{.kind = AI_STEER_FRICTION, .strength = 2}, "strength"},
               {{.vector = {0, INFINITY}}, "vector"},
               {{.orbit = -1}, "orbit"},
               {{.reserved = {1}}, "reserved"}};
  AiSteering pair[] = {{.kind = AI_STEER_AWAY, .strength = 1}, {0}};
  NOT_FOUND(ai_context_steer(context, 1, pair, 2), "index 2");
  NOT_FOUND(ai_context_steer(context, UINT32_MAX, pair, 2), "index");
  for (uint32_t i = 0; i < LENGTH(cases); i++) {
    pair[1] = cases[i].steering;
    INVALID(ai_context_steer(context, 0, pair, 2), cases[i].words);
    CHECK(ai_context_steer_all(context, &pair[1]) == AI_ERROR_INVALID);
  }
  IS_NULL(ai_context_steer(context, 0, NULL, 1), "steerings");
  IS_NULL(ai_context_steer_all(context, NULL), "steering");
  INVALID(ai_context_face(context, 0, NAN, 1), "direction");
  NOT_FOUND(ai_context_face(context, 2, 0, 1), "index 2");
}

CALLBACK_NAMED(call_badly) {
  uint32_t number = 0;
  float traits[3];
  AiAgent agent;
  const AiSpawn spawns[] = {{.type = 1}, {.type = 1, .position = {NAN, 0}}};
  steer_badly(context);
  NOT_FOUND(ai_context_attack_when_ready(context, 0, 3), "index 2");
  NOT_FOUND(ai_context_start_attack(context, 2, 0, NULL), "index 2");
  NOT_FOUND(ai_context_start_attack(context, 0, 1, NULL), "attack 1");
  IS_NULL(ai_context_random(context, NULL, 1), "out");
  IS_NULL(ai_context_personality(context, 0, NULL), "out");
  NOT_FOUND(ai_context_personality(context, 2, traits), "index 2");
  NOT_FOUND(ai_context_type_find(context, "turet", &number), "did you mean \"turret\"");
  IS_NULL(ai_context_type_find(context, NULL, &number), "name");
  INVALID(ai_context_query_circle(context, NAN, 0, 1, NULL, 0, &number), "centre");
  INVALID(ai_context_query_circle(context, 0, 0, -1, NULL, 0, &number), "radius");
  IS_NULL(ai_context_query_circle(context, 0, 0, 1, NULL, 1, &number), "out");
  IS_NULL(ai_context_query_circle(context, 0, 0, 1, NULL, 0, NULL), "found");
  NOT_FOUND(ai_context_agent_get(context, 0, &agent), "never issued");
  IS_NULL(ai_context_agent_get(context, batch->agents[0].id, NULL), "out");
  INVALID(ai_context_in_sight(context, 0, 0, INFINITY, 0, &number), "to");
  IS_NULL(ai_context_in_sight(context, 0, 0, 1, 0, NULL), "out");
  INVALID(ai_context_spawn(context, spawns, 2), "spawns[1].position");
  IS_NULL(ai_context_spawn(context, NULL, 1), "spawns");
  INVALID(ai_context_damage(context, batch->agents[0].id, NAN, 0), "amount");
  NOT_FOUND(ai_context_damage(context, UINT64_MAX, 1, 0), "never issued");
  NOT_FOUND(ai_context_despawn(context, 0), "never issued");
  record(user, context, batch);
}

CALLBACK_NAMED(call_the_world) {
  AiWorld *world = user;
  const AiFrame *frame = NULL;
  FAILS(ai_enemy_damage(world, batch->agents[0].id, 1), AI_ERROR_BUSY, "its context");
  FAILS(ai_step(world, &STILL_SHIP, 1), AI_ERROR_BUSY, "its context");
  FAILS(ai_frame(world, &frame), AI_ERROR_BUSY, "its context");
  FAILS(ai_roster_load(world, "", 0), AI_ERROR_BUSY, "its context");
}

// The hash of a short fight with this movement callback, whose `user` is the world by default.
static uint64_t hash_with(AiCallback movement, void *user) {
  AiWorld *world = new_world();
  add_own(world, (AiBehavior){.user = user ? user : world, .movement = movement});
  spawn_at(world, "own", 400, 0);
  spawn_at(world, "own", 500, 0);
  run_ticks(world, 5);
  const uint64_t hash = hash_of(world);
  ai_world_destroy(world);
  return hash;
}

CALLBACK_NAMED(use_the_last_context) {
  const Record *last = user;
  if (last->calls) INVALID(ai_context_despawn(last->context, last->agent.id), "context");
  record(user, context, batch);
}

CALLBACK_NAMED(update_another_world) {
  Record outer = {.calls = 1, .context = context, .agent = batch->agents[0]};
  hash_with(use_the_last_context, &outer);
  OK(ai_context_random(context, NULL, 0));
}

static void refused_calls_change_nothing(void) {
  const uint64_t untouched = hash_with(NULL, NULL);
  Record seen = {0};
  CHECK(hash_with(call_badly, &seen) == untouched && seen.calls == 5);
  CHECK(hash_with(call_the_world, NULL) == untouched);
  CHECK(hash_with(use_the_last_context, &seen) == untouched && seen.calls == 10);
  CHECK(hash_with(update_another_world, NULL) == untouched);
  // By now its world is gone too.
  INVALID(ai_context_face(seen.context, 0, 1, 0), "context");
}

static uint32_t calls_after_destroy;

CALLBACK_NAMED(destroy_the_world) {
  ai_world_destroy(user);
  call_the_world(user, context, batch);
  OK(ai_context_face(context, 0, 1, 0));
  calls_after_destroy++;
}

static void a_destroy_waits_for_the_update(void) {
  AiWorld *world = new_world();
  add_own(world, (AiBehavior){.user = world, .movement = destroy_the_world});
  spawn_at(world, "own", 400, 0);
  OK(ai_update(world, 0.25f, &STILL_SHIP));
  CHECK(calls_after_destroy == 15);
}

int main(void) {
  void (*const tests[])(AiWorld *) = {
      each_agent_has_its_own_steering, a_whole_batch_circles_and_then_coasts,
      it_sees_neighbors_and_terrain, orders_wait_for_the_callbacks_to_end};
  run_each(tests, LENGTH(tests));
  const float number = last_random_number(1);
  CHECK(last_random_number(1) == number && last_random_number(2) != number);
  refused_calls_change_nothing();
  a_destroy_waits_for_the_update();
  return 0;
}
