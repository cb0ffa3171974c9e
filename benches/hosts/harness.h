// What the C and C++ programs share: the orders of src/hosts, the clock, and a game's own data.
#ifndef HARNESS_H
#define HARNESS_H

#include <stdbool.h>

#include "enemy_ai.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { BATCH = 100, SHOTS = 500, AURAS = 20, RESULTS = 4096, TILES = 64, FLOATS = 1 << 21 };

typedef struct Game {
  // The order's number, and the enemy that this call is aimed at.
  uint32_t number;
  AiEnemyId target;
  AiVec2 at;
  // The results, so that none is optimized away and the programs can be compared.
  uint64_t sum;

  AiShip ship;
  AiEnemyId ids[BATCH];
  AiDamage damages[BATCH];
  AiSpawn spawns[BATCH];
  AiProjectile shots[SHOTS];
  AiShape auras[AURAS];
  uint8_t tiles[TILES * TILES];

  AiFound found[RESULTS];
  AiEnemyId found_ids[RESULTS];
  AiVictim victims[RESULTS];
  AiBullet bullets[RESULTS];
  AiThreat threats[16];
  AiDebugLine lines[16 * RESULTS];
  AiInstanceGroup groups[64];
  float floats[FLOATS];
} Game;
extern Game game;

typedef struct File {
  char *bytes;
  size_t size;
} File;
extern File scene, roster;

extern const char HERD_ROSTER[];
extern const float DT;
extern const AiWeapon AURA;
extern const AiTileGrid TILE_GRID;
extern const AiViewRect VIEW;

// Each program defines these. `obey` is a list of `ORDER(name) statement`.
const AiFrame *current_frame(void);
void obey(void);

// Repeats the statement that follows, timed, if the order has this name.
#define ORDER(name) for (bool wanted = start(name); wanted && next_call();)
bool start(const char *name);
bool next_call(void);

// The arguments of the calls.
AiShape shape(void);
AiThreatQuery threat_query(void);
AiNavigationGrid navigation_grid(void);
AiInstanceRequest instance_request(AiInstanceSubject subject, AiInstanceFlags more);
AiSteering swerve(const AiAgent *agent);

#ifdef __cplusplus
}
#endif

#endif
