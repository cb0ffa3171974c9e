// A ring of chargers attacks a ship that has a damaging aura.
#include <cstdio>

#include "enemy_ai.hpp"

int main() {
  // `*` and `value()` abort with the library's message if a call fails.
  enemy_ai::World world = *enemy_ai::World::create();
  AiSpawn spawn{};
  spawn.type = *world.find_type("charger");
  world.spawn_ring(spawn, 4, 200, 300).value();

  const float dt = 1.0F / 60;
  AiShip ship{};
  ship.radius = 12;
  AiShape aura{};
  aura.radius = 80;
  AiWeapon weapon{};
  weapon.damage = 60 * dt;

  float damage = 0, xp = 0;
  for (int n = 0; n < 8 * 60; n++) {
    world.update(dt, ship).value();
    const enemy_ai::Frame frame = *world.frame();

    // Draw frame.enemies(), frame.forecasts() and frame.bullets() here.
    for (const AiForecast &forecast : frame.forecasts())
      if (n % 60 == 0) std::printf("warning: an attack comes in %.1f s\n", forecast.time_left);

    for (const AiHit &hit : frame.hits()) damage += hit.damage;
    for (const AiEvent &event : frame.events())
      if (event.kind == AI_EVENT_DIED) xp += event.value;
    world.damage_area(aura, weapon).value();
  }
  std::printf("%.0f HP lost, %.0f XP won\n", damage, xp);
}
