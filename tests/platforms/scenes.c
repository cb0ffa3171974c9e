#include "scenes.h"

enum { ROOM = 64 };

static uint32_t at_most(uint32_t value, uint32_t limit) { return value < limit ? value : limit; }

// The nth of many scattered places within 300 pixels of the origin on each axis.
static AiVec2 place(const Fight *fight, uint32_t n) {
  return point(fight, (int)(n * 229 % 601) - 300, (int)(n * 383 % 599) - 299);
}

static uint32_t type_count(const Fight *fight) {
  uint32_t count = 0;
  OK(ai_type_count(fight->world, &count));
  return count;
}

static AiEnemyId spawn(Fight *fight, AiSpawn what) {
  AiEnemyId id = 0;
  OK(ai_spawn(fight->world, &what, 1, &id));
  return id;
}

static void spawn_ring(Fight *fight, const char *type, uint32_t count) {
  const AiSpawn what = {.type = type_named(fight->world, type)};
  const float inner = pixels(fight, 150), outer = pixels(fight, 330);
  OK(ai_spawn_ring(fight->world, &what, count, inner, outer, NULL, NULL));
}

static AiEnemyId some_enemy(const Fight *fight, const AiFrame *frame) {
  CHECK(frame->enemy_count > 0);
  return frame->enemies[fight->number * 7 % frame->enemy_count].id;
}

// Every built-in type and tier in turn, a resting pack, and racers on a lane.

static void set_up_types(Fight *fight) {
  const AiVec2 path[] = {point(fight, -400, -60), point(fight, 0, 40), point(fight, 400, -90)};
  AiSpawn racer = {.type = type_named(fight->world, "racer"), .position = path[0]};
  OK(ai_lane_add(fight->world, path, LENGTH(path), &racer.lane));
  spawn(fight, racer);

  AiSpawn member = {.type = type_named(fight->world, "orb"), .flags = AI_SPAWN_PACK_LEADER};
  member.position = point(fight, 520, 0);
  member.leader = spawn(fight, member);
  member.flags = 0;
  for (int i = 0; i < 4; i++) spawn(fight, member);
}

static void act_types(Fight *fight, const AiFrame *frame, const AiShip *ship) {
  (void)ship;
  const uint32_t turn = fight->number / 24, count = type_count(fight);
  CHECK(count <= 3600 / 24);
  if (fight->number % 24 != 0) return;
  spawn(fight, (AiSpawn){.type = turn * 37 % count + 1, .position = place(fight, turn)});
  if (frame->enemy_count > 36) OK(ai_enemy_damage(fight->world, some_enemy(fight, frame), 1e6F));
}

// Every kind of attack and a boss with phases, against three ships and under an attack budget.

static const char ROSTER[] =
    "[types]\n"
    "fanner = { extends = 'shooter', attacks = ['fan'], homing_rate = 1 }\n"
    "ringer = { extends = 'turret', attacks = ['ring'], bounces = 2 }\n"
    "spinner = { extends = 'mortar', attacks = ['spiral'], turn_rate = 0.7 }\n"
    "cleaver = { extends = 'chaser', attacks = ['cone'] }\n"
    "stomper = { extends = 'field', attacks = ['shockwave'] }\n"
    "lancer = { extends = 'sniper', attacks = ['beam'] }\n"
    "bomber = { extends = 'mortar', attacks = ['barrage'] }\n"
    "plinker = { extends = 'gunner', attacks = ['shared_shot'] }\n"
    "biter = { extends = 'chaser', attacks = ['shared_lunge'] }\n"
    "boss = { extends = 'chaser', radius = 40, hp = 900, attacks = ['pounce', 'zone', 'rage'] }\n"
    "[attacks]\n"
    "rage = { extends = 'spiral', hp_below = 0.5 }\n";

static void set_up_attacks(Fight *fight) {
  static const char *const TYPES[] = {
      "fanner", "ringer", "spinner", "cleaver", "stomper", "lancer", "bomber", "plinker",
      "biter",  "orb",    "charger", "mortar",  "gunner",  "field",  "sniper",
  };
  load_roster(fight->world, ROSTER);
  OK(ai_attack_budget_set(fight->world, 0, 8));
  OK(ai_terrain_add_circle(fight->world, pixels(fight, 250), 0, pixels(fight, 40), NULL));
  spawn_ring(fight, "boss", 1);
  for (uint32_t i = 0; i < LENGTH(TYPES); i++) spawn_ring(fight, TYPES[i], 2);
}

static void act_attacks(Fight *fight, const AiFrame *frame, const AiShip *ships) {
  if (fight->number == 600) {
    AiKnobs knobs = {.size = sizeof knobs};
    OK(ai_knobs_get(fight->world, &knobs));
    knobs.attack_speed = 2;
    OK(ai_knobs_set(fight->world, &knobs));
    OK(ai_parameter_set(fight->world, "charger.speed", 133.3));
    OK(ai_enemy_damage(fight->world, frame->enemies[0].id, 500));
  }
  if (fight->number % 10 != 0) return;
  const AiThreatQuery query = {.position = ships->position,
                               .velocity = ships->velocity,
                               .radius = ships->radius,
                               .horizon = 2};
  AiThreat threats[ROOM];
  uint32_t found = 0;
  OK(ai_query_threats(fight->world, &query, threats, ROOM, &found));
  absorb(fight, threats, at_most(found, ROOM), sizeof *threats);
}

// Every kind of terrain, with navigation, a level that changes and an origin that moves.

static void set_up_level(Fight *fight) {
  enum { SIDE = 24, TILE = 32, CORNER = -SIDE * TILE / 2 };
  uint8_t solid[SIDE * SIDE];
  for (int i = 0; i < SIDE * SIDE; i++) solid[i] = i % SIDE % 7 == 1 && i / SIDE % 8 > 2;
  const AiVec2 corner = point(fight, CORNER, CORNER), tile = point(fight, TILE, TILE);
  const AiTileGrid tiles = {.origin = corner, .tile_size = tile, .columns = SIDE, .rows = SIDE};
  OK(ai_terrain_add_tiles(fight->world, &tiles, solid, NULL));

  const AiVec2 notch[] = {point(fight, 180, 150), point(fight, 290, 170), point(fight, 230, 200),
                          point(fight, 250, 280)};
  const AiVec2 fence[] = {point(fight, -260, -200), point(fight, -190, -40),
                          point(fight, -250, 90)};
  OK(ai_terrain_add_polygon(fight->world, notch, LENGTH(notch), NULL));
  OK(ai_terrain_add_polyline(fight->world, fence, LENGTH(fence), 0, AI_TERRAIN_LOW, NULL));
  OK(ai_terrain_add_box(fight->world, 0, pixels(fight, -220), tile.x, pixels(fight, 9), 0.6F, 0,
                        NULL));

  const AiNavigationGrid grid = {
      .origin = corner, .cell_size = tile.x, .columns = SIDE, .rows = SIDE, .cells_per_tick = 48};
  OK(ai_navigation_enable(fight->world, &grid));
  spawn_ring(fight, "chaser", 14);
  spawn_ring(fight, "charger_rare", 2);
  spawn_ring(fight, "shooter", 3);
  spawn_ring(fight, "orb", 3);
}

static void act_level(Fight *fight, const AiFrame *frame, const AiShip *ships) {
  if (fight->number % 50 != 0) return;
  const AiEnemyId id = some_enemy(fight, frame);
  const AiVec2 to = place(fight, fight->number), from = ships->position;
  OK(ai_teleport(fight->world, &id, 1, &to));
  AiRayHit hit;
  OK(ai_raycast(fight->world, from.x, from.y, to.x, to.y, &hit));
  absorb(fight, &hit, 1, sizeof hit);
  if (fight->number % 700 != 0) return;
  OK(ai_terrain_add_circle(fight->world, to.y, to.x, pixels(fight, 17), NULL));
  OK(ai_shift_origin(fight->world, pixels(fight, 3), pixels(fight, -2)));
}

// A packed crowd under every kind of weapon.

static void set_up_weapons(Fight *fight) {
  spawn_ring(fight, "chaser_epic", 60);
  spawn_ring(fight, "brute", 3);
}

static void strike(Fight *fight, const AiShip *ship, uint32_t turn) {
  const AiWeapon weapon = {.key = turn % 3,
                           .damage = 2,
                           .knockback = pixels(fight, 90),
                           .stun_time = turn % 7 == 0 ? 0.3F : 0,
                           .slow_factor = 0.6F,
                           .slow_time = 0.2F,
                           .crit_chance = 0.2F};
  const AiVec2 start = ship->position, end = place(fight, turn);
  const float reach = pixels(fight, 70), width = pixels(fight, 8);
  const AiShape shapes[] = {
      {.kind = AI_SHAPE_CIRCLE, .start = start, .radius = reach},
      {.kind = AI_SHAPE_BOX, .start = start, .end = end, .half_width = width},
      {.kind = AI_SHAPE_CONE, .start = start, .end = end, .radius = reach, .half_angle = 0.7F},
      {.kind = AI_SHAPE_SWEEP, .start = start, .end = end, .radius = width},
      {.kind = AI_SHAPE_RING, .start = start, .radius = reach, .inner_radius = width},
  };
  const AiShape *shape = &shapes[turn % LENGTH(shapes)];
  AiVictim victims[ROOM];
  uint32_t found = 0;
  OK(ai_damage_area(fight->world, shape, NULL, &weapon, victims, ROOM, &found));
  absorb(fight, victims, at_most(found, ROOM), sizeof *victims);

  AiProjectile shot = {.start = start, .end = end, .radius = width, .damage = 9, .pierce = 2};
  OK(ai_sweep_projectiles(fight->world, &shot, 1, NULL, &weapon, victims, ROOM, &found));
  absorb(fight, victims, at_most(found, ROOM), sizeof *victims);
  absorb(fight, &shot, 1, sizeof shot);
  OK(ai_reflect_bullets(fight->world, shape, NULL, NULL, 0, NULL));
}

static void act_weapons(Fight *fight, const AiFrame *frame, const AiShip *ships) {
  if (fight->number % 20 != 0) return;
  strike(fight, ships, fight->number / 20);
  AiFound nearest[8];
  uint32_t found = 0;
  OK(ai_query_nearest(fight->world, 0, 0, 0, NULL, nearest, LENGTH(nearest), &found));
  absorb(fight, nearest, found, sizeof *nearest);
  if (frame->enemy_count >= 60) return;
  spawn_ring(fight, "chaser_epic", 5);
  if (fight->number % 60 == 0) spawn_ring(fight, "shooter", 1);
}

const Scene SCENES[SCENE_COUNT] = {
    {"types", 60, 60, 1, 1, set_up_types, act_types},
    {"attacks", 144, 60, 0.01F, 3, set_up_attacks, act_attacks},
    {"level", 30, 50, 2.5F, 2, set_up_level, act_level},
    {"weapons", 60, 60, 1, 1, set_up_weapons, act_weapons},
};
