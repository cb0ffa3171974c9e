// Bad input to weapons, statuses and levels gets a code and a message, and changes nothing.
#include "harness.h"

#define INVALID(call, words) REFUSED(world, call, AI_ERROR_INVALID, words)
#define MISSING(call, words) REFUSED(world, call, AI_ERROR_NOT_FOUND, words)
#define NO_POINTER(call, name) REFUSED(world, call, AI_ERROR_NULL, name " is null")

static const AiShape EVERYWHERE = {.kind = AI_SHAPE_EVERYWHERE};
static const AiWeapon SWORD = {.damage = 1, .crit_chance = 0.5f};
static const AiEnemyId NEVER_ISSUED = 0x100000fff;
static const float BAD_NUMBERS[] = {NAN, INFINITY, -1};

// A turret with a bullet in flight, so that a call which got through would change something.
static AiEnemyId start_fight(AiWorld *world) {
  const AiEnemyId id = spawn_at(world, "turret", 200, 0);
  for (int n = 0; n < 600 && frame_of(world)->bullet_count == 0; n++) run_ticks(world, 1);
  CHECK(frame_of(world)->bullet_count > 0);
  OK(ai_enemy_damage(world, id, 5));
  return id;
}

static void refuses_shape(AiWorld *world, AiShape shape, const char *words) {
  uint32_t found;
  INVALID(ai_query(world, &shape, NULL, NULL, 0, &found), words);
  INVALID(ai_query_ids(world, &shape, NULL, NULL, 0, &found), words);
  INVALID(ai_damage_area(world, &shape, NULL, &SWORD, NULL, 0, NULL), words);
  INVALID(ai_query_bullets(world, &shape, NULL, 0, &found), words);
  INVALID(ai_clear_bullets(world, &shape, NULL, 0, NULL), words);
  INVALID(ai_reflect_bullets(world, &shape, NULL, NULL, 0, NULL), words);
}

static void shapes(AiWorld *world) {
  start_fight(world);
  for (uint32_t i = 0; i < LENGTH(BAD_NUMBERS); i++) {
    const float bad = BAD_NUMBERS[i];
    refuses_shape(world, (AiShape){.radius = bad}, "shape.radius");
    refuses_shape(world, (AiShape){.half_width = bad}, "shape.half_width");
    refuses_shape(world, (AiShape){.half_angle = bad}, "shape.half_angle");
    refuses_shape(world, (AiShape){.inner_radius = bad}, "shape.inner_radius");
    refuses_shape(world, (AiShape){.start = {bad * 1e9f, 0}}, "shape.start");
    refuses_shape(world, (AiShape){.end = {0, bad * 1e9f}}, "shape.end");
  }
  refuses_shape(world, (AiShape){.kind = 99}, "shape.kind is 99");
  refuses_shape(world, (AiShape){.kind = AI_SHAPE_CONE, .radius = 500}, "no direction");
  refuses_shape(world, (AiShape){.kind = AI_SHAPE_RING, .inner_radius = 5}, "greater than radius");
  refuses_shape(world, (AiShape){.radius = 500, .reserved = {0, 1}}, "shape.reserved");
}

static void refuses_filter(AiWorld *world, AiFilter filter, AiResult code, const char *words) {
  AiProjectile shot = {.end = {300, 0}, .damage = 1};
  uint32_t found;
  REFUSED(world, ai_query(world, &EVERYWHERE, &filter, NULL, 0, &found), code, words);
  REFUSED(world, ai_query_ids(world, &EVERYWHERE, &filter, NULL, 0, &found), code, words);
  REFUSED(world, ai_query_nearest(world, 0, 0, 0, &filter, NULL, 0, &found), code, words);
  REFUSED(world, ai_damage_area(world, &EVERYWHERE, &filter, &SWORD, NULL, 0, NULL), code, words);
  REFUSED(world, ai_sweep_projectiles(world, &shot, 1, &filter, NULL, NULL, 0, NULL), code, words);
}

static void filters(AiWorld *world) {
  start_fight(world);
  refuses_filter(world, (AiFilter){.type = 9999}, AI_ERROR_NOT_FOUND, "9999");
  refuses_filter(world, (AiFilter){.with_flags = 1 << 15}, AI_ERROR_INVALID, "filter.with_flags");
  refuses_filter(world, (AiFilter){.without_flags = 1 << 15}, AI_ERROR_INVALID,
                 "filter.without_flags");
  refuses_filter(world, (AiFilter){.options = 1 << 20}, AI_ERROR_INVALID, "filter.options");
  refuses_filter(world, (AiFilter){.reserved = {1}}, AI_ERROR_INVALID, "filter.reserved");
  uint32_t found;
  INVALID(ai_query_nearest(world, NAN, 0, 0, NULL, NULL, 0, &found), "point");
  INVALID(ai_query_nearest(world, 0, 0, -1, NULL, NULL, 0, &found), "max_distance");
}

static void refuses_weapon(AiWorld *world, AiWeapon weapon, const char *words) {
  const AiDamage entry = {.enemy = frame_of(world)->enemies[0].id, .amount = 1};
  AiProjectile shot = {.end = {300, 0}, .damage = 1};
  INVALID(ai_damage(world, &entry, 1, &weapon, NULL, 0, NULL), words);
  INVALID(ai_damage_area(world, &EVERYWHERE, NULL, &weapon, NULL, 0, NULL), words);
  INVALID(ai_sweep_projectiles(world, &shot, 1, NULL, &weapon, NULL, 0, NULL), words);
}

static void weapons(AiWorld *world) {
  start_fight(world);
  for (uint32_t i = 0; i < LENGTH(BAD_NUMBERS); i++) {
#define REFUSES(field) refuses_weapon(world, (AiWeapon){.field = BAD_NUMBERS[i]}, "weapon." #field)
    REFUSES(damage);
    REFUSES(knockback);
    REFUSES(rehit_interval);
    REFUSES(mark_time);
    REFUSES(stun_time);
    REFUSES(slow_factor);
    REFUSES(slow_time);
    REFUSES(crit_chance);
    REFUSES(crit_multiplier);
  }
  refuses_weapon(world, (AiWeapon){.crit_chance = 20}, "from 0 to 1");
  refuses_weapon(world, (AiWeapon){.reserved = {1}}, "weapon.reserved");
}

static void one_bad_element_fails_its_batch(AiWorld *world) {
  const AiEnemyId id = start_fight(world);
  AiDamage list[] = {{.enemy = id, .amount = 1}, {.enemy = id, .amount = NAN}};
  INVALID(ai_damage(world, list, 2, NULL, NULL, 0, NULL), "list[1].amount");
  list[1] = (AiDamage){.enemy = id, .knockback = {INFINITY, 0}};
  INVALID(ai_damage(world, list, 2, NULL, NULL, 0, NULL), "list[1].knockback");
  list[1] = (AiDamage){.enemy = NEVER_ISSUED};
  MISSING(ai_damage(world, list, 2, NULL, NULL, 0, NULL), "list[1].enemy");

  const AiProjectile bad[] = {{.start = {NAN, 0}}, {.end = {0, 1e9f}}, {.radius = -1},
                              {.damage = NAN},     {.flags = 1 << 9},  {.reserved = {1}}};
  for (uint32_t i = 0; i < LENGTH(bad); i++) {
    AiProjectile shots[] = {{.end = {300, 0}, .damage = 1}, bad[i]};
    INVALID(ai_sweep_projectiles(world, shots, 2, NULL, NULL, NULL, 0, NULL), "projectiles[1].");
    CHECK(shots[0].flags == 0 && shots[0].end.x == 300);
  }

  const AiEnemyId ids[] = {id, NEVER_ISSUED};
  MISSING(ai_stun(world, ids, 2, 1), "ids[1]");
  MISSING(ai_slow(world, ids, 2, 0.5f, 1), "ids[1]");
  MISSING(ai_heal(world, ids, 2, 1), "ids[1]");
  MISSING(ai_teleport(world, ids, 2, (AiVec2[]){{1, 1}, {2, 2}}), "ids[1]");
  MISSING(ai_set_scales(world, ids, 2, &(AiScales){.hp_scale = 2}), "ids[1]");
  MISSING(ai_set_target(world, ids, 2, 0), "ids[1]");
  MISSING(ai_wake(world, ids, 2), "ids[1]");
  MISSING(ai_set_tags(world, ids, 2, 0, 1), "ids[1]");
  MISSING(ai_set_targetable(world, ids, 2, 0), "ids[1]");
  REFUSED(world, ai_set_targetable(world, ids, 1, 2), AI_ERROR_INVALID, "targetable is 2");
  MISSING(ai_despawn(world, ids, 2), "ids[1]");
}

static void amounts(AiWorld *world) {
  const AiEnemyId id = start_fight(world);
  const AiSpawn spawn = {.type = type_named(world, "chaser")};
  for (uint32_t i = 0; i < LENGTH(BAD_NUMBERS); i++) {
    const float bad = BAD_NUMBERS[i];
    INVALID(ai_stun(world, &id, 1, bad), "seconds");
    INVALID(ai_slow(world, &id, 1, bad, 1), "factor");
    INVALID(ai_slow(world, &id, 1, 0.5f, bad), "seconds");
    INVALID(ai_heal(world, &id, 1, bad), "amount");
    INVALID(ai_teleport(world, &id, 1, &(AiVec2){0, bad * 1e9f}), "positions[0]");
    INVALID(ai_set_scales(world, &id, 1, &(AiScales){.hp_scale = bad}), "hp_scale");
    INVALID(ai_set_scales(world, &id, 1, &(AiScales){.speed_scale = bad}), "speed_scale");
    INVALID(ai_set_scales(world, &id, 1, &(AiScales){.size_scale = bad}), "size_scale");
    INVALID(ai_set_scales(world, &id, 1, &(AiScales){.damage_scale = bad}), "damage_scale");
    INVALID(ai_despawn_beyond(world, bad, NULL), "distance");
    INVALID(ai_spawn_ring(world, &spawn, 5, bad, 100, NULL, NULL), "inner_radius");
    INVALID(ai_spawn_ring(world, &spawn, 5, 0, bad, NULL, NULL), "outer_radius");
    const AiReflection back[] = {
        {.damage_scale = bad}, {.speed_scale = bad}, {.direction = {NAN, 0}}};
    INVALID(ai_reflect_bullets(world, &EVERYWHERE, &back[0], NULL, 0, NULL), "damage_scale");
    INVALID(ai_reflect_bullets(world, &EVERYWHERE, &back[1], NULL, 0, NULL), "speed_scale");
    INVALID(ai_reflect_bullets(world, &EVERYWHERE, &back[2], NULL, 0, NULL), "direction");
  }
  INVALID(ai_set_scales(world, &id, 1, &(AiScales){.hp_scale = 2, .size_scale = 50}), "200");
  INVALID(ai_set_target(world, &id, 1, AI_MAX_SHIPS), "ship is 32");
  INVALID(ai_spawn_ring(world, &spawn, 5, 200, 100, NULL, NULL), "more than outer_radius");
  REFUSED(world, ai_spawn_ring(world, &spawn, UINT32_MAX, 0, 9, NULL, NULL), AI_ERROR_LIMIT,
          "max_enemies");
  MISSING(ai_attack_budget_set(world, 999, 1), "999");
  MISSING(ai_attack_budget_get(world, 999, &(uint32_t){0}), "999");
}

static void pointers(AiWorld *world) {
  const AiEnemyId id = start_fight(world);
  uint32_t found;
  NO_POINTER(ai_query(world, NULL, NULL, NULL, 0, &found), "shape");
  NO_POINTER(ai_query(world, &EVERYWHERE, NULL, NULL, 0, NULL), "found");
  NO_POINTER(ai_query_nearest(world, 0, 0, 0, NULL, NULL, 1, &found), "out");
  NO_POINTER(ai_damage(world, NULL, 1, NULL, NULL, 0, NULL), "list");
  NO_POINTER(ai_damage_area(world, &EVERYWHERE, NULL, NULL, NULL, 0, NULL), "weapon");
  NO_POINTER(ai_damage_area(world, &EVERYWHERE, NULL, &SWORD, NULL, 1, NULL), "out");
  NO_POINTER(ai_sweep_projectiles(world, NULL, 1, NULL, NULL, NULL, 0, NULL), "projectiles");
  NO_POINTER(ai_clear_bullets(world, &EVERYWHERE, NULL, 1, NULL), "out");
  NO_POINTER(ai_reflect_bullets(world, &EVERYWHERE, NULL, NULL, 1, NULL), "out");
  NO_POINTER(ai_stun(world, NULL, 1, 1), "ids");
  NO_POINTER(ai_teleport(world, &id, 1, NULL), "positions");
  NO_POINTER(ai_set_scales(world, &id, 1, NULL), "scales");
  NO_POINTER(ai_terrain_add_polyline(world, NULL, 2, 0, 0, NULL), "points");
  NO_POINTER(ai_terrain_add_tiles(world, &(AiTileGrid){.columns = 1, .rows = 1}, NULL, NULL),
             "solid");
  NO_POINTER(ai_navigation_enable(world, NULL), "grid");
}

static void refuses_grid(AiWorld *world, AiVec2 origin, float size, uint32_t side, AiResult code,
                         const char *words) {
  static const uint8_t solid[4] = {1};
  const AiTileGrid tiles = {
      .origin = origin, .tile_size = {size, 8}, .columns = side, .rows = side};
  const AiNavigationGrid grid = {
      .origin = origin, .cell_size = size, .columns = side, .rows = side};
  REFUSED(world, ai_terrain_add_tiles(world, &tiles, solid, NULL), code, words);
  REFUSED(world, ai_navigation_enable(world, &grid), code, words);
}

static void levels(AiWorld *world) {
  start_fight(world);
  const AiVec2 points[] = {{0, 0}, {50, 0}, {NAN, 0}};
  AiNavigationGrid grid = {.cell_size = 8, .columns = 2, .rows = 2};
  OK(ai_navigation_enable(world, &grid));
  for (uint32_t i = 0; i < LENGTH(BAD_NUMBERS); i++) {
    const float bad = BAD_NUMBERS[i];
    INVALID(ai_terrain_add_box(world, bad * 1e9f, 0, 5, 5, 0, 0, NULL), "centre");
    INVALID(ai_terrain_add_box(world, 0, 0, 5, bad, 0, 0, NULL), "half_");
    INVALID(ai_terrain_add_box(world, 0, 0, 5, 5, bad * 1e9f, 0, NULL), "angle");
    INVALID(ai_terrain_add_polyline(world, points, 2, bad, 0, NULL), "radius");
    INVALID(ai_shift_origin(world, 0, bad * 1e9f), "origin");
    refuses_grid(world, points[0], bad, 2, AI_ERROR_INVALID, "_size");
    grid.body_radius = bad;
    INVALID(ai_navigation_enable(world, &grid), "body_radius");
  }
  INVALID(ai_terrain_add_box(world, 0, 0, 5, 5, 0, 1 << 9, NULL), "flags");
  INVALID(ai_terrain_add_polyline(world, points, 3, 0, 0, NULL), "points[2]");
  INVALID(ai_terrain_add_polyline(world, points, 0, 0, 0, NULL), "point");
  refuses_grid(world, points[2], 8, 2, AI_ERROR_INVALID, "origin");
  refuses_grid(world, points[0], 8, 0, AI_ERROR_INVALID, "neither can be 0");
  refuses_grid(world, points[0], 9e6f, 2, AI_ERROR_INVALID, "far corner");
  refuses_grid(world, points[0], 8, UINT32_MAX, AI_ERROR_LIMIT, "the limit is");
  OK(ai_terrain_add_circle(world, 9e6f, 0, 5, NULL));
  INVALID(ai_shift_origin(world, -9e6f, 0), "remove that first");
}

int main(void) {
  void (*const tests[])(AiWorld *) = {shapes,  filters,  weapons, one_bad_element_fails_its_batch,
                                      amounts, pointers, levels};
  run_each(tests, LENGTH(tests));
  return 0;
}
