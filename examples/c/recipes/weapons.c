// The weapons of a survivors-like. docs/recipes.md explains them.
#include "harness.h"

#define DT (1.0f / 60)

enum { AURA = 1, BLADE, LIGHTNING, FIRE, BURNING };

static int auto_aim(const AiWorld *world, AiVec2 gun, float shot_speed, AiVec2 *aim) {
  const AiFilter visible = {.options = AI_FILTER_IN_SIGHT};
  AiFound target;
  uint32_t found;
  OK(ai_query_nearest(world, gun.x, gun.y, 400, &visible, &target, 1, &found));
  if (!found) return 0;
  const float flight = target.distance / shot_speed;
  aim->x = target.position.x + target.velocity.x * flight;
  aim->y = target.position.y + target.velocity.y * flight;
  return 1;
}

static void aura(AiWorld *world, AiVec2 ship) {
  const AiShape circle = {.kind = AI_SHAPE_CIRCLE, .start = ship, .radius = 60};
  const AiWeapon weapon = {.damage = 4, .credit = AURA, .key = AURA, .rehit_interval = 0.5f};
  OK(ai_damage_area(world, &circle, NULL, &weapon, NULL, 0, NULL));
}

static void orbiting_blade(AiWorld *world, AiVec2 ship, float last_angle, float angle) {
  const AiShape path = {
      .kind = AI_SHAPE_SWEEP,
      .start = {ship.x + 80 * cosf(last_angle), ship.y + 80 * sinf(last_angle)},
      .end = {ship.x + 80 * cosf(angle), ship.y + 80 * sinf(angle)},
      .radius = 10,
  };
  const AiWeapon weapon = {.damage = 12, .knockback = 60, .key = BLADE, .rehit_interval = 0.4f};
  OK(ai_damage_area(world, &path, NULL, &weapon, NULL, 0, NULL));
}

typedef struct {
  AiProjectile shots[4096];
  AiVec2 velocities[4096];
  uint32_t count;
  uint64_t fired;
} Shots;

static void fire(Shots *all, AiVec2 muzzle, AiVec2 velocity) {
  if (all->count == LENGTH(all->shots)) return;
  const uint64_t key = (1ull << 32) + all->fired++;  // Clear of the other weapons' keys.
  all->shots[all->count] = (AiProjectile){.key = key, .end = muzzle, .radius = 3, .pierce = 2};
  all->velocities[all->count++] = velocity;
}

static void fly(AiWorld *world, Shots *all, float dt) {
  for (uint32_t i = 0; i < all->count; i++) {
    all->shots[i].start = all->shots[i].end;
    all->shots[i].end.x += all->velocities[i].x * dt;
    all->shots[i].end.y += all->velocities[i].y * dt;
  }
  const AiWeapon weapon = {.damage = 8};
  OK(ai_sweep_projectiles(world, all->shots, all->count, NULL, &weapon, NULL, 0, NULL));
  for (uint32_t i = all->count; i-- > 0;) {
    if (!(all->shots[i].flags & AI_PROJECTILE_SPENT)) continue;
    all->shots[i] = all->shots[--all->count];
    all->velocities[i] = all->velocities[all->count];
  }
}

static void chain_lightning(AiWorld *world, AiVec2 from, int jumps) {
  const AiFilter not_struck = {.without_mark = LIGHTNING};
  const AiWeapon weapon = {.damage = 9, .mark = LIGHTNING, .mark_time = 0.1f};
  for (int jump = 0; jump < jumps; jump++) {
    AiFound next;
    uint32_t found;
    OK(ai_query_nearest(world, from.x, from.y, 120, &not_struck, &next, 1, &found));
    if (!found) return;
    const AiDamage strike = {.enemy = next.id};
    OK(ai_damage(world, &strike, 1, &weapon, NULL, 0, NULL));
    from = next.position;
  }
}

static uint32_t slash(AiWorld *world, AiVec2 ship, AiVec2 aim) {
  const AiShape arc = {
      .kind = AI_SHAPE_CONE, .start = ship, .end = aim, .radius = 90, .half_angle = 0.8f};
  const AiWeapon weapon = {.damage = 2, .crit_chance = 0.2f, .crit_multiplier = 3};
  AiVictim victims[256];
  uint32_t found, crits = 0;
  OK(ai_damage_area(world, &arc, NULL, &weapon, victims, LENGTH(victims), &found));
  for (uint32_t i = 0; i < found && i < LENGTH(victims); i++)
    crits += (victims[i].flags & AI_VICTIM_CRITICAL) != 0;
  return crits;
}

static void ignite(AiWorld *world, const AiShape *flame) {
  const AiWeapon weapon = {.mark = BURNING, .mark_time = 3};
  OK(ai_damage_area(world, flame, NULL, &weapon, NULL, 0, NULL));
}

static void burn(AiWorld *world) {
  const AiShape everywhere = {.kind = AI_SHAPE_EVERYWHERE};
  const AiFilter burning = {.with_mark = BURNING};
  const AiWeapon weapon = {.damage = 2, .credit = FIRE, .key = FIRE, .rehit_interval = 0.5f};
  OK(ai_damage_area(world, &everywhere, &burning, &weapon, NULL, 0, NULL));
}

// Stand-ins for the game's effects.
static float shown_damage, dropped_xp;
static uint64_t last_killer;

static void show_number(AiVec2 position, float damage) {
  CHECK(length_of(position) < 80);
  shown_damage += damage;
}

static void drop_gem(AiVec2 position, float xp) {
  CHECK(length_of(position) < 80);
  dropped_xp += xp;
}

static void count_kill(uint64_t weapon) { last_killer = weapon; }

static void show_rewards(const AiFrame *frame) {
  for (uint32_t i = 0; i < frame->event_count; i++) {
    const AiEvent *event = &frame->events[i];
    if (event->kind == AI_EVENT_DAMAGED) show_number(event->position, event->value);
    if (event->kind == AI_EVENT_DIED) {
      drop_gem(event->position, event->value);
      count_kill(event->credit);
    }
  }
}

// The rest checks the recipes.

static AiEnemyId dummy(AiWorld *world, float x, float y) {
  load_roster(world,
              "types.dummy = { extends = 'chaser', hp = 5000, speed = 0, knockback_cap = 0 }");
  return spawn_at(world, "dummy", x, y);
}

static float lost_by(const AiWorld *world, AiEnemyId id) { return 5000 - enemy_of(world, id).hp; }

static void aim_leads_the_nearest_in_sight(AiWorld *world) {
  AiVec2 aim;
  OK(ai_terrain_add_circle(world, 50, 0, 10, NULL));
  dummy(world, 100, 0);
  CHECK(!auto_aim(world, STILL_SHIP.position, 700, &aim));
  const AiEnemyId chaser = spawn_at(world, "chaser", 0, 300);
  run_ticks(world, 60);
  CHECK(auto_aim(world, STILL_SHIP.position, 700, &aim));
  CLOSE(aim.x, 0, 0.01);
  CLOSE(aim.y, enemy_of(world, chaser).position.y * 0.9, 0.1);
}

static void aura_and_blade_keep_their_own_rhythms(AiWorld *world) {
  const AiEnemyId inside = dummy(world, 40, 0), in_orbit = dummy(world, -80, 0);
  const float turn = 6.2831853f * DT;
  for (int n = 0; n < 180; n++) {
    aura(world, STILL_SHIP.position);
    orbiting_blade(world, STILL_SHIP.position, (float)n * turn, (float)(n + 1) * turn);
    run_ticks(world, 1);
  }
  CHECK(lost_by(world, inside) == 6 * 4 && lost_by(world, in_orbit) == 3 * 12);
}

static void a_shot_pierces_two_and_stops_in_the_third(AiWorld *world) {
  static Shots all;
  AiEnemyId row[4];
  for (int i = 0; i < 4; i++) row[i] = dummy(world, 100 + 30 * (float)i, 0);
  for (int i = 1; i <= 2; i++) fire(&all, STILL_SHIP.position, (AiVec2){200 * (float)i, 0});
  for (int n = 0; n < 120; n++) {
    run_ticks(world, 1);
    fly(world, &all, DT);
  }
  CHECK(all.count == 0);
  for (int i = 0; i < 4; i++) CHECK(lost_by(world, row[i]) == (i < 3 ? 16 : 0));
}

static void lightning_jumps_on_and_never_back(AiWorld *world) {
  const float places[] = {100, 120, 220, 400};
  AiEnemyId row[4];
  for (int i = 0; i < 4; i++) row[i] = dummy(world, places[i], 0);
  chain_lightning(world, STILL_SHIP.position, 8);
  for (int i = 0; i < 4; i++) CHECK(lost_by(world, row[i]) == (i < 3 ? 9 : 0));
}

static void a_fifth_of_slashes_are_critical(AiWorld *world) {
  const AiEnemyId ahead = dummy(world, 60, 0), behind = dummy(world, -60, 0);
  uint32_t crits = 0;
  for (int n = 0; n < 1000; n++) crits += slash(world, STILL_SHIP.position, (AiVec2){1, 0});
  CLOSE(crits, 200, 50);
  CHECK(lost_by(world, ahead) == (float)(2000 + 4 * crits) && lost_by(world, behind) == 0);
}

static void a_burn_ticks_until_it_goes_out(AiWorld *world) {
  const AiEnemyId lit = dummy(world, 100, 0), spared = dummy(world, -100, 0);
  ignite(world, &(AiShape){.start = {100, 0}, .radius = 30});
  for (int n = 0; n < 300; n++) {
    burn(world);
    run_ticks(world, 1);
  }
  CHECK(lost_by(world, lit) == 6 * 2 && lost_by(world, spared) == 0);
}

static void a_kill_shows_numbers_and_drops_a_gem(AiWorld *world) {
  spawn_at(world, "chaser", 150, 0);
  for (int n = 0; n < 300; n++) {
    aura(world, STILL_SHIP.position);
    show_rewards(run_ticks(world, 1));
  }
  CHECK(shown_damage == 3 * 4 && dropped_xp == 5 && last_killer == AURA);
}

int main(void) {
  void (*const checks[])(AiWorld *) = {
      aim_leads_the_nearest_in_sight,
      aura_and_blade_keep_their_own_rhythms,
      a_shot_pierces_two_and_stops_in_the_third,
      lightning_jumps_on_and_never_back,
      a_fifth_of_slashes_are_critical,
      a_burn_ticks_until_it_goes_out,
      a_kill_shows_numbers_and_drops_a_gem,
  };
  run_each(checks, LENGTH(checks));
  return 0;
}
