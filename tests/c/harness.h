// What the C tests share. The first check that fails ends the program.
#ifndef HARNESS_H
#define HARNESS_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "enemy_ai.h"

#define LENGTH(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __FILE__, __LINE__))

#define CLOSE(value, expected, tolerance) CHECK(fabs((double)(value) - (expected)) <= (tolerance))

#define OK(call) CHECK((call) == AI_OK)

// The call gives this code, and a message with these words.
#define FAILS(call, code, words) CHECK((call) == (code) && strstr(ai_last_error(), words))

// The same, and it leaves the world as it was.
#define REFUSED(world, call, code, words)   \
  do {                                      \
    const uint64_t before = hash_of(world); \
    FAILS(call, code, words);               \
    CHECK(hash_of(world) == before);        \
  } while (0)

// The same on `world`, with one field of `record` spoilt for that call.
#define WITH(record, field, value, call, code, words) \
  do {                                                \
    unsigned char good[sizeof(record)];               \
    memcpy(good, &(record), sizeof good);             \
    (record).field = (value);                         \
    REFUSED(world, call, code, words);                \
    memcpy(&(record), good, sizeof good);             \
  } while (0)

// A ship that stands at the origin.
static const AiShip STILL_SHIP = {.radius = 12};

static inline void fail(const char *what, const char *file, int line) {
  fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, what, ai_last_error());
  exit(1);
}

static inline AiWorldConfig default_config(void) {
  AiWorldConfig config = {.size = sizeof config};
  OK(ai_world_config_default(&config));
  return config;
}

static inline AiWorld *new_world(void) {
  AiWorld *world = NULL;
  OK(ai_world_create(NULL, &world));
  return world;
}

// Gives each test a new world.
static inline void run_each(void (*const tests[])(AiWorld *), uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    AiWorld *world = new_world();
    tests[i](world);
    ai_world_destroy(world);
  }
}

static inline uint64_t hash_of(const AiWorld *world) {
  uint64_t hash = 0;
  OK(ai_state_hash(world, &hash));
  return hash;
}

static inline void load_roster(AiWorld *world, const char *text) {
  OK(ai_roster_load(world, text, strlen(text)));
}

static inline AiTypeId type_named(const AiWorld *world, const char *name) {
  AiTypeId type = 0;
  OK(ai_type_find(world, name, &type));
  return type;
}

static inline AiEnemyId spawn_at(AiWorld *world, const char *type, float x, float y) {
  const AiSpawn spawn = {.type = type_named(world, type), .position = {x, y}};
  AiEnemyId id = 0;
  OK(ai_spawn(world, &spawn, 1, &id));
  return id;
}

static inline AiEnemy enemy_of(const AiWorld *world, AiEnemyId id) {
  AiEnemy enemy;
  OK(ai_enemy_get(world, id, &enemy));
  return enemy;
}

static inline const AiFrame *frame_of(const AiWorld *world) {
  const AiFrame *frame = NULL;
  OK(ai_frame(world, &frame));
  return frame;
}

// Runs ticks against the still ship, and returns the last frame.
static inline const AiFrame *run_ticks(AiWorld *world, int ticks) {
  for (int tick = 0; tick < ticks; tick++) OK(ai_step(world, &STILL_SHIP, 1));
  return frame_of(world);
}

static inline uint32_t count_events(const AiFrame *frame, AiEventKind kind) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < frame->event_count; i++) count += frame->events[i].kind == kind;
  return count;
}

static inline float length_of(AiVec2 vector) { return hypotf(vector.x, vector.y); }

#endif
