#define _POSIX_C_SOURCE 200809L
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

Game game;
File scene, roster;
const char HERD_ROSTER[] = "[types.sheep]\nbehavior = 'swerver'";
const float DT = 1.0F / 60;
// Too weak to thin the crowd out, like the shots.
const AiWeapon AURA = {.key = 1, .damage = 0.001F, .rehit_interval = 0.5F};
const AiTileGrid TILE_GRID = {.tile_size = {32, 32}, .columns = TILES, .rows = TILES};
const AiViewRect VIEW = {{-640, -360}, {640, 360}};

static char order[64];
static uint32_t calls, made, picks;
static uint64_t shots_fired;
static double began, took;
static AiVec2 places[BATCH];

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static File read_file(const char *path) {
  FILE *file = path ? fopen(path, "rb") : NULL;
  if (!file || fseek(file, 0, SEEK_END) != 0) abort();
  File whole = {.size = (size_t)ftell(file)};
  whole.bytes = malloc(whole.size);
  rewind(file);
  if (!whole.bytes || fread(whole.bytes, 1, whole.size, file) != whole.size) abort();
  fclose(file);
  return whole;
}

static const AiEnemy *pick(const AiFrame *frame) {
  return &frame->enemies[(uint64_t)++picks * 7919 % frame->enemy_count];
}

// Moves each shot on by 10 pixels, or fires it anew when it is spent or has flown for a second.
static void aim(const AiFrame *frame) {
  static const AiVec2 steps[] = {{6, 8}, {-8, 6}, {-6, -8}, {8, -6}, {10, 0}, {0, 10}, {-10, 0}};
  for (uint32_t i = 0; i < SHOTS; i++) {
    AiProjectile *shot = &game.shots[i];
    if (!shot->key || shot->flags & AI_PROJECTILE_SPENT || (frame->tick + i) % 60 == 0) {
      const AiVec2 near = pick(frame)->position;
      *shot = (AiProjectile){.key = ++shots_fired + 1,
                             .end = {near.x + 20, near.y},
                             .radius = 4,
                             .damage = 0.001F,
                             .pierce = 5};
    }
    shot->start = shot->end;
    shot->end.x += steps[i % 7].x;
    shot->end.y += steps[i % 7].y;
  }
}

static void prepare(const AiFrame *frame) {
  // The ship goes round the origin at 150 px/s.
  const AiVec2 out = game.ship.position;
  game.ship.velocity = (AiVec2){-0.75F * out.y, 0.75F * out.x};
  for (uint32_t i = 0; i < BATCH; i++) {
    const AiEnemy *enemy = pick(frame);
    places[i] = enemy->position;
    game.ids[i] = enemy->id;
    game.damages[i] = (AiDamage){.enemy = enemy->id, .amount = 0.001F};
    game.spawns[i] = (AiSpawn){.type = 1, .position = enemy->position};
    if (i < AURAS && !game.auras[i].radius)
      game.auras[i] = (AiShape){.start = places[i], .radius = 60};
  }
}

bool start(const char *name) {
  if (strcmp(name, order) != 0) return false;
  const bool shoots = !strcmp(name, "shots") || !strcmp(name, "frame");
  if (!strcmp(name, "open")) {
    free(scene.bytes);
    scene = read_file(getenv("SCENE"));
    game.ship = (AiShip){.position = {200, 0}, .radius = 12};
    memset(game.shots, 0, sizeof game.shots);
    memset(game.auras, 0, sizeof game.auras);
  } else {
    prepare(current_frame());
  }
  if (shoots) aim(current_frame());
  if (!strcmp(name, "bare") || !strcmp(name, "update") || !strcmp(name, "frame")) {
    game.ship.position.x += game.ship.velocity.x * DT;
    game.ship.position.y += game.ship.velocity.y * DT;
  }
  made = 0;
  began = now();
  return true;
}

bool next_call(void) {
  game.at = places[made % BATCH];
  game.target = game.ids[made % BATCH];
  if (made++ < calls) return true;
  took = now() - began;
  return false;
}

AiShape shape(void) {
  // A circle, a box, a cone, a sweep and a ring.
  static const float radii[] = {60, 0, 60, 4, 60};
  const AiShapeKind kind = game.number;
  return (AiShape){.kind = kind,
                   .start = game.at,
                   .end = {game.at.x + 80, game.at.y + 60},
                   .radius = radii[kind],
                   .half_width = 30,
                   .half_angle = 0.5F,
                   .inner_radius = 40};
}

AiThreatQuery threat_query(void) {
  return (AiThreatQuery){.position = game.ship.position, .radius = 12, .horizon = 1};
}

AiNavigationGrid navigation_grid(void) {
  return (AiNavigationGrid){.origin = {-4096, -4096}, .cell_size = 32, .columns = 256, .rows = 256};
}

AiInstanceRequest instance_request(AiInstanceSubject subject, AiInstanceFlags more) {
  const AiInstanceFlags upright = subject == AI_DRAW_ENEMIES ? AI_INSTANCE_UPRIGHT : 0;
  return (AiInstanceRequest){.subject = subject,
                             .flags = AI_INSTANCE_COLOR | AI_INSTANCE_CUSTOM | upright | more};
}

AiSteering swerve(const AiAgent *agent) {
  const AiVec2 goal = {agent->ship_position.x + 100 * agent->way_round, agent->ship_position.y};
  return (AiSteering){.kind = AI_STEER_SEEK, .goal = AI_GOAL_POINT, .strength = 1, .vector = goal};
}

int main(void) {
  roster = read_file("examples/starter_roster.toml");
  for (uint32_t i = 0; i < TILES * TILES; i++) game.tiles[i] = i * i % 7 == 1;
  while (scanf("%63s %u %u", order, &game.number, &calls) == 3) {
    game.sum = 0;
    took = -1;
    obey();
    if (took < 0) return 1;
    printf("%f %llu\n", took / calls, (unsigned long long)game.sum);
    fflush(stdout);
  }
  return 0;
}
