// Bad input gets its code and a message that names it, and changes nothing.
#include "harness.h"

#define IS_NULL(call, name) REFUSED(world, call, AI_ERROR_NULL, name " is null")
#define INVALID(call, words) REFUSED(world, call, AI_ERROR_INVALID, words)
#define NOT_FOUND(call, words) REFUSED(world, call, AI_ERROR_NOT_FOUND, words)

static const AiEnemyId NEVER_ISSUED = 0x700000009;

static void configs(AiWorld *world, float bad) {
  AiWorldConfig config = default_config();
  AiWorld *other = NULL;
#define CONFIG(field, value, code) \
  WITH(config, field, value, ai_world_create(&config, &other), code, #field)
  CONFIG(units_per_pixel, bad, AI_ERROR_INVALID);
  CONFIG(units_per_pixel, 0, AI_ERROR_INVALID);
  CONFIG(tick_rate, 29, AI_ERROR_INVALID);
  CONFIG(tick_rate, 241, AI_ERROR_INVALID);
  CONFIG(max_enemies, 0, AI_ERROR_INVALID);
  CONFIG(max_enemies, UINT32_MAX, AI_ERROR_INVALID);
  CONFIG(max_bullets, UINT32_MAX, AI_ERROR_INVALID);
  CONFIG(size, 0, AI_ERROR_INVALID);
  CONFIG(size, sizeof config + 8, AI_ERROR_VERSION);
  WITH(config, size, 4, ai_world_config_default(&config), AI_ERROR_INVALID, "config->size");
  CHECK(other == NULL);
  ai_world_destroy(NULL);
}

static void knobs(AiWorld *world, float bad) {
  AiKnobs knobs = {.size = sizeof knobs};
  OK(ai_knobs_get(world, &knobs));
#define KNOB(field, value) \
  WITH(knobs, field, value, ai_knobs_set(world, &knobs), AI_ERROR_INVALID, #field)
  KNOB(rarity_scale, bad);
  KNOB(attack_speed, bad);
  KNOB(damage_scale, bad);
  KNOB(speed_scale, bad);
  KNOB(hp_scale, bad);
  KNOB(smart_range_scale, bad);
  KNOB(early_game_duration, bad);
  KNOB(mortar_interval, bad);
  KNOB(speed_scale, -1);
  KNOB(size, 0);
  WITH(knobs, size, 4096, ai_knobs_get(world, &knobs), AI_ERROR_VERSION, "knobs->size");
  IS_NULL(ai_knobs_get(world, NULL), "knobs");
  IS_NULL(ai_knobs_set(world, NULL), "knobs");
}

static void spawns(AiWorld *world, float bad) {
  const AiSpawn good_spawn = {.type = type_named(world, "chaser")};
  AiSpawn pair[] = {good_spawn, good_spawn};
  AiEnemyId ids[2] = {0};
#define SPAWN(field, value, code, name) \
  WITH(pair[1], field, value, ai_spawn(world, pair, 2, ids), code, "spawns[1]." name)
  SPAWN(position.x, bad, AI_ERROR_INVALID, "position");
  SPAWN(position.y, bad, AI_ERROR_INVALID, "position");
  SPAWN(facing.x, NAN, AI_ERROR_INVALID, "facing");
  SPAWN(facing.y, INFINITY, AI_ERROR_INVALID, "facing");
  SPAWN(hp_scale, bad, AI_ERROR_INVALID, "hp_scale");
  SPAWN(hp_scale, -1, AI_ERROR_INVALID, "hp_scale");
  SPAWN(speed_scale, bad, AI_ERROR_INVALID, "speed_scale");
  SPAWN(size_scale, bad, AI_ERROR_INVALID, "size_scale");
  SPAWN(size_scale, 26, AI_ERROR_INVALID, "size_scale");
  SPAWN(damage_scale, bad, AI_ERROR_INVALID, "damage_scale");
  SPAWN(flags, 1u << 31, AI_ERROR_INVALID, "flags");
  SPAWN(reserved[0], 1, AI_ERROR_INVALID, "reserved");
  SPAWN(type, 0, AI_ERROR_NOT_FOUND, "type");
  SPAWN(type, UINT32_MAX, AI_ERROR_NOT_FOUND, "type");
  SPAWN(leader, NEVER_ISSUED, AI_ERROR_NOT_FOUND, "leader");
  SPAWN(lane, 99, AI_ERROR_NOT_FOUND, "lane");
  IS_NULL(ai_spawn(world, NULL, 1, ids), "spawns");
  CHECK(ids[0] == 0 && ids[1] == 0);
}

static void updates(AiWorld *world, float bad) {
  AiShip ship = STILL_SHIP;
#define SHIP(field, value, name)                                                         \
  WITH(ship, field, value, ai_update(world, 0.1f, &ship), AI_ERROR_INVALID, name);       \
  WITH(ship, field, value, ai_update_ships(world, 1, &ship, 1), AI_ERROR_INVALID, name); \
  WITH(ship, field, value, ai_step(world, &ship, 1), AI_ERROR_INVALID, "ships[0]." name)
  SHIP(position.x, bad, "position");
  SHIP(velocity.y, bad, "velocity");
  SHIP(radius, bad, "radius");
  SHIP(radius, -1, "radius");
  SHIP(flags, 1u << 31, "flags");
  SHIP(reserved[0], 1, "reserved");
  IS_NULL(ai_update(world, 0.1f, NULL), "ship");
  IS_NULL(ai_update_ships(world, 0.1f, NULL, 1), "ships");
  IS_NULL(ai_step(world, NULL, 1), "ships");
  const AiShip fleet[AI_MAX_SHIPS + 1] = {{.radius = 1}};
  REFUSED(world, ai_step(world, fleet, LENGTH(fleet)), AI_ERROR_LIMIT, "33 ships");
  IS_NULL(ai_frame(world, NULL), "out");
  IS_NULL(ai_state_hash(world, NULL), "out");
}

static void lengths(AiWorld *world, float bad) {
  uint32_t found = 0;
  AiRayHit hit;
  AiLaneId lane = 0;
  const AiVec2 points[] = {{0, 0}, {50, 0}, {50, bad}};
  INVALID(ai_enemy_knockback(world, frame_of(world)->enemies[0].id, bad, 0), "velocity");
  INVALID(ai_query_circle(world, bad, 0, 1, NULL, 0, &found), "centre");
  INVALID(ai_query_circle(world, 0, 0, bad, NULL, 0, &found), "radius");
  INVALID(ai_terrain_add_circle(world, 0, bad, 1, NULL), "centre");
  INVALID(ai_terrain_add_circle(world, 0, 0, bad, NULL), "radius");
  INVALID(ai_terrain_add_polygon(world, points, 3, NULL), "points[2]");
  INVALID(ai_lane_add(world, points, 3, &lane), "points[2]");
  INVALID(ai_raycast(world, bad, 0, 0, 0, &hit), "from");
  INVALID(ai_raycast(world, 0, 0, 0, bad, &hit), "to");
  INVALID(ai_parameter_set(world, "charger.windup", bad), "charger.windup");
}

static void amounts(AiWorld *world, float bad) {
  const AiEnemyId id = frame_of(world)->enemies[0].id;
  INVALID(ai_update(world, bad, &STILL_SHIP), "dt");
  INVALID(ai_update_ships(world, bad, &STILL_SHIP, 1), "dt");
  INVALID(ai_enemy_damage(world, id, bad), "amount");
  INVALID(ai_enemy_stun(world, id, bad), "seconds");
}

static void enemy_ids(AiWorld *world, AiEnemyId bad) {
  AiEnemy enemy;
  float traits[3];
  NOT_FOUND(ai_enemy_get(world, bad, &enemy), "never issued");
  NOT_FOUND(ai_enemy_personality(world, bad, traits), "never issued");
  NOT_FOUND(ai_enemy_damage(world, bad, 1), "never issued");
  NOT_FOUND(ai_enemy_stun(world, bad, 1), "never issued");
  NOT_FOUND(ai_enemy_knockback(world, bad, 1, 1), "never issued");
  NOT_FOUND(ai_enemy_despawn(world, bad), "never issued");
}

static void enemies(AiWorld *world) {
  const AiEnemyId id = frame_of(world)->enemies[0].id, gone = spawn_at(world, "orb", 0, 0);
  OK(ai_enemy_despawn(world, gone));
  AiEnemy enemy;
  uint32_t found = 0;
  NOT_FOUND(ai_enemy_get(world, gone, &enemy), "gone");
  IS_NULL(ai_enemy_get(world, id, NULL), "out");
  IS_NULL(ai_enemy_personality(world, id, NULL), "out");
  IS_NULL(ai_query_circle(world, 0, 0, 1, NULL, 1, &found), "out");
  IS_NULL(ai_query_circle(world, 0, 0, 1, NULL, 0, NULL), "found");
  INVALID(ai_query_circle(world, 0, 0, -1, NULL, 0, &found), "radius");
  INVALID(ai_state_hash(world, (void *)((char *)&enemy + 1)), "out is not aligned");
}

static void level(AiWorld *world) {
  const AiVec2 line[] = {{0, 0}, {1, 1}, {2, 2}};
  AiLaneId lane = 0;
  AiTerrainId rock = 0;
  INVALID(ai_terrain_add_circle(world, 0, 0, -1, NULL), "radius");
  INVALID(ai_terrain_add_polygon(world, line, 2, NULL), "3 points");
  INVALID(ai_terrain_add_polygon(world, line, 3, NULL), "no area");
  INVALID(ai_lane_add(world, line, 0, &lane), "point");
  IS_NULL(ai_terrain_add_polygon(world, NULL, 3, NULL), "points");
  IS_NULL(ai_lane_add(world, NULL, 2, &lane), "points");
  IS_NULL(ai_lane_add(world, line, 2, NULL), "out");
  IS_NULL(ai_raycast(world, 0, 0, 1, 1, NULL), "out");
  OK(ai_terrain_add_circle(world, 500, 0, 5, &rock));
  OK(ai_lane_add(world, line, 2, &lane));
  OK(ai_terrain_remove(world, rock));
  OK(ai_lane_remove(world, lane));
  NOT_FOUND(ai_terrain_remove(world, rock), "terrain");
  NOT_FOUND(ai_lane_remove(world, lane), "lane");
}

static void types_and_behaviors(AiWorld *world) {
  uint32_t number = 0;
  const char *text = NULL;
  AiTypeInfo type;
  AiBehaviorInfo behavior;
  NOT_FOUND(ai_type_find(world, "chargr", &number), "did you mean \"charger\"");
  NOT_FOUND(ai_behavior_find(world, "snipr", &number), "did you mean \"sniper\"");
  INVALID(ai_type_find(world, "\xff", &number), "name is not UTF-8");
  NOT_FOUND(ai_type_get(world, 0, &type), "type 0");
  NOT_FOUND(ai_type_tag(world, 1, 99, &text), "index is 99");
  NOT_FOUND(ai_type_attack(world, 1, 99, &text), "index is 99");
  NOT_FOUND(ai_type_has_tag(world, 9999, "melee", &number), "type 9999");
  NOT_FOUND(ai_behavior_get(world, 0, &behavior), "behavior 0");
  NOT_FOUND(ai_behavior_can(world, 99, 0, &number), "behavior 99");
  INVALID(ai_behavior_can(world, 1, 1u << 31, &number), "capabilities");
  IS_NULL(ai_type_find(world, NULL, &number), "name");
  IS_NULL(ai_type_find(world, "orb", NULL), "out");
  IS_NULL(ai_type_count(world, NULL), "out");
  IS_NULL(ai_type_get(world, 1, NULL), "out");
  IS_NULL(ai_type_tag(world, 1, 0, NULL), "out");
  IS_NULL(ai_type_attack(world, 1, 0, NULL), "out");
  IS_NULL(ai_type_has_tag(world, 1, NULL, &number), "tag");
  IS_NULL(ai_behavior_find(world, NULL, &number), "name");
  IS_NULL(ai_behavior_resolve(world, NULL, &number), "name");
  IS_NULL(ai_behavior_count(world, NULL), "out");
  IS_NULL(ai_behavior_get(world, 1, NULL), "out");
  IS_NULL(ai_behavior_can(world, 1, 0, NULL), "out");
}

static void rosters(AiWorld *world) {
  const char *typo = "[types.rhino]\nextends = \"charger\"\nsped = 80\n";
  char text[8] = "intact";
  size_t needed = 0;
  double value = 0;
  uint32_t found = 0;
  INVALID(ai_roster_load(world, typo, strlen(typo)), "line 3");
  NOT_FOUND(ai_type_find(world, "rhino", &found), "rhino");
  INVALID(ai_roster_load(world, "\xff", 1), "UTF-8");
  IS_NULL(ai_roster_load(world, NULL, 1), "text");
  REFUSED(world, ai_roster_load(world, typo, SIZE_MAX), AI_ERROR_LIMIT, "text");
  REFUSED(world, ai_roster_export(world, text, 8, &needed), AI_ERROR_BUFFER_TOO_SMALL, "capacity");
  CHECK(needed > 8 && strcmp(text, "intact") == 0);
  IS_NULL(ai_roster_export(world, text, 8, NULL), "needed");
  NOT_FOUND(ai_parameter_get(world, "charger.windp", &value), "did you mean \"windup\"");
  NOT_FOUND(ai_parameter_set(world, "windup", 1), "path");
  NOT_FOUND(ai_parameter_list(world, "chargr", NULL, 0, &found), "chargr");
  IS_NULL(ai_parameter_get(world, NULL, &value), "path");
  IS_NULL(ai_parameter_get(world, "charger.hp", NULL), "out");
  IS_NULL(ai_parameter_set(world, NULL, 1), "path");
  IS_NULL(ai_parameter_list(world, NULL, NULL, 0, &found), "table");
  IS_NULL(ai_parameter_list(world, "charger", NULL, 1, &found), "out");
  IS_NULL(ai_parameter_list(world, "charger", NULL, 0, NULL), "found");

  static char long_name[5000];
  memset(long_name, 'x', sizeof long_name - 1);
  NOT_FOUND(ai_type_find(world, long_name, &found), "there is no type");
  CHECK(strlen(ai_last_error()) < 512);
}

static void a_full_world(void) {
  AiWorldConfig config = default_config();
  config.max_enemies = 2;
  AiWorld *world = NULL;
  OK(ai_world_create(&config, &world));
  spawn_at(world, "orb", 0, 0);
  const AiSpawn pair[] = {{.type = 1}, {.type = 1}};
  REFUSED(world, ai_spawn(world, pair, 2, NULL), AI_ERROR_LIMIT, "max_enemies");
  OK(ai_spawn(world, pair, 1, NULL));
  ai_world_destroy(world);
}

static void codes_are_distinct(void) {
  const AiResult codes[] = {AI_OK,
                            AI_ERROR_NULL,
                            AI_ERROR_INVALID,
                            AI_ERROR_NOT_FOUND,
                            AI_ERROR_LIMIT,
                            AI_ERROR_BUFFER_TOO_SMALL,
                            AI_ERROR_VERSION,
                            AI_ERROR_CORRUPT,
                            AI_ERROR_OUT_OF_MEMORY,
                            AI_ERROR_BUSY,
                            AI_ERROR_PANIC};
  for (uint32_t i = 0; i < LENGTH(codes); i++) CHECK(codes[i] == (AiResult)i);
}

int main(void) {
  CHECK(strcmp(ai_last_error(), "") == 0);
  AiWorld *world = new_world();
  spawn_at(world, "charger", 200, 0);
  run_ticks(world, 10);

  const float bad_lengths[] = {NAN, INFINITY, -INFINITY, 2e7f, -3e38f};
  for (uint32_t i = 0; i < LENGTH(bad_lengths); i++) {
    configs(world, bad_lengths[i]);
    knobs(world, bad_lengths[i]);
    spawns(world, bad_lengths[i]);
    updates(world, bad_lengths[i]);
    lengths(world, bad_lengths[i]);
  }
  const float bad_amounts[] = {NAN, INFINITY, -INFINITY, -1};
  for (uint32_t i = 0; i < LENGTH(bad_amounts); i++) amounts(world, bad_amounts[i]);
  const AiEnemyId bad_ids[] = {0, NEVER_ISSUED, UINT64_MAX};
  for (uint32_t i = 0; i < LENGTH(bad_ids); i++) enemy_ids(world, bad_ids[i]);
  enemies(world);
  level(world);
  types_and_behaviors(world);
  rosters(world);
  a_full_world();
  codes_are_distinct();

  CHECK(run_ticks(world, 1)->tick == 11);
  ai_world_destroy(world);
  return 0;
}
