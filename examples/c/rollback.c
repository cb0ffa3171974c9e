/* Rollback after a late input, and a save file. Both must end in the same state as a plain run. */
#include <stdio.h>
#include <stdlib.h>

#include "enemy_ai.h"

enum { DEPTH = 8, TICKS = 300 };

static AiWorld *ring[DEPTH];
static AiShip inputs[TICKS];

static void must(AiResult result) {
    if (result != AI_OK) {
        (void)fprintf(stderr, "%s\n", ai_last_error());
        exit(EXIT_FAILURE);
    }
}

/* Keeps its age in the enemy's memory, where copies and snapshots cover it. */
static void grow_older(void *user, AiContext *context, const AiBatch *batch) {
    (void)user;
    (void)context;
    for (uint32_t index = 0; index < batch->count; index++) {
        batch->memories[index].words[0]++;
    }
}

static void register_elder(AiWorld *world) {
    AiBehavior elder = {.size = sizeof elder, .name = "elder", .movement = grow_older};
    must(ai_behavior_register(world, &elder, NULL));
}

static AiWorld *new_fight(void) {
    static const char roster[] = "[types.elder]\nbehavior = 'elder'\n";
    AiWorld *world = NULL;
    AiSpawn spawn = {0};
    must(ai_world_create(NULL, &world));
    register_elder(world);
    must(ai_roster_load(world, roster, sizeof roster - 1));
    must(ai_type_find(world, "elder", &spawn.type));
    must(ai_spawn_ring(world, &spawn, 20, 150, 300, NULL, NULL));
    must(ai_type_find(world, "charger", &spawn.type));
    must(ai_spawn_ring(world, &spawn, 20, 150, 300, NULL, NULL));
    return world;
}

static void play(AiWorld *world, int tick) {
    must(ai_world_copy(ring[tick % DEPTH], world));
    must(ai_step(world, &inputs[tick], 1));
}

static uint64_t hash_of(const AiWorld *world) {
    uint64_t hash = 0;
    must(ai_state_hash(world, &hash));
    return hash;
}

int main(void) {
    const int now = TICKS;
    const int late = now - 5;
    AiWorld *world = new_fight();
    for (int slot = 0; slot < DEPTH; slot++) {
        must(ai_world_create(NULL, &ring[slot]));
    }
    for (int tick = 0; tick < now; tick++) {
        inputs[tick] = (AiShip){.position = {(float)tick, 0}, .radius = 12};
        play(world, tick);
    }
    const uint64_t guessed = hash_of(world);

    inputs[late].position.y = 40;
    must(ai_world_copy(world, ring[late % DEPTH]));
    for (int tick = late; tick < now; tick++) {
        play(world, tick);
    }

    size_t size = 0;
    must(ai_snapshot_save(world, NULL, 0, &size));
    void *file = malloc(size);
    must(ai_snapshot_save(world, file, size, &size));

    AiWorld *loaded = NULL;
    must(ai_world_create(NULL, &loaded));
    register_elder(loaded);
    must(ai_snapshot_load(loaded, file, size));

    AiWorld *plain = new_fight();
    for (int tick = 0; tick < now; tick++) {
        must(ai_step(plain, &inputs[tick], 1));
    }
    const uint64_t right = hash_of(plain);
    const int agree = hash_of(world) == right && hash_of(loaded) == right && guessed != right;
    printf("a snapshot of %lu bytes; the runs %s\n", (unsigned long)size, agree ? "agree" : "differ");

    free(file);
    for (int slot = 0; slot < DEPTH; slot++) {
        ai_world_destroy(ring[slot]);
    }
    ai_world_destroy(plain);
    ai_world_destroy(loaded);
    ai_world_destroy(world);
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
