// A registered behavior: its defaults, batches, hooks, memory, parameters and attacks.
#include "own_behavior.h"

static void a_bare_table_has_every_capability_and_seeks(AiWorld *world) {
  char name[] = "own";
  const AiBehavior behavior = {.size = sizeof behavior, .name = name};
  AiBehaviorId id = 0;
  OK(ai_behavior_register(world, &behavior, &id));
  name[0] = 'x';
  AiBehaviorInfo info;
  OK(ai_behavior_get(world, id, &info));
  CHECK(strcmp(info.name, "own") == 0 && info.smart_range == 1e7f);
  CHECK(info.capabilities == AI_CAPABILITY_DEFAULT);
  load_roster(world, "[types.own]\nbehavior = 'own'\n");
  spawn_at(world, "own", 1000, 0);
  CLOSE(run_ticks(world, 60)->enemies[0].velocity.x, -70, 0.1);
}

// Returns the first hit on the ship, after a warning of this kind and length.
static AiHit warned_hit(AiWorld *world, AiForecastKind kind, float seconds) {
  while (run_ticks(world, 1)->forecast_count == 0) CHECK(frame_of(world)->tick < 600);
  const AiForecast warning = frame_of(world)->forecasts[0];
  CHECK(warning.kind == kind);
  CLOSE(warning.time_left, seconds, 1e-3);
  CHECK(run_ticks(world, (int)(seconds * 60) - 1)->hit_count == 0);
  while (run_ticks(world, 1)->hit_count == 0) CHECK(frame_of(world)->tick < 900);
  CHECK(frame_of(world)->hits[0].forecast == warning.id);
  return frame_of(world)->hits[0];
}

static void the_shared_attack_is_a_shot(AiWorld *world) {
  add_own(world, (AiBehavior){0});
  spawn_at(world, "own", 300, 0);
  CHECK(warned_hit(world, AI_FORECAST_SHOOTER_ARROW, 0.8f).kind == AI_HIT_BULLET);
}

static void or_for_melee_a_lunge(AiWorld *world) {
  add_own(world, (AiBehavior){.melee = 1});
  spawn_at(world, "own", 300, 0);
  CHECK(warned_hit(world, AI_FORECAST_CHARGER_BAR, 0.5f).kind == AI_HIT_LUNGE);
}

CALLBACK_NAMED(attack_when_ready) { OK(ai_context_attack_when_ready(context, 0, batch->count)); }

static void a_behavior_can_name_its_attack_and_start_it(AiWorld *world) {
  add_own(world, (AiBehavior){.lacks = AI_CAPABILITY_SHARED_ATTACK,
                              .attack = "lunge",
                              .combat = attack_when_ready});
  spawn_at(world, "own", 300, 0);
  CHECK(warned_hit(world, AI_FORECAST_CHARGER_BAR, 3.2f).damage == 50);
}

static void with_no_combat_it_attacks_when_ready(AiWorld *world) {
  add_own(world, (AiBehavior){.lacks = AI_CAPABILITY_SHARED_ATTACK, .attack = "lunge"});
  spawn_at(world, "own", 300, 0);
  CHECK(warned_hit(world, AI_FORECAST_CHARGER_BAR, 3.2f).damage == 50);
}

CALLBACK_NAMED(second_attack_in_tick_200) {
  uint32_t asked = 9;
  if (batch->tick < 200) return;
  OK(ai_context_start_attack(context, 0, 1, &asked));
  CHECK(asked == (batch->tick == 200) && batch->agents[0].ready == asked);
}

static void without_the_shared_attack_it_waits_to_be_told(AiWorld *world) {
  add_own(world,
          (AiBehavior){.lacks = AI_CAPABILITY_SHARED_ATTACK, .combat = second_attack_in_tick_200});
  load_roster(world, "[types.own]\nbehavior = 'own'\nspeed = 0\nattacks = ['burst', 'snipe']\n");
  spawn_at(world, "own", 200, 0);
  for (int tick = 1; tick < 200; tick++) CHECK(run_ticks(world, 1)->forecast_count == 0);
  CHECK(run_ticks(world, 1)->forecast_count == 1);
  CHECK(run_ticks(world, 5)->forecasts[0].kind == AI_FORECAST_SNIPER_DOT);
}

CALLBACK_NAMED(count_in_memory) {
  for (uint32_t i = 0; i < batch->count; i++) {
    CHECK(batch->memories[i].words[0] == batch->tick - 1);
    batch->memories[i].words[0]++;
    batch->memories[i].words[3] = (uint32_t)batch->agents[i].id;
  }
}

CALLBACK_NAMED(record_after_combat) {
  for (uint32_t i = 0; i < batch->count; i++) {
    CHECK(batch->memories[i].words[0] == batch->tick);
    CHECK(batch->memories[i].words[3] == (uint32_t)batch->agents[i].id);
  }
  record(user, context, batch);
}

static void each_tick_has_one_batch_of_those_that_act(AiWorld *world) {
  Record seen = {0};
  add_own(world, (AiBehavior){.smart_range = 500,
                              .user = &seen,
                              .combat = count_in_memory,
                              .movement = record_after_combat});
  const AiEnemyId first = spawn_at(world, "own", 400, 100);
  for (int i = 0; i < 40; i++) spawn_at(world, i % 2 ? "own" : "chaser", 400, (float)i);
  spawn_at(world, "own", 2000, 0);
  OK(ai_enemy_stun(world, spawn_at(world, "own", -400, 0), 10));
  run_ticks(world, 10);
  CHECK(seen.calls == 10 && seen.batch.count == 21 && seen.batch.tick == 10);
  CHECK(seen.batch.dt == 1.0f / 60 && seen.batch.value == 0);
  // Memory follows its enemy when others move into the place of one that left.
  OK(ai_enemy_despawn(world, first));
  run_ticks(world, 10);
  CHECK(seen.calls == 20 && seen.batch.count == 20);
}

static void agents_are_in_pixels_whatever_the_units(void) {
  AiWorldConfig config = default_config();
  config.units_per_pixel = 0.5f;
  AiWorld *world = NULL;
  OK(ai_world_create(&config, &world));
  Record seen = {0};
  add_own(world, (AiBehavior){.user = &seen, .movement = record});
  const AiSpawn spawn = {
      .type = type_named(world, "own"), .position = {300, 40}, .facing = {0, 2}, .user_data = 7};
  AiEnemyId id = 0;
  OK(ai_spawn(world, &spawn, 1, &id));
  OK(ai_enemy_damage(world, id, 3));
  const AiShip ships[] = {{.position = {-900, 0}}, {.position = {5, 6}, .velocity = {1, 2}}};
  OK(ai_step(world, ships, 2));
  const AiAgent *agent = &seen.agent;
  CHECK(agent->id == id && agent->user_data == 7 && agent->type == spawn.type);
  CHECK(agent->position.x == 600 && agent->position.y == 80 && agent->facing.y == 1);
  CHECK(agent->ship == 1 && agent->ship_position.x == 10 && agent->ship_velocity.y == 4);
  CHECK(agent->radius == 8 && agent->speed == 70 && agent->hp == 7 && agent->max_hp == 10);
  CHECK(agent->flags == AI_ENEMY_AGGRO && agent->phase == AI_PHASE_APPROACH);
  CHECK(fabsf(agent->way_round) == 1);
  for (int tick = 1; tick < 60; tick++) OK(ai_step(world, ships, 2));
  CLOSE(agent->age, 1, 1e-4);
  CLOSE(length_of(agent->velocity), 70, 0.1);
  ai_world_destroy(world);
}

// Each hook has its own record, and leaves its mark in the enemy's memory.
static void note(Record *seen, uint32_t hook, AiContext *context, const AiBatch *batch) {
  CHECK(batch->count == 1);
  batch->memories[0].words[hook] = hook + 10;
  record(&seen[hook], context, batch);
}
CALLBACK_NAMED(spawned) { note(user, 0, context, batch); }
CALLBACK_NAMED(damaged) { note(user, 1, context, batch); }
CALLBACK_NAMED(stunned) { note(user, 2, context, batch); }
CALLBACK_NAMED(died) {
  note(user, 3, context, batch);
  FAILS(ai_context_face(context, 0, 1, 0), AI_ERROR_NOT_FOUND, "0 living");
}

static void hooks_run_once_and_only_inside_an_update(AiWorld *world) {
  Record seen[4] = {{0}};
  add_own(world, (AiBehavior){.user = seen,
                              .on_spawn = spawned,
                              .on_damage = damaged,
                              .on_stun = stunned,
                              .on_death = died});
  const AiEnemyId id = spawn_at(world, "own", 400, 0), other = spawn_at(world, "own", -400, 0);
  OK(ai_enemy_damage(world, id, 4));
  OK(ai_enemy_stun(world, id, 2));
  CHECK(seen[0].calls + seen[1].calls + seen[2].calls == 0);
  run_ticks(world, 5);
  CHECK(seen[0].calls == 2 && seen[1].calls == 1 && seen[2].calls == 1 && seen[3].calls == 0);
  CHECK(seen[1].batch.value == 4 && seen[1].agent.hp == 6 && seen[2].batch.value == 2);

  OK(ai_enemy_damage(world, id, 100));
  OK(ai_enemy_despawn(world, other));
  run_ticks(world, 5);
  CHECK(seen[1].calls == 1 && seen[3].calls == 1 && seen[3].batch.value == 5);
  CHECK(seen[3].agent.id == id && seen[3].agent.position.x == 400 && seen[3].agent.radius == 8);
  for (uint32_t i = 0; i < 3; i++) CHECK(seen[3].memory.words[i] == i + 10);
}

CALLBACK_NAMED(remember_home) {
  const AiVec2 homes[] = {batch->agents[0].position, batch->agents[0].position};
  memcpy(&batch->memories[0], homes, sizeof homes);
}

static void an_origin_shift_moves_the_points_in_memory(AiWorld *world) {
  Record seen = {0};
  add_own(world,
          (AiBehavior){
              .memory_points = 1, .user = &seen, .on_spawn = remember_home, .movement = record});
  spawn_at(world, "own", 400, 30);
  run_ticks(world, 1);
  OK(ai_shift_origin(world, 160, -80));
  run_ticks(world, 1);
  AiVec2 homes[2];
  memcpy(homes, &seen.memory, sizeof homes);
  CHECK(homes[0].x == 240 && homes[0].y == 110 && homes[1].x == 400 && homes[1].y == 30);
}

CALLBACK_NAMED(copy_parameters) { memcpy(user, batch->agents[0].parameters, 2 * sizeof(float)); }

static void own_parameters_are_tuned_like_any_other(AiWorld *world) {
  const AiParameter parameters[] = {
      {.name = "sway", .unit = "px", .default_value = 30},
      {.name = "mood", .default_value = -1, .minimum = -2, .maximum = 2}};
  float values[2] = {0};
  add_own(world, (AiBehavior){.parameters = parameters,
                              .parameter_count = 2,
                              .user = values,
                              .movement = copy_parameters});
  spawn_at(world, "own", 400, 0);
  run_ticks(world, 1);
  CHECK(values[0] == 30 && values[1] == -1);
  load_roster(world, "[types.own]\nbehavior = 'own'\nsway = 45\n");
  OK(ai_parameter_set(world, "own.mood", 2));
  FAILS(ai_parameter_set(world, "own.mood", 3), AI_ERROR_INVALID, "from -2 to 2");
  FAILS(ai_parameter_set(world, "own.sway", -1), AI_ERROR_INVALID, "from 0 to");
  run_ticks(world, 1);
  CHECK(values[0] == 45 && values[1] == 2);
}

static void a_bad_table_is_refused(AiWorld *world) {
  AiParameter parameter = {.name = "sway"};
  AiBehavior table = {
      .size = sizeof table, .name = "own", .parameters = &parameter, .parameter_count = 1};
#define SPOILT(record, field, value, code, words) \
  WITH(record, field, value, ai_behavior_register(world, &table, NULL), code, words)
  SPOILT(table, size, 0, AI_ERROR_INVALID, "behavior->size");
  SPOILT(table, size, sizeof table + 8, AI_ERROR_VERSION, "behavior->size");
  SPOILT(table, name, NULL, AI_ERROR_NULL, "name");
  SPOILT(table, name, "", AI_ERROR_INVALID, "name");
  SPOILT(table, name, "charger", AI_ERROR_INVALID, "already");
  SPOILT(table, attack, "\xff", AI_ERROR_INVALID, "attack");
  SPOILT(table, lacks, 1u << 31, AI_ERROR_INVALID, "lacks");
  SPOILT(table, smart_range, NAN, AI_ERROR_INVALID, "smart_range");
  SPOILT(table, smart_range, -1, AI_ERROR_INVALID, "smart_range");
  SPOILT(table, melee, 2, AI_ERROR_INVALID, "melee");
  SPOILT(table, memory_points, 3, AI_ERROR_INVALID, "memory_points");
  SPOILT(table, parameters, NULL, AI_ERROR_NULL, "parameters");
  SPOILT(parameter, name, NULL, AI_ERROR_NULL, "parameters[0].name");
  SPOILT(parameter, name, "hp", AI_ERROR_INVALID, "another key");
  SPOILT(parameter, unit, "hp", AI_ERROR_INVALID, "did you mean \"HP\"");
  SPOILT(parameter, default_value, NAN, AI_ERROR_INVALID, "default");
  SPOILT(parameter, maximum, INFINITY, AI_ERROR_INVALID, "range");
  SPOILT(parameter, reserved[3], 1, AI_ERROR_INVALID, "parameters[0].reserved");
  REFUSED(world, ai_behavior_register(world, NULL, NULL), AI_ERROR_NULL, "behavior");
  AiBehaviorId id = 0;
  OK(ai_behavior_register(world, &table, &id));
  CHECK(id == 11);
}

int main(void) {
  void (*const tests[])(AiWorld *) = {a_bare_table_has_every_capability_and_seeks,
                                      the_shared_attack_is_a_shot,
                                      or_for_melee_a_lunge,
                                      a_behavior_can_name_its_attack_and_start_it,
                                      with_no_combat_it_attacks_when_ready,
                                      without_the_shared_attack_it_waits_to_be_told,
                                      each_tick_has_one_batch_of_those_that_act,
                                      hooks_run_once_and_only_inside_an_update,
                                      an_origin_shift_moves_the_points_in_memory,
                                      own_parameters_are_tuned_like_any_other,
                                      a_bad_table_is_refused};
  run_each(tests, LENGTH(tests));
  agents_are_in_pixels_whatever_the_units();
  return 0;
}
