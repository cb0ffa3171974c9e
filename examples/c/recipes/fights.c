// Elites, bosses, parries, waves, pauses and co-op. docs/recipes.md explains them.
#include "harness.h"

#define DT (1.0f / 60)

enum { PARRY = 1 };
enum { TAG_ELITE = 1 };

static AiEnemyId spawn_elite(AiWorld *world, AiTypeId type, AiVec2 position) {
  const AiSpawn spawn = {.type = type,
                         .position = position,
                         .tags = TAG_ELITE,
                         .hp_scale = 8,
                         .size_scale = 2,
                         .damage_scale = 1.5f};
  const AiTint gold = {255, 200, 60, 255};
  AiEnemyId id;
  OK(ai_spawn(world, &spawn, 1, &id));
  OK(ai_set_tints(world, &id, 1, &gold, 1));
  return id;
}

static const char BOSS[] =
    "[types.boss]\n"
    "extends = 'brute'\n"
    "hp = 5000\n"
    "stun_scale = 0.5\n"
    "stun_immunity = 2\n"
    "knockback_cap = 30\n";

static uint32_t parry(AiWorld *world, AiVec2 ship, AiVec2 aim) {
  const AiShape guard = {
      .kind = AI_SHAPE_CONE, .start = ship, .end = aim, .radius = 50, .half_angle = 1};
  const AiReflection back = {.credit = PARRY, .damage_scale = 2, .speed_scale = 1.5f};
  uint32_t parried;
  OK(ai_reflect_bullets(world, &guard, &back, NULL, 0, &parried));
  return parried;
}

// A stand-in for the game's effect.
static uint32_t sparkles;
static void sparkle(AiVec2 position) { sparkles += length_of(position) < 320; }

static void bomb(AiWorld *world, AiVec2 ship) {
  const AiShape blast = {.kind = AI_SHAPE_CIRCLE, .start = ship, .radius = 300};
  const AiWeapon weapon = {.damage = 40, .knockback = 400, .stun_time = 1};
  AiBullet cleared[512];
  uint32_t found;
  OK(ai_damage_area(world, &blast, NULL, &weapon, NULL, 0, NULL));
  OK(ai_clear_bullets(world, &blast, cleared, LENGTH(cleared), &found));
  for (uint32_t i = 0; i < found && i < LENGTH(cleared); i++) sparkle(cleared[i].position);
}

static void send_wave(AiWorld *world, AiTypeId type, AiVec2 ship, uint32_t count) {
  const AiSpawn round_the_ship = {.type = type, .position = ship};
  uint32_t left_behind;
  OK(ai_despawn_beyond(world, 1500, &left_behind));
  OK(ai_spawn_ring(world, &round_the_ship, count + left_behind, 750, 850, NULL, NULL));
}

static void limit_attackers(AiWorld *world) {
  AiBehaviorId gunner;
  OK(ai_behavior_find(world, "gunner", &gunner));
  OK(ai_attack_budget_set(world, 0, 6));
  OK(ai_attack_budget_set(world, gunner, 3));
}

static void advance(AiWorld *world, const AiShip *ship, float dt, int paused, float *freeze) {
  const AiFrame *frame;
  OK(ai_update(world, paused || *freeze > 0 ? 0 : dt, ship));
  OK(ai_frame(world, &frame));
  if (!paused) *freeze -= dt;
  for (uint32_t i = 0; i < frame->hit_count; i++)
    *freeze = fmaxf(*freeze, frame->hits[i].hit_freeze);
}

static void advance_together(AiWorld *world, AiShip *ships, float *hp, uint32_t players, float dt) {
  const AiFrame *frame;
  for (uint32_t i = 0; i < players; i++) ships[i].flags = hp[i] > 0 ? 0 : AI_SHIP_HIDDEN;
  OK(ai_update_ships(world, dt, ships, players));
  OK(ai_frame(world, &frame));
  for (uint32_t i = 0; i < frame->hit_count; i++) hp[frame->hits[i].ship] -= frame->hits[i].damage;
}

// The rest checks the recipes.

static void an_elite_is_tougher_and_found_by_its_tag(AiWorld *world) {
  spawn_at(world, "chaser", 50, 0);
  const AiEnemyId elite = spawn_elite(world, type_named(world, "chaser"), (AiVec2){200, 0});
  AiFound first;
  uint32_t found;
  OK(ai_query_nearest(world, 0, 0, 0, &(AiFilter){.with_tags = TAG_ELITE}, &first, 1, &found));
  CHECK(found == 1 && first.id == elite && first.hp == 80 && first.radius == 16);
}

static void the_boss_attacks_under_a_stun_on_every_frame(AiWorld *world) {
  OK(ai_roster_load(world, BOSS, strlen(BOSS)));
  const AiEnemyId boss = spawn_at(world, "boss", 200, 0), brute = spawn_at(world, "brute", -200, 0);
  uint32_t hits = 0;
  for (int n = 0; n < 60 * 60; n++) {
    OK(ai_stun(world, (AiEnemyId[]){boss, brute}, 2, 0.1f));
    const AiFrame *frame = run_ticks(world, 1);
    for (uint32_t i = 0; i < frame->hit_count; i++, hits++) CHECK(frame->hits[i].source == boss);
  }
  CHECK(hits > 0);
}

static void parried_bullets_kill_the_turret(AiWorld *world) {
  spawn_at(world, "turret", 150, 0);
  uint32_t parried = 0, kills = 0;
  for (int n = 0; n < 20 * 60; n++) {
    const AiFrame *frame = run_ticks(world, 1);
    CHECK(frame->hit_count == 0);
    for (uint32_t i = 0; i < frame->event_count; i++)
      kills += frame->events[i].kind == AI_EVENT_DIED && frame->events[i].credit == PARRY;
    parried += parry(world, STILL_SHIP.position, (AiVec2){1, 0});
  }
  CHECK(parried > 0 && kills == 1);
}

static void a_bomb_clears_the_screen(AiWorld *world) {
  spawn_at(world, "turret", 200, 0);
  spawn_at(world, "chaser", -100, 0);
  for (int n = 0; n < 600 && frame_of(world)->bullet_count < 2; n++) run_ticks(world, 1);
  bomb(world, STILL_SHIP.position);
  const AiFrame *frame = run_ticks(world, 1);
  CHECK(sparkles == 2 && frame->bullet_count == 0 && frame->forecast_count == 0);
  CHECK(frame->enemy_count == 1 && (frame->enemies[0].flags & AI_ENEMY_STUNNED));
}

static void a_wave_replaces_those_left_behind(AiWorld *world) {
  spawn_at(world, "chaser", 2000, 0);
  run_ticks(world, 1);
  send_wave(world, type_named(world, "chaser"), STILL_SHIP.position, 40);
  const AiFrame *frame = run_ticks(world, 1);
  CHECK(frame->enemy_count == 41);
  for (uint32_t i = 0; i < 41; i++) CLOSE(length_of(frame->enemies[i].position), 800, 51);
}

static void gunners_attack_three_at_a_time(AiWorld *world) {
  limit_attackers(world);
  send_wave(world, type_named(world, "gunner"), STILL_SHIP.position, 80);
  uint32_t most = 0;
  for (int n = 0; n < 70 * 60; n++) {
    const uint32_t warnings = run_ticks(world, 1)->forecast_count;
    most = warnings > most ? warnings : most;
  }
  CHECK(most == 3);
}

static void time_stops_in_a_pause_and_after_a_lunge(AiWorld *world) {
  spawn_at(world, "charger", 200, 0);
  float freeze = 0;
  for (int n = 0; n < 600; n++) advance(world, &STILL_SHIP, DT, 1, &freeze);
  CHECK(frame_of(world)->tick == 0);
  for (int n = 0; n < 300; n++) advance(world, &STILL_SHIP, DT, 0, &freeze);
  CLOSE(frame_of(world)->tick, 300 - 0.12 * 60, 1.5);
}

static void enemies_turn_to_the_player_who_is_left(AiWorld *world) {
  AiShip ships[] = {{.radius = 12}, {.position = {300, 0}, .radius = 12}};
  float hp[] = {10, 1000};
  spawn_at(world, "chaser", -100, 0);
  for (int n = 0; n < 600; n++) advance_together(world, ships, hp, 2, DT);
  CHECK(hp[0] == 0 && hp[1] < 1000);
}

int main(void) {
  void (*const checks[])(AiWorld *) = {
      an_elite_is_tougher_and_found_by_its_tag, the_boss_attacks_under_a_stun_on_every_frame,
      parried_bullets_kill_the_turret,          a_bomb_clears_the_screen,
      a_wave_replaces_those_left_behind,        gunners_attack_three_at_a_time,
      time_stops_in_a_pause_and_after_a_lunge,  enemies_turn_to_the_player_who_is_left,
  };
  run_each(checks, LENGTH(checks));
  return 0;
}
