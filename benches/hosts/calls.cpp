// Each order through enemy_ai.hpp.
#include "enemy_ai.hpp"
#include "harness.h"

namespace {

enemy_ai::World world, other;
std::vector<uint8_t> snapshot;

template <class Matches>
void count(const enemy_ai::Result<Matches> &matches) {
  game.sum += matches->total();
}

void renew(enemy_ai::World &old) { old = *enemy_ai::World::create(); }

void steer(enemy_ai::Context context) {
  uint32_t index = 0;
  for (const AiAgent &agent : context.agents()) context.steer(index++, {swerve(&agent)}).value();
}

void herd() {
  AiBehavior behavior = enemy_ai::behavior("swerver");
  behavior.smart_range = 1e5F;
  behavior.movement = enemy_ai::callback<steer>;
  world.register_behavior(behavior).value();
  world.load_roster(HERD_ROSTER).value();
  AiSpawn spawn{};
  spawn.type = *world.find_type("sheep");
  const enemy_ai::Frame frame = *world.frame();
  world.clear().value();
  for (const AiEnemy &enemy : frame.enemies()) {
    spawn.position = enemy.position;
    world.spawn({spawn}).value();
  }
  world.update(DT, game.ship).value();
}

void read_frame() {
  const enemy_ai::Frame frame = *world.frame();
  uint32_t seen = 0;
  for (const AiEnemy &enemy : frame.enemies()) seen += enemy.position.x > 0;
  for (const AiForecast &forecast : frame.forecasts()) seen += forecast.start.x > 0;
  for (const AiBullet &bullet : frame.bullets()) seen += bullet.position.x > 0;
  game.sum += seen;
}

void shoot() { count(world.sweep_projectiles(game.shots, {}, {}, game.victims)); }

void burn(const AiShape &area) { count(world.damage_area(area, AURA, {}, game.victims)); }

void draw(AiInstanceSubject subject, AiInstanceFlags more) {
  game.sum +=
      world.write_instances(instance_request(subject, more), game.floats, {}, game.groups)->written;
}

void play_frame() {
  world.update(DT, game.ship).value();
  shoot();
  for (const AiShape &aura : game.auras) burn(aura);
  draw(AI_DRAW_ENEMIES, AI_INSTANCE_Y_SORT);
  for (const AiEvent &event : world.frame()->events()) game.sum += event.kind;
}

}  // namespace

const AiFrame *current_frame() {
  const AiFrame *frame = nullptr;
  enemy_ai::Result<void>(ai_frame(world.raw(), &frame)).value();
  return frame;
}

void obey() {
  const enemy_ai::Span<AiEnemyId> ids(game.found_ids, BATCH);
  ORDER("open") {
    renew(world), renew(other);
    world.load_snapshot({reinterpret_cast<uint8_t *>(scene.bytes), scene.size}).value();
  }
  ORDER("herd") herd();
  ORDER("bare") world.update(DT, game.ship).value();
  ORDER("update") world.update(DT, game.ship).value(), read_frame();
  ORDER("frame") play_frame();
  ORDER("get") game.sum += world.get_enemy(game.target)->type;
  ORDER("query") count(world.query(shape(), game.found));
  ORDER("ids") count(world.query_ids(shape(), game.found_ids));
  ORDER("nearest") count(world.query_nearest(game.at, 0, {game.found, 4}));
  ORDER("threats") count(world.query_threats(threat_query(), game.threats));
  ORDER("raycast") game.sum += world.raycast(game.at, {game.at.x + 480, game.at.y + 360})->blocked;
  ORDER("bullets") count(world.query_bullets(shape(), game.bullets));
  ORDER("clear") count(world.clear_bullets(shape()));
  ORDER("reflect") count(world.reflect_bullets(shape()));
  ORDER("damage") count(world.damage(game.damages, {}, game.victims));
  ORDER("aura") burn(shape());
  ORDER("shots") shoot();
  ORDER("status") {
    world.stun(game.ids, 0.05F).value();
    world.slow(game.ids, 0.5F, 0.05F).value();
    world.heal(game.ids, 1).value();
  }
  ORDER("spawn") world.spawn(game.spawns, ids).value(), world.despawn(ids).value();
  ORDER("ring") {
    const uint32_t spawned = *world.spawn_ring(game.spawns[0], BATCH, 400, 500, ids);
    game.sum += spawned;
    world.despawn({ids.data(), spawned}).value();
  }
  ORDER("rock") world.remove_terrain(*world.add_terrain_circle(game.at, 30)).value();
  ORDER("tiles") world.remove_terrain(*world.add_terrain_tiles(TILE_GRID, game.tiles)).value();
  ORDER("navigate") world.enable_navigation(navigation_grid()).value();
  ORDER("shift") world.shift_origin({64, 0}).value(), world.shift_origin({-64, 0}).value();
  ORDER("sprites") draw(AI_DRAW_ENEMIES, game.number);
  ORDER("instances") draw(game.number, 0);
  ORDER("lines") count(world.write_debug_lines(game.number, game.lines, VIEW));
  ORDER("roster") world.load_roster({roster.bytes, roster.size}).value();
  ORDER("parameter")
  world.set_parameter("charger.windup", 3 + static_cast<double>(game.target % 8) / 8).value();
  ORDER("create") renew(other);
  ORDER("copy") other.copy_from(world).value();
  ORDER("save") world.save_snapshot(snapshot).value();
  ORDER("load") other.load_snapshot(snapshot).value();
  ORDER("hash") game.sum = *world.state_hash();
}
