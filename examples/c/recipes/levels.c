// Walls, tiles, navigation and an endless map. docs/levels.md explains them.
#include "harness.h"

static void build_arena(AiWorld *world, AiTerrainId *door) {
  const AiVec2 walls[] = {{400, 40},    {400, 300},  {-400, 300},
                          {-400, -300}, {400, -300}, {400, -40}};
  OK(ai_terrain_add_polyline(world, walls, LENGTH(walls), 4, 0, NULL));
  OK(ai_terrain_add_box(world, -200, 0, 30, 100, 0, AI_TERRAIN_LOW, NULL));  // A pit.
  OK(ai_terrain_add_box(world, 400, 0, 4, 40, 0, 0, door));
}

static void build_dungeon(AiWorld *world) {
  const uint8_t solid[5][7] = {
      {1, 1, 1, 1, 1, 1, 1}, {1, 0, 0, 1, 0, 0, 1}, {1, 0, 0, 1, 1, 0, 1},
      {1, 0, 0, 0, 0, 0, 1}, {1, 1, 1, 1, 1, 1, 1},
  };
  const AiTileGrid tiles = {.origin = {-48, -48}, .tile_size = {32, 32}, .columns = 7, .rows = 5};
  OK(ai_terrain_add_tiles(world, &tiles, (const uint8_t *)solid, NULL));
}

static void find_ways(AiWorld *world) {
  const AiNavigationGrid grid = {.origin = {-48, -48}, .cell_size = 32, .columns = 7, .rows = 5};
  OK(ai_navigation_enable(world, &grid));
}

static void recentre(AiWorld *world, AiShip *ship) {
  if (fabsf(ship->position.x) < 8000 && fabsf(ship->position.y) < 8000) return;
  const AiVec2 origin = {80 * roundf(ship->position.x / 80), 80 * roundf(ship->position.y / 80)};
  OK(ai_shift_origin(world, origin.x, origin.y));
  ship->position.x -= origin.x;  // And the camera, the shots and the pickups.
  ship->position.y -= origin.y;
}

// The rest checks the recipes.

static void the_door_and_the_pit_hold_enemies_back(AiWorld *world) {
  AiTerrainId door;
  build_arena(world, &door);
  const AiEnemyId outside = spawn_at(world, "chaser", 500, 0);
  const AiEnemyId beyond_pit = spawn_at(world, "chaser", -300, 0);
  run_ticks(world, 600);
  CHECK(enemy_of(world, outside).position.x > 400 && enemy_of(world, beyond_pit).position.x < -230);
  AiRayHit ray;
  OK(ai_raycast(world, 0, 0, -500, 0, &ray));
  CLOSE(ray.position.x, -396, 0.1);
  OK(ai_terrain_remove(world, door));
  run_ticks(world, 600);
  CHECK(length_of(enemy_of(world, outside).position) < 25);
}

static void only_navigation_leads_out_of_the_dead_end(AiWorld *world) {
  build_dungeon(world);
  const AiEnemyId chaser = spawn_at(world, "chaser", 96, 0);
  run_ticks(world, 600);
  CHECK(enemy_of(world, chaser).position.x > 80);
  find_ways(world);
  run_ticks(world, 600);
  CHECK(length_of(enemy_of(world, chaser).position) < 25);
}

static void the_horde_comes_along_to_the_new_origin(AiWorld *world) {
  AiShip ship = {.position = {9000, 0}, .radius = 12};
  const AiEnemyId chaser = spawn_at(world, "chaser", 9100, 0);
  recentre(world, &ship);
  CHECK(length_of(ship.position) <= 40);
  CLOSE(enemy_of(world, chaser).position.x - ship.position.x, 100, 0.01);
}

int main(void) {
  void (*const checks[])(AiWorld *) = {
      the_door_and_the_pit_hold_enemies_back,
      only_navigation_leads_out_of_the_dead_end,
      the_horde_comes_along_to_the_new_origin,
  };
  run_each(checks, LENGTH(checks));
  return 0;
}
