// The fights that every platform must play to the same bits. What the host does depends only on
// the frame's number and contents, so a scene can go on from a snapshot.
#ifndef SCENES_H
#define SCENES_H

#include "harness.h"

typedef struct Fight {
  AiWorld *world;
  float units_per_pixel;
  // The number of the host's frame.
  uint32_t number;
  // Of everything that the library has handed to the host so far.
  uint64_t hash;
} Fight;

typedef struct Scene {
  const char *name;
  uint32_t tick_rate;
  // Frames per second. Where that is the tick rate, the host calls `ai_step`.
  uint32_t host_rate;
  float units_per_pixel;
  uint32_t ship_count;
  void (*set_up)(Fight *);
  // Runs after each frame.
  void (*act)(Fight *, const AiFrame *, const AiShip *);
} Scene;

// Adds records to the fight's hash. All are whole 32-bit words, with no hidden padding.
static inline void absorb(Fight *fight, const void *records, size_t count, size_t size) {
  for (size_t at = 0; at < count * size; at += sizeof(uint32_t)) {
    uint32_t word = 0;
    memcpy(&word, (const char *)records + at, sizeof word);
    fight->hash = (fight->hash ^ word) * 0x9e3779b97f4a7c15U;
    fight->hash ^= fight->hash >> 29;
  }
}

// Every input is one rounded product of a whole number, which no C compiler can get otherwise.
static inline float pixels(const Fight *fight, int count) {
  return (float)count * fight->units_per_pixel;
}

static inline AiVec2 point(const Fight *fight, int x, int y) {
  return (AiVec2){pixels(fight, x), pixels(fight, y)};
}

enum { SCENE_COUNT = 4 };
extern const Scene SCENES[SCENE_COUNT];

#endif
