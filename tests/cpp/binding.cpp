// Tests of enemy_ai.hpp. The argument is the hash that tests/c/golden.c prints.
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <csignal>

#include "check.hpp"
#include "enemy_ai.hpp"

using enemy_ai::Context;
using enemy_ai::Span;
using enemy_ai::World;

static_assert(!std::is_copy_constructible_v<World> && !std::is_copy_assignable_v<World>);
static_assert(std::is_nothrow_move_constructible_v<World>);
static_assert(std::is_convertible_v<const std::vector<int> &, Span<const int>>);
static_assert(std::is_convertible_v<Span<int>, Span<const int>>);
static_assert(!std::is_convertible_v<const std::vector<int> &, Span<int>>);
static_assert(!std::is_convertible_v<std::vector<int>, Span<int>>, "results would dangle");
static_assert(!std::is_convertible_v<std::vector<short> &, Span<int>>);

namespace {

const AiShip kShip = {{0, 0}, {0, 0}, 12, 0, {}};

bool mentions(const enemy_ai::Result<void> &result, const char *text) {
  return result.message().find(text) != std::string::npos;
}

AiSpawn spawn_of(const World &world, const char *type, AiVec2 position) {
  AiSpawn spawn{};
  spawn.type = *world.find_type(type);
  spawn.position = position;
  return spawn;
}

World golden_fight() {
  AiWorldConfig config = enemy_ai::default_config();
  config.seed = 7;
  World world = *World::create(config);
  const char *const types[] = {"chaser", "orb",    "charger", "shooter",
                               "sniper", "mortar", "gunner",  "field"};
  for (int i = 0; i < 120; i++) {
    const int x = 100 + i % 12 * 30, y = -135 + i / 12 * 30;
    world.spawn(types[i % 8], {static_cast<float>(x), static_cast<float>(y)}).value();
  }
  for (int tick = 0; tick < 600; tick++) {
    world.step({{{0, static_cast<float>(tick - 300)}, {0, 60}, 12, 0, {}}}).value();
    if (tick % 60 == 30) world.damage_enemy(world.frame()->enemies()[0].id, 10000).value();
  }
  return world;
}

void snapshots_and_copies_keep_the_golden_hash(uint64_t golden) {
  const World world = golden_fight();
  CHECK(*world.state_hash() == golden);
  CHECK(world.frame()->tick() == 600 && world.frame()->enemies().size() == 110);

  World loaded = *World::create(), copied = *World::create();
  std::vector<uint8_t> bytes, small;
  loaded.save_snapshot(small).value();
  world.save_snapshot(bytes).value();
  CHECK(loaded.load_snapshot(bytes) && *loaded.state_hash() == golden);
  CHECK(copied.copy_from(world) && *copied.state_hash() == golden);
  World::create()->save_snapshot(bytes).value();
  CHECK(bytes == small);
  CHECK(loaded.load_snapshot({bytes.data(), bytes.size() / 2}).code() == AI_ERROR_CORRUPT);
}

void a_world_moves() {
  World first = *World::create(), second = *World::create();
  const AiEnemyId id = *first.spawn("chaser", {5, 6});
  second = std::move(first);
  // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is the test.
  CHECK(!first && first.update(0, kShip).code() == AI_ERROR_NULL);
  World &same = second;
  second = std::move(same);
  CHECK(second.get_enemy(id)->position.y == 6);
  CHECK(enemy_ai::slot(id) < enemy_ai::default_config().max_enemies);
}

void failures_keep_their_messages() {
  World world = *World::create();
  const auto unknown = world.find_type("chargr");
  const auto invalid = world.update(NAN, kShip);
  CHECK(!unknown && unknown.code() == AI_ERROR_NOT_FOUND && mentions(unknown, "chargr"));
  CHECK(invalid.code() == AI_ERROR_INVALID && mentions(invalid, "dt"));
  CHECK(unknown.value_or(99) == 99 && world.find_type("orb").message().empty());
  CHECK(mentions(world.spawn("chargr", {0, 0}), "charger"));
  CHECK(!World::create({}) && !world.list_parameters("nothing"));

  const pid_t child = fork();
  if (child == 0) _exit(static_cast<int>(*unknown));
  int status = 0;
  CHECK(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

void short_arrays_are_refused() {
  World world = *World::create();
  const AiSpawn spawn = spawn_of(world, "chaser", {0, 0});
  AiEnemyId one[1];
  CHECK(mentions(world.spawn({spawn, spawn}, one), "ids has 1 elements; it needs 2"));
  CHECK(world.spawn_ring(spawn, 2, 50, 60, one).code() == AI_ERROR_INVALID);
  CHECK(mentions(world.teleport({*world.spawn("orb", {0, 0})}, {}), "positions"));
  const AiTileGrid grid = {{0, 0}, {8, 8}, 65536, 65536, 0, {}};
  CHECK(mentions(world.add_terrain_tiles(grid, {1, 0}), "it needs 4294967296"));
  CHECK(world.update(0, kShip) && world.frame()->enemies().size() == 1);
}

void queries_give_what_fits() {
  World world = *World::create();
  for (const float x : {300.0F, 100.0F, 200.0F}) world.spawn("chaser", {x, 7}).value();
  AiShape everywhere{};
  everywhere.kind = AI_SHAPE_EVERYWHERE;
  std::array<AiFound, 2> two{};
  float next = 100;
  for (const AiFound &found : *world.query(everywhere, two)) {
    CHECK(found.position.x == next && found.position.y == 7);
    next += 100;
  }
  CHECK(next == 300 && world.query(everywhere, two)->total() == 3);

  world.set_targetable({two[0].id}, false).value();
  AiWeapon weapon{};
  weapon.damage = 1;
  std::vector<AiVictim> victims(8);
  CHECK(world.damage_area(everywhere, weapon, {}, victims)->size() == 2);

  world.update(0, kShip).value();
  std::vector<float> floats(9);
  CHECK(world.write_all_instances({}, floats)->written == 3);
  CHECK(floats.size() == size_t{3} * *enemy_ai::instance_stride({}) && floats[23] == 7);
}

void rosters_and_knobs_go_both_ways() {
  World world = *World::create(), other = *World::create();
  // Not ended by a NUL.
  world.load_roster(std::string_view("[types.charger]\nhp = 123456", 24)).value();
  const std::string text = *world.export_roster();
  CHECK(text.back() == '\n' && other.load_roster(text) && *other.get_parameter("charger.hp") == 123);
  int matching = 0;
  for (const AiParameter &parameter : *world.list_parameters("charger"))
    matching += parameter.name == std::string("hp") && parameter.value == 123;
  CHECK(matching == 1);
  CHECK(*world.type_has_tag(*world.find_type("charger"), "melee"));

  AiKnobs knobs = *world.get_knobs();
  knobs.hp_scale = 2;
  CHECK(world.set_knobs(knobs));
  CHECK(world.get_enemy(*world.spawn("charger", {0, 0}))->hp == 246);
}

class Drifter {
 public:
  uint32_t ticks() const { return ticks_; }

  void move(Context context) {
    AiSteering steering{};
    steering.kind = AI_STEER_CRUISE;
    steering.vector = {0, 60};
    context.steer(0, steering).value();
    CHECK(context.dt() == 1.0F / 60 && context.value() == 0);
    ticks_ = ++context.memories()[0].words[0];
    CHECK(context.face(99, {1, 0}).code() == AI_ERROR_NOT_FOUND);
  }

  static void split(Context context) {
    CHECK(context.tick() >= 60);
    AiSpawn half{};
    half.type = *context.find_type("chaser");
    half.position = context.agents()[0].position;
    context.spawn({half, half}).value();
  }

 private:
  uint32_t ticks_ = 0;
};

void behaviors_call_methods_and_functions() {
  Drifter drifter;
  World world = *World::create();
  AiBehavior table = enemy_ai::behavior("drifter", &drifter);
  table.lacks = AI_CAPABILITY_SHARED_ATTACK;
  table.movement = enemy_ai::callback<&Drifter::move>;
  table.on_death = enemy_ai::callback<Drifter::split>;
  CHECK(world.register_behavior(table) && world.load_roster("[types.d]\nbehavior = 'drifter'"));
  const AiEnemyId id = *world.spawn("d", {300, 0});
  for (int tick = 0; tick < 60; tick++) world.step({kShip}).value();
  CHECK(drifter.ticks() == 60 && std::abs(world.get_enemy(id)->position.y - 60) < 1.5F);
  CHECK(world.damage_enemy(id, 1e6F) && world.step({kShip}));
  CHECK(world.frame()->enemies().size() == 2);
}

}  // namespace

int main(int count, char **arguments) {
  CHECK(count == 2);
  snapshots_and_copies_keep_the_golden_hash(std::strtoull(arguments[1], nullptr, 16));
  a_world_moves();
  failures_keep_their_messages();
  short_arrays_are_refused();
  queries_give_what_fits();
  rosters_and_knobs_go_both_ways();
  behaviors_call_methods_and_functions();
  std::puts("the C++ tests passed");
}
