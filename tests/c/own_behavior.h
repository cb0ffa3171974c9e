// What the tests of registered behaviors share.
#ifndef OWN_BEHAVIOR_H
#define OWN_BEHAVIOR_H

#include "harness.h"

// Few callbacks use all three of their parameters.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif
#define CALLBACK_NAMED(name) \
  static inline void name(void *user, AiContext *context, const AiBatch *batch) /* NOLINT */

// Registers a behavior, and a type for it with every default. Both are called "own".
static inline void add_own(AiWorld *world, AiBehavior behavior) {
  behavior.size = sizeof behavior;
  behavior.name = "own";
  OK(ai_behavior_register(world, &behavior, NULL));
  load_roster(world, "[types.own]\nbehavior = 'own'\n");
}

// What the last call of `record` was given, and of its arrays the first element.
typedef struct Record {
  uint32_t calls;
  AiContext *context;
  AiBatch batch;
  AiAgent agent;
  AiMemory memory;
} Record;

CALLBACK_NAMED(record) {
  Record *seen = user;
  *seen = (Record){seen->calls + 1, context, *batch, batch->agents[0], batch->memories[0]};
}

#endif
