// Each order through enemy_ai.h.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

static AiWorld *world, *other;
static char snapshot[64 << 20];
static size_t snapshot_size;
static uint32_t found;

static void must(AiResult result) {
  if (result == AI_OK) return;
  fprintf(stderr, "%s\n", ai_last_error());
  exit(1);
}

// For a call that writes `found`.
static void count(AiResult result) {
  must(result);
  game.sum += found;
}

const AiFrame *current_frame(void) {
  const AiFrame *frame;
  must(ai_frame(world, &frame));
  return frame;
}

static void renew(AiWorld **old) {
  ai_world_destroy(*old);
  must(ai_world_create(NULL, old));
}

static void steer(void *user, AiContext *context, const AiBatch *batch) {
  (void)user;
  for (uint32_t i = 0; i < batch->count; i++) {
    const AiSteering steering = swerve(&batch->agents[i]);
    must(ai_context_steer(context, i, &steering, 1));
  }
}

// Replaces each enemy with one that `steer` moves.
static void herd(void) {
  const AiBehavior behavior = {
      .size = sizeof behavior, .smart_range = 1e5F, .name = "swerver", .movement = steer};
  must(ai_behavior_register(world, &behavior, NULL));
  must(ai_roster_load(world, HERD_ROSTER, strlen(HERD_ROSTER)));
  AiSpawn spawn = {0};
  must(ai_type_find(world, "sheep", &spawn.type));
  const AiFrame *frame = current_frame();
  must(ai_clear(world));
  for (uint32_t i = 0; i < frame->enemy_count; i++) {
    spawn.position = frame->enemies[i].position;
    must(ai_spawn(world, &spawn, 1, NULL));
  }
  must(ai_update(world, DT, &game.ship));
}

static void read_frame(void) {
  const AiFrame *frame = current_frame();
  uint32_t seen = 0;
  for (uint32_t i = 0; i < frame->enemy_count; i++) seen += frame->enemies[i].position.x > 0;
  for (uint32_t i = 0; i < frame->forecast_count; i++) seen += frame->forecasts[i].start.x > 0;
  for (uint32_t i = 0; i < frame->bullet_count; i++) seen += frame->bullets[i].position.x > 0;
  game.sum += seen;
}

static void shoot(void) {
  count(ai_sweep_projectiles(world, game.shots, SHOTS, NULL, NULL, game.victims, RESULTS, &found));
}

static void burn(const AiShape *area) {
  count(ai_damage_area(world, area, NULL, &AURA, game.victims, RESULTS, &found));
}

static void draw(AiInstanceSubject subject, AiInstanceFlags more) {
  const AiInstanceRequest request = instance_request(subject, more);
  AiInstanceCounts counts;
  must(ai_write_instances(world, &request, game.floats, FLOATS, NULL, 0, game.groups, 64, &counts));
  game.sum += counts.written;
}

static void play_frame(void) {
  must(ai_update(world, DT, &game.ship));
  shoot();
  for (int i = 0; i < AURAS; i++) burn(&game.auras[i]);
  draw(AI_DRAW_ENEMIES, AI_INSTANCE_Y_SORT);
  const AiFrame *frame = current_frame();
  for (uint32_t i = 0; i < frame->event_count; i++) game.sum += frame->events[i].kind;
}

// The address of a function's result.
#define AT(Type, value) ((const Type[]){value})

void obey(void) {
  AiEnemy enemy;
  AiRayHit ray;
  AiTerrainId terrain;
  AiEnemyId *const ids = game.found_ids;
  ORDER("open")
  renew(&world), renew(&other), must(ai_snapshot_load(world, scene.bytes, scene.size));
  ORDER("herd") herd();
  ORDER("bare") must(ai_update(world, DT, &game.ship));
  ORDER("update") must(ai_update(world, DT, &game.ship)), read_frame();
  ORDER("frame") play_frame();
  ORDER("get") must(ai_enemy_get(world, game.target, &enemy)), game.sum += enemy.type;
  ORDER("query") count(ai_query(world, AT(AiShape, shape()), NULL, game.found, RESULTS, &found));
  ORDER("ids") count(ai_query_ids(world, AT(AiShape, shape()), NULL, ids, RESULTS, &found));
  ORDER("nearest")
  count(ai_query_nearest(world, game.at.x, game.at.y, 0, NULL, game.found, 4, &found));
  ORDER("threats")
  count(ai_query_threats(world, AT(AiThreatQuery, threat_query()), game.threats, 16, &found));
  ORDER("raycast") {
    must(ai_raycast(world, game.at.x, game.at.y, game.at.x + 480, game.at.y + 360, &ray));
    game.sum += ray.blocked;
  }
  ORDER("bullets")
  count(ai_query_bullets(world, AT(AiShape, shape()), game.bullets, RESULTS, &found));
  ORDER("clear") count(ai_clear_bullets(world, AT(AiShape, shape()), NULL, 0, &found));
  ORDER("reflect") count(ai_reflect_bullets(world, AT(AiShape, shape()), NULL, NULL, 0, &found));
  ORDER("damage") count(ai_damage(world, game.damages, BATCH, NULL, game.victims, RESULTS, &found));
  ORDER("aura") burn(AT(AiShape, shape()));
  ORDER("shots") shoot();
  ORDER("status") {
    must(ai_stun(world, game.ids, BATCH, 0.05F));
    must(ai_slow(world, game.ids, BATCH, 0.5F, 0.05F));
    must(ai_heal(world, game.ids, BATCH, 1));
  }
  ORDER("spawn")
  must(ai_spawn(world, game.spawns, BATCH, ids)), must(ai_despawn(world, ids, BATCH));
  ORDER("ring") {
    count(ai_spawn_ring(world, game.spawns, BATCH, 400, 500, ids, &found));
    must(ai_despawn(world, ids, found));
  }
  ORDER("rock") {
    must(ai_terrain_add_circle(world, game.at.x, game.at.y, 30, &terrain));
    must(ai_terrain_remove(world, terrain));
  }
  ORDER("tiles") {
    must(ai_terrain_add_tiles(world, &TILE_GRID, game.tiles, &terrain));
    must(ai_terrain_remove(world, terrain));
  }
  ORDER("navigate") must(ai_navigation_enable(world, AT(AiNavigationGrid, navigation_grid())));
  ORDER("shift") must(ai_shift_origin(world, 64, 0)), must(ai_shift_origin(world, -64, 0));
  ORDER("sprites") draw(AI_DRAW_ENEMIES, game.number);
  ORDER("instances") draw(game.number, 0);
  ORDER("lines")
  count(ai_write_debug_lines(world, game.number, &VIEW, game.lines, 16 * RESULTS, &found));
  ORDER("roster") must(ai_roster_load(world, roster.bytes, roster.size));
  ORDER("parameter")
  must(ai_parameter_set(world, "charger.windup", 3 + (double)(game.target % 8) / 8));
  ORDER("create") renew(&other);
  ORDER("copy") must(ai_world_copy(other, world));
  ORDER("save") must(ai_snapshot_save(world, snapshot, sizeof snapshot, &snapshot_size));
  ORDER("load") must(ai_snapshot_load(other, snapshot, snapshot_size));
  ORDER("hash") must(ai_state_hash(world, &game.sum));
}
