// Each core call does from C what the header says.
#include "harness.h"

static void defaults_and_knobs(AiWorld *world) {
  const AiWorldConfig config = default_config();
  CHECK(config.tick_rate == 60 && config.units_per_pixel == 1 && config.max_enemies == 1048576);
  CHECK(ai_abi_version() == AI_ABI_VERSION && strchr(ai_version(), '.'));
  CHECK(frame_of(world)->tick == 0 && frame_of(world)->enemy_count == 0);

  AiKnobs knobs = {.size = sizeof knobs};
  OK(ai_knobs_get(world, &knobs));
  CHECK(knobs.rarity_scale == 1 && knobs.attack_speed == 1 && knobs.damage_scale == 1);
  CHECK(knobs.speed_scale == 1 && knobs.hp_scale == 1 && knobs.smart_range_scale == 1);
  CHECK(knobs.early_game_duration == 60 && knobs.mortar_interval == 2);
  knobs.hp_scale = 3;
  OK(ai_knobs_set(world, &knobs));
  CHECK(enemy_of(world, spawn_at(world, "chaser", 100, 0)).hp == 30);
}

static void a_spawn_has_its_own_scales(AiWorld *world) {
  const AiSpawn spawn = {.type = type_named(world, "chaser"),
                         .position = {200, 0},
                         .facing = {0, 5},
                         .user_data = UINT64_MAX,
                         .hp_scale = 2,
                         .speed_scale = 0.5f,
                         .size_scale = 3,
                         .damage_scale = 4};
  AiEnemyId id = 0;
  OK(ai_spawn(world, &spawn, 1, &id));
  const AiEnemy enemy = enemy_of(world, id);
  CHECK(enemy.max_hp == 20 && enemy.radius == 24 && enemy.facing.y == 1);
  CHECK(enemy.user_data == UINT64_MAX && run_ticks(world, 1)->events[0].user_data == UINT64_MAX);
  CLOSE(run_ticks(world, 60)->enemies[0].velocity.x, -35, 0.1);
  while (run_ticks(world, 1)->hit_count == 0) CHECK(frame_of(world)->tick < 600);
  CHECK(frame_of(world)->hits[0].damage == 20);
}

static void acting_on_an_enemy(AiWorld *world) {
  const AiEnemyId id = spawn_at(world, "chaser", 300, 0);
  float traits[3];
  OK(ai_enemy_personality(world, id, traits));
  CLOSE(traits[0], 0.7, 0.15);
  CLOSE(traits[1], 0.2, 0.15);
  CLOSE(traits[2], 0.5, 0.15);
  OK(ai_enemy_damage(world, id, 4));
  OK(ai_enemy_knockback(world, id, 0, 300));
  const AiEnemy enemy = run_ticks(world, 30)->enemies[0];
  CHECK(enemy.hp == 6 && enemy.position.y > 30);
  CLOSE(enemy.hurt_time, 0.5, 0.02);

  OK(ai_enemy_despawn(world, id));
  // A weapon may still hold the id of an enemy that is gone.
  OK(ai_enemy_damage(world, id, 100));
  const AiFrame *frame = run_ticks(world, 1);
  CHECK(frame->event_count == 1 && frame->events[0].kind == AI_EVENT_DESPAWNED);
}

static void a_query_counts_past_its_capacity(AiWorld *world) {
  for (int i = 0; i < 5; i++) spawn_at(world, "chaser", (float)i * 50, 0);
  AiEnemyId ids[3] = {0};
  uint32_t found = 0;
  OK(ai_query_circle(world, 0, 0, 145, ids, 2, &found));
  CHECK(found == 4 && ids[0] && ids[1] && !ids[2]);
  OK(ai_query_circle(world, 0, 0, 140, NULL, 0, &found));
  CHECK(found == 3);
}

static void terrain_stops_rays_until_it_is_removed(AiWorld *world) {
  const AiVec2 box[] = {{150, -20}, {170, -20}, {170, 20}, {150, 20}};
  AiTerrainId rock = 0;
  AiRayHit hit;
  OK(ai_terrain_add_circle(world, 100, 0, 10, &rock));
  OK(ai_terrain_add_polygon(world, box, LENGTH(box), NULL));
  OK(ai_raycast(world, 0, 0, 200, 0, &hit));
  CLOSE(hit.position.x, 90, 0.01);
  OK(ai_terrain_remove(world, rock));
  OK(ai_raycast(world, 0, 0, 200, 0, &hit));
  CLOSE(hit.fraction, 0.75, 1e-4);
  CHECK(hit.blocked && hit.normal.x == -1);
}

static uint32_t hits_in_two_seconds(AiWorld *world, const AiShip *ships, uint32_t ship) {
  uint32_t count = 0;
  for (int i = 0; i < 8; i++) {
    OK(ai_update_ships(world, 0.25f, ships, 2));
    const AiFrame *frame = frame_of(world);
    for (uint32_t hit = 0; hit < frame->hit_count; hit++) count += frame->hits[hit].ship == ship;
  }
  return count;
}

static void ships_have_flags(AiWorld *world) {
  AiShip ships[] = {{.radius = 12, .flags = AI_SHIP_HIDDEN},
                    {.position = {100, 0}, .radius = 12, .flags = AI_SHIP_INVULNERABLE}};
  const AiEnemyId id = spawn_at(world, "chaser", 30, 0);
  CHECK(hits_in_two_seconds(world, ships, 1) == 0);
  CLOSE(enemy_of(world, id).position.x, 80, 3);
  ships[1].flags = AI_SHIP_INTANGIBLE;
  CHECK(hits_in_two_seconds(world, ships, 1) > 0);
  CLOSE(enemy_of(world, id).position.x, 100, 10);
}

static void a_long_frame_is_cut_short(AiWorld *world) {
  OK(ai_update(world, 1, &STILL_SHIP));
  CHECK(frame_of(world)->tick == 15 && frame_of(world)->dropped_time == 0.75f);
}

static void types_and_behaviors_can_be_looked_up(AiWorld *world) {
  load_roster(world, "[types.rhino]\nextends = \"charger\"\nhp = 200\n");
  const AiTypeId rhino = type_named(world, "rhino");
  AiTypeInfo type;
  AiBehaviorInfo behavior;
  AiBehaviorId id = 0, fallback = 0;
  const char *text = NULL;
  uint32_t number = 0;
  OK(ai_type_count(world, &number));
  OK(ai_type_get(world, number, &type));
  FAILS(ai_type_get(world, number + 1, &type), AI_ERROR_NOT_FOUND, "type");
  OK(ai_type_get(world, rhino, &type));
  CHECK(strcmp(type.name, "rhino") == 0 && type.hp == 200 && type.speed == 110);
  OK(ai_type_attack(world, rhino, 0, &text));
  CHECK(strcmp(text, "lunge") == 0);
  OK(ai_type_tag(world, rhino, 0, &text));
  OK(ai_type_has_tag(world, rhino, "melee", &number));
  CHECK(number == 1 && strcmp(text, "melee") == 0);

  OK(ai_behavior_find(world, "charger", &id));
  OK(ai_behavior_get(world, id, &behavior));
  CHECK(type.behavior == id && behavior.smart_range == 350);
  OK(ai_behavior_can(world, id, AI_CAPABILITY_STUNNABLE, &number));
  CHECK(number == 1);
  OK(ai_behavior_count(world, &number));
  CHECK(number == 10);
  OK(ai_behavior_find(world, "shooter", &id));
  OK(ai_behavior_resolve(world, "no such thing", &fallback));
  CHECK(fallback == id);
}

static void a_tuned_roster_can_be_exported(AiWorld *world) {
  OK(ai_parameter_set(world, "tiers.rare.hp", 7.5));
  size_t needed = 0;
  OK(ai_roster_export(world, NULL, 0, &needed));
  char *text = malloc(needed);
  OK(ai_roster_export(world, text, needed, &needed));
  CHECK(strlen(text) + 1 == needed);

  AiWorld *other = new_world();
  load_roster(other, text);
  double value = 0;
  OK(ai_parameter_get(other, "tiers.rare.hp", &value));
  AiParameter first;
  uint32_t found = 0;
  OK(ai_parameter_list(other, "charger", &first, 1, &found));
  CHECK(value == 7.5 && found > 1 && strcmp(first.name, "hp") == 0 && first.value == 44);
  ai_world_destroy(other);
  free(text);
}

static void a_frame_outlives_spawns_and_kills(AiWorld *world) {
  static AiSpawn horde[2000];
  for (uint32_t i = 0; i < LENGTH(horde); i++)
    horde[i] = (AiSpawn){.type = type_named(world, "charger"), .position = {100, (float)i}};
  OK(ai_spawn(world, horde, 8, NULL));
  const AiFrame *frame = run_ticks(world, 1);
  CHECK(frame->enemy_count == 8 && frame->forecast_count == 8 && frame->event_count >= 8);
  const AiFrame view = *frame;
  AiEnemy enemies[8];
  AiForecast forecasts[8];
  AiEvent events[8];
  const struct {
    void *copy;
    const void *original;
    size_t size;
  } arrays[] = {{enemies, view.enemies, sizeof enemies},
                {forecasts, view.forecasts, sizeof forecasts},
                {events, view.events, sizeof events}};
  for (uint32_t i = 0; i < LENGTH(arrays); i++)
    memcpy(arrays[i].copy, arrays[i].original, arrays[i].size);

  for (uint32_t i = 0; i < frame->enemy_count; i++) {
    OK(ai_enemy_damage(world, frame->enemies[i].id, 1000));
    OK(ai_spawn(world, horde, LENGTH(horde), NULL));
  }
  load_roster(world, "[types.charger]\nhp = 1\n");
  FAILS(ai_update(world, NAN, &STILL_SHIP), AI_ERROR_INVALID, "dt");
  CHECK(frame->enemies == view.enemies && frame->enemy_count == 8 && frame->tick == 1);
  CHECK(frame->forecasts == view.forecasts && frame->events == view.events);
  for (uint32_t i = 0; i < LENGTH(arrays); i++)
    CHECK(memcmp(arrays[i].copy, arrays[i].original, arrays[i].size) == 0);

  OK(ai_update(world, 0, &STILL_SHIP));
  CHECK(count_events(frame_of(world), AI_EVENT_DIED) == 8);
  CHECK(count_events(frame_of(world), AI_EVENT_SPAWNED) == 8 * LENGTH(horde));
  OK(ai_update(world, 0, &STILL_SHIP));
  CHECK(frame_of(world)->event_count == 0);
}

int main(void) {
  void (*const tests[])(AiWorld *) = {defaults_and_knobs,
                                      a_spawn_has_its_own_scales,
                                      acting_on_an_enemy,
                                      a_query_counts_past_its_capacity,
                                      terrain_stops_rays_until_it_is_removed,
                                      ships_have_flags,
                                      a_long_frame_is_cut_short,
                                      types_and_behaviors_can_be_looked_up,
                                      a_tuned_roster_can_be_exported,
                                      a_frame_outlives_spawns_and_kills};
  run_each(tests, LENGTH(tests));
  return 0;
}
