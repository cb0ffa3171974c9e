/* A copy's frame shows the world as it was copied, whatever is called before it is read. */
#include "harness.h"

int main(void) {
    AiWorld *source = NULL;
    AiWorld *copy = NULL;
    const AiFrame *original = NULL;
    const AiFrame *copied = NULL;
    const AiShip ship = {.radius = 12};
    AiSpawn spawn = {0};
    OK(ai_world_create(NULL, &source));
    OK(ai_world_create(NULL, &copy));
    OK(ai_type_find(source, "charger", &spawn.type));
    OK(ai_spawn_ring(source, &spawn, 40, 100, 200, NULL, NULL));
    OK(ai_update(source, 0.11F, &ship));
    OK(ai_frame(source, &original));
    CHECK(original->enemy_count == 40 && original->forecast_count == 40 && original->event_count > 0);

    OK(ai_world_copy(copy, source));
    CHECK(ai_update(copy, -1, &ship) == AI_ERROR_INVALID);
    OK(ai_clear(copy));
    OK(ai_frame(copy, &copied));
    CHECK(copied->enemy_count == 40 && copied->forecast_count == 40 && copied->event_count == 0);
    for (uint32_t index = 0; index < 40; index++) {
        CHECK(copied->enemies[index].id == original->enemies[index].id);
        CHECK(copied->enemies[index].position.x == original->enemies[index].position.x);
    }

    OK(ai_world_copy(copy, source));
    OK(ai_enemy_despawn(source, original->enemies[0].id));
    OK(ai_world_copy(copy, source));
    OK(ai_update(copy, 0, &ship));
    OK(ai_frame(copy, &copied));
    CHECK(copied->enemy_count == 39 && copied->event_count == 1);
    ai_world_destroy(source);
    ai_world_destroy(copy);
    return 0;
}
