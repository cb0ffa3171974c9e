// An exception in a callback ends the program there, and does not unwind through the library.
#include <exception>
#include <stdexcept>

#include "enemy_ai.hpp"

static void fail(enemy_ai::Context /*context*/) { throw std::runtime_error("from a callback"); }

int main() {
  std::set_terminate([] { std::_Exit(0); });
  try {
    enemy_ai::World world = *enemy_ai::World::create();
    AiBehavior table = enemy_ai::behavior("thrower");
    table.movement = enemy_ai::callback<fail>;
    world.register_behavior(table).value();
    world.load_roster("[types.thrower]\nbehavior = 'thrower'").value();
    AiSpawn spawn{};
    spawn.type = *world.find_type("thrower");
    world.spawn({spawn}).value();
    world.update(0.1F, {}).value();
    std::fputs("the callback did not run\n", stderr);
  } catch (...) {
    std::fputs("the exception crossed the library\n", stderr);
  }
  return 1;
}
