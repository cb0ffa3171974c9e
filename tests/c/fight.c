// A fight with every archetype shows every core kind and flag, and keeps the promise of a warning.
#include "harness.h"

#define BIT(kind) (1u << (kind))

// A bit for each kind that was seen, and the flags that were.
typedef struct Seen {
  uint32_t phases, forecasts, hits, events, enemy_flags, forecast_flags, bullet_flags;
  AiForecastId warnings[4096];
  uint32_t warning_count;
} Seen;

static int was_shown(const Seen *seen, AiForecastId id) {
  for (uint32_t i = seen->warning_count; i > 0; i--)
    if (seen->warnings[i - 1] == id) return 1;
  return 0;
}

static int is_finite(AiVec2 vector) { return isfinite(vector.x) && isfinite(vector.y); }

static void see_enemy(Seen *seen, const AiEnemy *enemy) {
  CHECK(enemy->id && enemy->type && enemy->radius > 0);
  CHECK(is_finite(enemy->position) && is_finite(enemy->velocity));
  CLOSE(length_of(enemy->facing), 1, 1e-3);
  CHECK(enemy->hp > 0 && enemy->hp <= enemy->max_hp && enemy->hurt_time >= 0);
  CHECK(enemy->phase_progress >= 0 && enemy->phase_progress <= 1);
  CHECK(enemy->squash >= 0 && enemy->squash <= 1);
  seen->phases |= BIT(enemy->phase);
  seen->enemy_flags |= enemy->flags;
}

static void see_forecast(Seen *seen, const AiForecast *forecast) {
  CHECK(forecast->id && forecast->source && forecast->type && forecast->ship == 0);
  CHECK(is_finite(forecast->start) && is_finite(forecast->end) && is_finite(forecast->origin));
  CHECK(forecast->half_width >= 0 && forecast->radius >= 0);
  CHECK(forecast->progress >= 0 && forecast->progress <= 1 && forecast->time_left >= 0);
  CHECK(!(forecast->flags & AI_FORECAST_ACTIVE) || forecast->time_left == 0);
  seen->forecasts |= BIT(forecast->kind);
  seen->forecast_flags |= forecast->flags;
  if (!was_shown(seen, forecast->id)) {
    CHECK(seen->warning_count < LENGTH(seen->warnings));
    seen->warnings[seen->warning_count++] = forecast->id;
  }
}

static void see_bullet(Seen *seen, const AiBullet *bullet) {
  const AiBulletId id = bullet->id;
  CHECK(id && bullet->source && bullet->type && bullet->radius > 0);
  CHECK(is_finite(bullet->position) && length_of(bullet->velocity) > 0);
  seen->bullet_flags |= bullet->flags;
}

static void see_hit(Seen *seen, const AiHit *hit, uint64_t tick) {
  CHECK(hit->kind == AI_HIT_CONTACT ? hit->forecast == 0 : was_shown(seen, hit->forecast));
  CHECK(hit->source && hit->type && hit->ship == 0 && hit->tick == tick && hit->damage > 0);
  CHECK(length_of(hit->position) == 0 && is_finite(hit->direction));
  if (hit->kind == AI_HIT_LUNGE) {
    CLOSE(length_of(hit->knockback), 220, 0.01);
    CHECK(hit->damage == 50 && hit->hit_freeze == 0.12f);
  }
  CHECK(hit->shield_multiplier == (hit->kind == AI_HIT_HITSCAN ? 0.3f : 1));
  CHECK(hit->velocity_scale == (hit->kind == AI_HIT_FIELD ? 0.1f : 1));
  CHECK(hit->electric_time == (hit->kind == AI_HIT_BLAST ? 0.4f : 0));
  seen->hits |= BIT(hit->kind);
}

static void see_event(Seen *seen, const AiEvent *event, uint64_t tick) {
  CHECK(event->enemy && event->type && event->phase <= AI_PHASE_RECOVERY);
  // A call between two ticks has the number of the first.
  CHECK(event->tick == tick || event->tick + 1 == tick);
  CHECK(is_finite(event->position) && is_finite(event->end) && event->value >= 0);
  seen->events |= BIT(event->kind);
}

static void watch(AiWorld *world, Seen *seen, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    const AiFrame *frame = run_ticks(world, 1);
    // Hits come first: their warning must have been in an earlier frame.
    for (uint32_t i = 0; i < frame->hit_count; i++) see_hit(seen, &frame->hits[i], frame->tick);
    for (uint32_t i = 0; i < frame->enemy_count; i++) see_enemy(seen, &frame->enemies[i]);
    for (uint32_t i = 0; i < frame->forecast_count; i++) see_forecast(seen, &frame->forecasts[i]);
    for (uint32_t i = 0; i < frame->bullet_count; i++) see_bullet(seen, &frame->bullets[i]);
    for (uint32_t i = 0; i < frame->event_count; i++)
      see_event(seen, &frame->events[i], frame->tick);
  }
}

static void spawn_the_cast(AiWorld *world) {
  const char *names[] = {"orb",   "charger", "shooter", "mortar", "gunner",
                         "field", "sniper",  "turret",  "chaser"};
  for (uint32_t i = 0; i < LENGTH(names); i++)
    spawn_at(world, names[i], 200 * cosf((float)i * 0.7f), 200 * sinf((float)i * 0.7f));
  spawn_at(world, "charger", 900, 0);

  const AiVec2 path[] = {{-300, 100}, {300, 100}};
  AiLaneId lane = 0;
  OK(ai_lane_add(world, path, LENGTH(path), &lane));
  const AiSpawn racer = {.type = type_named(world, "racer"), .position = path[0], .lane = lane};
  OK(ai_spawn(world, &racer, 1, NULL));
}

static uint64_t play(uint64_t seed) {
  AiWorldConfig config = default_config();
  config.seed = seed;
  AiWorld *world = NULL;
  OK(ai_world_create(&config, &world));
  spawn_the_cast(world);
  AiSpawn pack = {
      .type = type_named(world, "chaser"), .flags = AI_SPAWN_PACK_LEADER, .position = {0, 500}};
  OK(ai_spawn(world, &pack, 1, &pack.leader));
  pack.flags = 0;
  AiEnemyId follower = 0;
  OK(ai_spawn(world, &pack, 1, &follower));

  Seen seen = {0};
  watch(world, &seen, 60);
  CHECK(!(enemy_of(world, follower).flags & AI_ENEMY_AGGRO));
  OK(ai_enemy_damage(world, pack.leader, 1000));
  OK(ai_enemy_stun(world, follower, 1));
  watch(world, &seen, 90 * 60);

  CHECK(seen.phases == (BIT(AI_PHASE_APPROACH) | BIT(AI_PHASE_WINDUP) | BIT(AI_PHASE_ATTACK) |
                        BIT(AI_PHASE_RECOVERY)));
  CHECK(seen.enemy_flags == (AI_ENEMY_AGGRO | AI_ENEMY_MID_ATTACK | AI_ENEMY_STUNNED |
                             AI_ENEMY_DANGEROUS | AI_ENEMY_DUMB | AI_ENEMY_ANCHORED));
  CHECK(seen.forecasts ==
        (BIT(AI_FORECAST_CIRCLE) | BIT(AI_FORECAST_SHOOTER_ARROW) | BIT(AI_FORECAST_CHARGER_BAR) |
         BIT(AI_FORECAST_FIELD_ZONE) | BIT(AI_FORECAST_SNIPER_DOT)));
  CHECK(seen.forecast_flags ==
        (AI_FORECAST_TRACKING | AI_FORECAST_PREVIEW | AI_FORECAST_ACTIVE | AI_FORECAST_IN_FLIGHT));
  CHECK(seen.bullet_flags == (AI_BULLET_ARMED | AI_BULLET_BURST | AI_BULLET_SNIPER));
  CHECK(seen.hits ==
        (BIT(AI_HIT_BLAST) | BIT(AI_HIT_LUNGE) | BIT(AI_HIT_BULLET) | BIT(AI_HIT_STRIKE) |
         BIT(AI_HIT_HITSCAN) | BIT(AI_HIT_FIELD) | BIT(AI_HIT_CONTACT)));
  CHECK(seen.events ==
        (BIT(AI_EVENT_SPAWNED) | BIT(AI_EVENT_AGGRO) | BIT(AI_EVENT_PHASE) | BIT(AI_EVENT_FIRED) |
         BIT(AI_EVENT_TRACER) | BIT(AI_EVENT_BLAST) | BIT(AI_EVENT_DAMAGED) |
         BIT(AI_EVENT_STUNNED) | BIT(AI_EVENT_DIED) | BIT(AI_EVENT_DESPAWNED)));
  const uint64_t hash = hash_of(world);
  ai_world_destroy(world);
  return hash;
}

int main(void) {
  const uint64_t hash = play(1);
  CHECK(play(1) == hash);
  CHECK(play(2) != hash);
  return 0;
}
