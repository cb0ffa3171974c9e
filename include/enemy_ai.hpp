/* enemy-ai for C++17, with no exceptions or RTTI. MIT OR Apache-2.0. See docs/cpp.md.
 * Records, ids and constants are those of enemy_ai.h. */

#ifndef ENEMY_AI_HPP
#define ENEMY_AI_HPP

#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "enemy_ai.h"

namespace enemy_ai {

/// A view of elements that something else owns. Arrays, vectors and `{a, b}` convert to it.
template <class T>
class Span {
 public:
  constexpr Span() = default;
  constexpr Span(T *data, size_t size) : data_(size ? data : nullptr), size_(size) {}

  template <class Range, class Pointer = decltype(std::data(std::declval<Range &>())),
            class = std::enable_if_t<std::is_same_v<const std::remove_pointer_t<Pointer>, const T> &&
                                     std::is_convertible_v<Pointer, T *> &&
                                     (std::is_const_v<T> || std::is_lvalue_reference_v<Range>)>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): a span copies as any range does.
  constexpr Span(Range &&range) : Span(std::data(range), std::size(range)) {}

  /// For arguments only: the list lives until the end of the statement.
  constexpr Span(std::initializer_list<std::remove_const_t<T>> list)
      : Span(list.begin(), list.size()) {}

  constexpr T *data() const { return data_; }
  constexpr T *begin() const { return data_; }
  constexpr T *end() const { return data_ + size_; }
  constexpr T &operator[](size_t index) const { return data_[index]; }
  constexpr size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  /// The size, as the C API counts.
  constexpr uint32_t count() const {
    return size_ < UINT32_MAX ? static_cast<uint32_t>(size_) : UINT32_MAX;
  }

 private:
  T *data_ = nullptr;
  size_t size_ = 0;
};

/// The part of your buffer that a query filled.
template <class T>
class Matches : public Span<T> {
 public:
  constexpr Matches(Span<T> buffer, uint32_t total)
      : Span<T>(buffer.data(), total < buffer.size() ? total : buffer.size()), total_(total) {}

  /// How many there were, which is more than `size()` if the buffer was too short.
  constexpr uint32_t total() const { return total_; }

 private:
  uint32_t total_;
};

template <class T>
class Result;

/// Success, or the reason why a call failed and changed nothing.
template <>
class [[nodiscard]] Result<void> {
 public:
  /// Of the C call that this thread just made.
  explicit Result(AiResult code) : code_(code) {
    if (code != AI_OK) message_ = ai_last_error();
  }
  Result(AiResult code, std::string message) : code_(code), message_(std::move(message)) {}

  explicit operator bool() const { return code_ == AI_OK; }
  AiResult code() const { return code_; }
  /// It names the argument and the cause. Later calls do not change it.
  const std::string &message() const { return message_; }

  /// If the call failed, prints the message and aborts.
  void value() const {
    if (code_ == AI_OK) return;
    std::fprintf(stderr, "enemy-ai: %s\n", message_.c_str());
    std::abort();
  }

 private:
  AiResult code_;
  std::string message_;
};

/// The same, with a value. Reading the value of a failure prints the message and aborts.
template <class T>
class [[nodiscard]] Result : public Result<void> {
 public:
  Result(AiResult code, T given) : Result<void>(code), value_(std::move(given)) {}
  Result(Result<void> failure) : Result<void>(std::move(failure)), value_() {}

  T &value() & { return Result<void>::value(), value_; }
  const T &value() const & { return Result<void>::value(), value_; }
  // By value, so that `for (x : *world.query(...))` does not dangle.
  T value() && { return std::move(value()); }
  T value_or(T other) const { return *this ? value_ : other; }

  T &operator*() & { return value(); }
  const T &operator*() const & { return value(); }
  T operator*() && { return std::move(value()); }
  T *operator->() { return &value(); }
  const T *operator->() const { return &value(); }

 private:
  T value_;
};

/// Aggression, caution and agility, each from 0 to 1.
using Personality = std::array<float, 3>;

namespace detail {

inline Result<void> too_short(const char *name, size_t size, uint64_t needed) {
  return {AI_ERROR_INVALID, std::string(name) + " has " + std::to_string(size) +
                                " elements; it needs " + std::to_string(needed)};
}

/// Calls `write(data, capacity, &needed)`, a second time if `buffer` had to grow.
template <class Buffer, class Write>
AiResult fill(Buffer &buffer, Write write) {
  size_t needed = 0;
  AiResult code = write(buffer.data(), buffer.size(), &needed);
  if ((code == AI_OK || code == AI_ERROR_BUFFER_TOO_SMALL) && needed > buffer.size()) {
    buffer.resize(needed);
    code = write(buffer.data(), buffer.size(), &needed);
  }
  if (code == AI_OK) buffer.resize(needed);
  return code;
}

}  // namespace detail

/// The library's version, such as "0.1.0".
inline const char *version() { return ai_version(); }

/// A number below `max_enemies`, fixed for an enemy's life, to index your own arrays.
constexpr uint32_t slot(AiEnemyId id) { return static_cast<uint32_t>(id); }

/// A world's default settings, to change and pass to `World::create`.
inline AiWorldConfig default_config() {
  AiWorldConfig config{};
  config.size = sizeof config;
  // Only a library that is too old refuses, and `World::create` reports that.
  static_cast<void>(ai_world_config_default(&config));
  return config;
}

/// The floats per instance that a request gives, for sizing a buffer.
inline Result<uint32_t> instance_stride(const AiInstanceRequest &request) {
  uint32_t out = 0;
  const AiResult code = ai_instance_stride(&request, &out);
  return {code, out};
}

/// What to draw and apply. It and its views are valid until the world's next update, step, load or
/// copy into it, or its destruction.
class Frame {
 public:
  explicit Frame(const AiFrame *raw) : raw_(raw) {}

  Span<const AiEnemy> enemies() const { return {raw_->enemies, raw_->enemy_count}; }
  Span<const AiForecast> forecasts() const { return {raw_->forecasts, raw_->forecast_count}; }
  Span<const AiBullet> bullets() const { return {raw_->bullets, raw_->bullet_count}; }
  Span<const AiHit> hits() const { return {raw_->hits, raw_->hit_count}; }
  Span<const AiEvent> events() const { return {raw_->events, raw_->event_count}; }
  uint64_t tick() const { return raw_->tick; }
  float dropped_time() const { return raw_->dropped_time; }
  const AiCounters &counters() const { return raw_->counters; }

 private:
  const AiFrame *raw_;
};

/// What a behavior's callback reads and does, in pixels. It is valid until the callback returns.
class Context {
 public:
  Context(AiContext *raw, const AiBatch *batch) : raw_(raw), batch_(batch) {}

  /// The enemies that the callback is about. Methods name them by their index here.
  Span<const AiAgent> agents() const { return {batch_->agents, batch_->count}; }
  /// The memory of each. What is written here is kept.
  Span<AiMemory> memories() const { return {batch_->memories, batch_->count}; }
  /// Seconds per tick.
  float dt() const { return batch_->dt; }
  /// The number of this tick.
  uint64_t tick() const { return batch_->tick; }
  /// In a hook: the damage, the seconds of stun or the XP. Otherwise 0.
  float value() const { return batch_->value; }
  /// For calling the C API.
  AiContext *raw() const { return raw_; }

  /// Steers one agent.
  Result<void> steer(uint32_t index, const AiSteering &steering) {
    return Result<void>(ai_context_steer(raw_, index, &steering, 1));
  }

  // Methods of AiContext, generated by `cargo xtask bindings`.

  /// Steers `steerings.size()` agents from index `first` on, each by its own element of
  /// `steerings`. Steering has no effect on an enemy while an attack moves it.
  Result<void> steer(uint32_t first, Span<const AiSteering> steerings) {
    return Result<void>(ai_context_steer(raw_, first, steerings.data(), steerings.count()));
  }

  /// Steers the whole batch in one way.
  Result<void> steer_all(const AiSteering &steering) {
    return Result<void>(ai_context_steer_all(raw_, &steering));
  }

  /// Turns an agent at once to a direction of any length, unless an attack is moving it.
  Result<void> face(uint32_t index, AiVec2 direction) {
    return Result<void>(ai_context_face(raw_, index, direction.x, direction.y));
  }

  /// Has those that are ready, of `count` agents from `first` on, ask to start one of their type's
  /// attacks, chosen by range, HP and weight. This is what the shared attack does for all.
  Result<void> attack_when_ready(uint32_t first, uint32_t count) {
    return Result<void>(ai_context_attack_when_ready(raw_, first, count));
  }

  /// If an agent is ready, has it ask to start its type's attack number `attack`, whatever the
  /// range. The warning starts in this tick if the attack budget allows. It returns whether it
  /// asked.
  Result<bool> start_attack(uint32_t index, uint32_t attack) {
    uint32_t out{};
    const AiResult code = ai_context_start_attack(raw_, index, attack, &out);
    return {code, out != 0};
  }

  /// Writes `results.size()` of the world's random numbers, from 0 up to but not including 1, to
  /// `results`. Any other generator would break replay and rollback.
  Result<void> random(Span<float> results) {
    return Result<void>(ai_context_random(raw_, results.data(), results.count()));
  }

  /// Writes three floats from 0 to 1 to the result: an agent's aggression, caution and agility.
  Result<Personality> personality(uint32_t index) const {
    Personality out{};
    const AiResult code = ai_context_personality(raw_, index, out.data());
    return {code, out};
  }

  /// The id of the type with this name. It searches the roster, so ask once per callback.
  Result<AiTypeId> find_type(const char *name) const {
    AiTypeId out{};
    const AiResult code = ai_context_type_find(raw_, name, &out);
    return {code, out};
  }

  /// Writes up to `results.size()` of the enemies that overlap a circle to `results`, and how many
  /// there are to the result's total. They are of any behavior, and the one that asks may be among
  /// them.
  Result<Matches<AiNeighbor>> query_circle(AiVec2 point, float radius,
        Span<AiNeighbor> results) const {
    uint32_t out{};
    const AiResult code = ai_context_query_circle(raw_, point.x, point.y, radius, results.data(),
        results.count(), &out);
    return {code, {results, out}};
  }

  /// Reads any living enemy, such as a neighbor.
  Result<AiAgent> get_agent(AiEnemyId id) const {
    AiAgent out{};
    const AiResult code = ai_context_agent_get(raw_, id, &out);
    return {code, out};
  }

  /// Whether no terrain would stop a shot between two points.
  Result<bool> in_sight(AiVec2 from, AiVec2 to) const {
    uint32_t out{};
    const AiResult code = ai_context_in_sight(raw_, from.x, from.y, to.x, to.y, &out);
    return {code, out != 0};
  }

  /// Queues all `spawns.size()` spawns, or none, for when this tick's callbacks are over. Positions
  /// are in pixels. Those that then find no room are counted in the frame's `dropped_spawns`.
  Result<void> spawn(Span<const AiSpawn> spawns) {
    return Result<void>(ai_context_spawn(raw_, spawns.data(), spawns.count()));
  }

  /// Queues damage to any enemy likewise. `credit` is echoed in the events.
  Result<void> damage(AiEnemyId id, float amount, uint64_t credit) {
    return Result<void>(ai_context_damage(raw_, id, amount, credit));
  }

  /// Queues the removal of any enemy likewise, with no XP and no death hook.
  Result<void> despawn(AiEnemyId id) {
    return Result<void>(ai_context_despawn(raw_, id));
  }

  // End of generated methods.

 private:
  AiContext *raw_;
  const AiBatch *batch_;
};

namespace detail {

template <class Class, class Member>
Class *owner(Member Class::*, void *user) {
  return static_cast<Class *>(user);
}

}  // namespace detail

/// A behavior with every default, to give callbacks and pass to `World::register_behavior`.
/// `user` is the object whose methods they are, and must outlive the world and its copies.
inline AiBehavior behavior(const char *name, void *user = nullptr) {
  AiBehavior table{};
  table.size = sizeof table;
  table.name = name;
  table.user = user;
  return table;
}

/// The `AiCallback` for a `void(Context)`: a function, or a method of the class of `user`.
/// An exception that leaves it ends the program, since none may unwind through the library.
template <auto Function>
// NOLINTNEXTLINE(bugprone-exception-escape): ending the program is the point.
void callback([[maybe_unused]] void *user, AiContext *context, const AiBatch *batch) noexcept {
  if constexpr (std::is_member_function_pointer_v<decltype(Function)>) {
    std::invoke(Function, detail::owner(Function, user), Context(context, batch));
  } else {
    Function(Context(context, batch));
  }
}

/// A fight: its enemies, their attacks and the level. Const methods may run on several threads at
/// once. One that was never created, or was moved from, answers `AI_ERROR_NULL`.
class World {
 public:
  World() = default;
  World(World &&other) noexcept : raw_(std::exchange(other.raw_, nullptr)) {}
  World &operator=(World &&other) noexcept {
    ai_world_destroy(std::exchange(raw_, std::exchange(other.raw_, nullptr)));
    return *this;
  }
  World(const World &) = delete;
  World &operator=(const World &) = delete;
  ~World() { ai_world_destroy(raw_); }

  /// An empty world with the built-in roster.
  static Result<World> create(const AiWorldConfig &config = default_config()) {
    if (ai_abi_version() < AI_ABI_VERSION)
      return Result<void>(AI_ERROR_VERSION, "the library is older than enemy_ai.h");
    World world;
    const AiResult code = ai_world_create(&config, &world.raw_);
    return {code, std::move(world)};
  }

  explicit operator bool() const { return raw_ != nullptr; }
  /// For calling the C API. The world still owns it.
  AiWorld *raw() { return raw_; }
  const AiWorld *raw() const { return raw_; }

  /// The last frame published; an empty one before the first.
  Result<Frame> frame() const {
    const AiFrame *out = nullptr;
    const AiResult code = ai_frame(raw_, &out);
    return {code, Frame(out)};
  }

  /// Spawns one enemy.
  Result<AiEnemyId> spawn(const AiSpawn &request) {
    AiEnemyId out = 0;
    const AiResult code = ai_spawn(raw_, &request, 1, &out);
    return {code, out};
  }

  /// Spawns one enemy of the type with this name, such as "charger".
  Result<AiEnemyId> spawn(const char *type, AiVec2 position) {
    AiSpawn request{};
    request.position = position;
    const AiResult code = ai_type_find(raw_, type, &request.type);
    if (code != AI_OK) return Result<void>(code);
    return spawn(request);
  }

  /// Adds a behavior, for the types of a later roster to name.
  Result<AiBehaviorId> register_behavior(const AiBehavior &table) {
    AiBehaviorId out = 0;
    const AiResult code = ai_behavior_register(raw_, &table, &out);
    return {code, out};
  }

  /// The parameters of a table such as "charger" or "rules". Their strings are valid until the
  /// roster next changes.
  Result<std::vector<AiParameter>> list_parameters(const char *table) const {
    std::vector<AiParameter> list;
    const AiResult code = detail::fill(list, [&](AiParameter *data, size_t size, size_t *needed) {
      uint32_t found = 0;
      const AiResult result =
          ai_parameter_list(raw_, table, data, static_cast<uint32_t>(size), &found);
      *needed = found;
      return result;
    });
    return {code, std::move(list)};
  }

  /// The present roster, as a file.
  Result<std::string> export_roster() const {
    std::string text;
    const AiResult code = detail::fill(text, [&](char *data, size_t size, size_t *needed) {
      return ai_roster_export(raw_, size ? data : nullptr, size, needed);
    });
    if (!text.empty()) text.pop_back();
    return {code, std::move(text)};
  }

  /// Replaces `bytes` with a snapshot. Keep the vector, and saving again seldom allocates.
  Result<void> save_snapshot(std::vector<uint8_t> &bytes) const {
    bytes.resize(bytes.capacity());
    return Result<void>(detail::fill(bytes, [&](uint8_t *data, size_t size, size_t *needed) {
      return ai_snapshot_save(raw_, data, size, needed);
    }));
  }

  /// `write_instances`, to a vector that grows to hold them all.
  Result<AiInstanceCounts> write_all_instances(const AiInstanceRequest &request,
                                               std::vector<float> &floats) const {
    Result<AiInstanceCounts> counts = write_instances(request, floats);
    if (!counts || counts->found == counts->written) return counts;
    floats.resize(size_t{counts->found} * counts->stride);
    return write_instances(request, floats);
  }

  /// Makes this world the same as another, for rollback.
  Result<void> copy_from(const World &source) {
    return Result<void>(ai_world_copy(raw_, source.raw_));
  }

  // Methods of AiWorld, generated by `cargo xtask bindings`.

  /// Reads the difficulty settings.
  Result<AiKnobs> get_knobs() const {
    AiKnobs out{};
    out.size = sizeof out;
    const AiResult code = ai_knobs_get(raw_, &out);
    return {code, out};
  }

  /// Changes the difficulty settings.
  Result<void> set_knobs(const AiKnobs &knobs) {
    return Result<void>(ai_knobs_set(raw_, &knobs));
  }

  /// Caps the enemies that can be in windup or attack against one ship: those of one behavior, or
  /// with a `behavior` of 0 all together. A `cap` of 0 is none. The others wait, longest waiter
  /// first.
  Result<void> set_attack_budget(AiBehaviorId behavior, uint32_t cap) {
    return Result<void>(ai_attack_budget_set(raw_, behavior, cap));
  }

  /// Reads such a cap.
  Result<uint32_t> get_attack_budget(AiBehaviorId behavior) const {
    uint32_t out{};
    const AiResult code = ai_attack_budget_get(raw_, behavior, &out);
    return {code, out};
  }

  /// Runs ticks until the world has caught up with `dt` more seconds, and publishes a frame blended
  /// to that time. With a `dt` of 0 it only publishes what calls have changed.
  Result<void> update(float dt, const AiShip &ship) {
    return Result<void>(ai_update(raw_, dt, &ship));
  }

  /// The same for 0 to 32 ships. A ship's index is its identity.
  Result<void> update_ships(float dt, Span<const AiShip> ships) {
    return Result<void>(ai_update_ships(raw_, dt, ships.data(), ships.count()));
  }

  /// Runs exactly one tick and publishes it with no blending, for lockstep.
  Result<void> step(Span<const AiShip> ships) {
    return Result<void>(ai_step(raw_, ships.data(), ships.count()));
  }

  /// Spawns all `spawns.size()` enemies, or none. `ids` is empty, or has room for `spawns.size()`
  /// ids.
  Result<void> spawn(Span<const AiSpawn> spawns, Span<AiEnemyId> ids = {}) {
    if (!ids.empty() && ids.size() < spawns.size())
      return detail::too_short("ids", ids.size(), spawns.size());
    return Result<void>(ai_spawn(raw_, spawns.data(), spawns.count(), ids.data()));
  }

  /// Reads one enemy as it is now. One that is gone gives `AI_ERROR_NOT_FOUND`.
  Result<AiEnemy> get_enemy(AiEnemyId id) const {
    AiEnemy out{};
    const AiResult code = ai_enemy_get(raw_, id, &out);
    return {code, out};
  }

  /// Writes three floats from 0 to 1 to the result: an enemy's aggression, caution and agility.
  Result<Personality> enemy_personality(AiEnemyId id) const {
    Personality out{};
    const AiResult code = ai_enemy_personality(raw_, id, out.data());
    return {code, out};
  }

  /// Takes `amount` of an enemy's HP. At 0 it dies at once. Like every action, this succeeds and
  /// does nothing if the enemy is gone or immune.
  Result<void> damage_enemy(AiEnemyId id, float amount) {
    return Result<void>(ai_enemy_damage(raw_, id, amount));
  }

  /// Stops an enemy for `seconds`, and breaks off its attack. The longer of two stuns wins.
  Result<void> stun_enemy(AiEnemyId id, float seconds) {
    return Result<void>(ai_enemy_stun(raw_, id, seconds));
  }

  /// Adds a velocity in units per second, which fades, on top of an enemy's own motion.
  Result<void> knockback_enemy(AiEnemyId id, AiVec2 velocity) {
    return Result<void>(ai_enemy_knockback(raw_, id, velocity.x, velocity.y));
  }

  /// Removes an enemy, with no XP.
  Result<void> despawn_enemy(AiEnemyId id) {
    return Result<void>(ai_enemy_despawn(raw_, id));
  }

  /// Writes up to `results.size()` of the enemies that overlap a circle to `results`, and how many
  /// there are to the result's total.
  Result<Matches<AiEnemyId>> query_circle(AiVec2 point, float radius,
        Span<AiEnemyId> results) const {
    uint32_t out{};
    const AiResult code = ai_query_circle(raw_, point.x, point.y, radius, results.data(),
        results.count(), &out);
    return {code, {results, out}};
  }

  /// Spawns `count` copies of `spawn` round its position, between two radii from it. Each is clear
  /// of terrain and, under navigation, has a way to a ship; one with no such place is left out.
  /// `ids` has room for `count` ids, or is empty.
  Result<uint32_t> spawn_ring(const AiSpawn &spawn, uint32_t count, float inner_radius,
        float outer_radius, Span<AiEnemyId> ids = {}) {
    if (!ids.empty() && ids.size() < count)
      return detail::too_short("ids", ids.size(), count);
    uint32_t out{};
    const AiResult code = ai_spawn_ring(raw_, &spawn, count, inner_radius, outer_radius, ids.data(),
        &out);
    return {code, out};
  }

  /// Adds a round obstacle.
  Result<AiTerrainId> add_terrain_circle(AiVec2 point, float radius) {
    AiTerrainId out{};
    const AiResult code = ai_terrain_add_circle(raw_, point.x, point.y, radius, &out);
    return {code, out};
  }

  /// Adds a filled polygon of either winding, which may be concave.
  Result<AiTerrainId> add_terrain_polygon(Span<const AiVec2> points) {
    AiTerrainId out{};
    const AiResult code = ai_terrain_add_polygon(raw_, points.data(), points.count(), &out);
    return {code, out};
  }

  /// Adds a filled box that reaches `half_width` and `half_height` from its centre, turned by
  /// `angle` radians.
  Result<AiTerrainId> add_terrain_box(AiVec2 point, float half_width, float half_height,
        float angle, AiTerrainFlags flags) {
    AiTerrainId out{};
    const AiResult code = ai_terrain_add_box(raw_, point.x, point.y, half_width, half_height, angle,
        flags, &out);
    return {code, out};
  }

  /// Adds a wall through `points` that reaches `radius` to each side, which may be 0.
  Result<AiTerrainId> add_terrain_polyline(Span<const AiVec2> points, float radius,
        AiTerrainFlags flags) {
    AiTerrainId out{};
    const AiResult code = ai_terrain_add_polyline(raw_, points.data(), points.count(), radius,
        flags, &out);
    return {code, out};
  }

  /// Adds a tile map as one piece. `solid` has a byte per tile, row by row; any but 0 is a wall.
  Result<AiTerrainId> add_terrain_tiles(const AiTileGrid &grid, Span<const uint8_t> solid) {
    if (solid.size() < uint64_t{grid.columns} * grid.rows)
      return detail::too_short("solid", solid.size(), uint64_t{grid.columns} * grid.rows);
    AiTerrainId out{};
    const AiResult code = ai_terrain_add_tiles(raw_, &grid, solid.data(), &out);
    return {code, out};
  }

  /// Removes a piece of terrain.
  Result<void> remove_terrain(AiTerrainId id) {
    return Result<void>(ai_terrain_remove(raw_, id));
  }

  /// Follows a shot from one point to another, as far as terrain lets it.
  Result<AiRayHit> raycast(AiVec2 from, AiVec2 to) const {
    AiRayHit out{};
    const AiResult code = ai_raycast(raw_, from.x, from.y, to.x, to.y, &out);
    return {code, out};
  }

  /// Adds a path for racers to fly.
  Result<AiLaneId> add_lane(Span<const AiVec2> points) {
    AiLaneId out{};
    const AiResult code = ai_lane_add(raw_, points.data(), points.count(), &out);
    return {code, out};
  }

  /// Removes a lane. Racers that are on it fly straight on.
  Result<void> remove_lane(AiLaneId id) {
    return Result<void>(ai_lane_remove(raw_, id));
  }

  /// Makes enemies within a grid go round terrain, where they have no clear line to a ship. It maps
  /// the present terrain at once; later changes are mapped a slice per tick.
  Result<void> enable_navigation(const AiNavigationGrid &grid) {
    return Result<void>(ai_navigation_enable(raw_, &grid));
  }

  /// Makes enemies head straight for ships again.
  Result<void> disable_navigation() {
    return Result<void>(ai_navigation_disable(raw_));
  }

  /// Makes a point the new (0, 0), by taking it from every position in the world. The host does the
  /// same to its ships, and gets the new positions in the next frame.
  Result<void> shift_origin(AiVec2 point) {
    return Result<void>(ai_shift_origin(raw_, point.x, point.y));
  }

  /// Stops enemies for `seconds`, and breaks off their attacks.
  Result<void> stun(Span<const AiEnemyId> ids, float seconds) {
    return Result<void>(ai_stun(raw_, ids.data(), ids.count(), seconds));
  }

  /// Leaves enemies the share `factor` of their speed for `seconds`. The strongest slow wins. It
  /// changes no timer, and no attack under way.
  Result<void> slow(Span<const AiEnemyId> ids, float factor, float seconds) {
    return Result<void>(ai_slow(raw_, ids.data(), ids.count(), factor, seconds));
  }

  /// Gives enemies back up to `amount` of their HP.
  Result<void> heal(Span<const AiEnemyId> ids, float amount) {
    return Result<void>(ai_heal(raw_, ids.data(), ids.count(), amount));
  }

  /// Puts each enemy at its one of `positions`, at rest, and breaks off its attack.
  Result<void> teleport(Span<const AiEnemyId> ids, Span<const AiVec2> positions) {
    if (positions.size() < ids.size())
      return detail::too_short("positions", positions.size(), ids.size());
    return Result<void>(ai_teleport(raw_, ids.data(), ids.count(), positions.data()));
  }

  /// Gives enemies the same new scales.
  Result<void> set_scales(Span<const AiEnemyId> ids, const AiScales &scales) {
    return Result<void>(ai_set_scales(raw_, ids.data(), ids.count(), &scales));
  }

  /// Makes enemies hunt the ship with this index while it can be hunted, or `AI_NEAREST_SHIP`
  /// again.
  Result<void> set_target(Span<const AiEnemyId> ids, uint32_t ship) {
    return Result<void>(ai_set_target(raw_, ids.data(), ids.count(), ship));
  }

  /// Wakes the packs that enemies rest in.
  Result<void> wake(Span<const AiEnemyId> ids) {
    return Result<void>(ai_wake(raw_, ids.data(), ids.count()));
  }

  /// Clears the tag bits of `clear` on enemies, and then sets those of `set`.
  Result<void> set_tags(Span<const AiEnemyId> ids, uint32_t clear, uint32_t set) {
    return Result<void>(ai_set_tags(raw_, ids.data(), ids.count(), clear, set));
  }

  /// With a `targetable` of false, queries, areas, projectiles and reflected bullets pass these
  /// enemies by; 1 undoes that.
  Result<void> set_targetable(Span<const AiEnemyId> ids, bool targetable) {
    return Result<void>(ai_set_targetable(raw_, ids.data(), ids.count(), targetable ? 1U : 0U));
  }

  /// Removes enemies, with no XP.
  Result<void> despawn(Span<const AiEnemyId> ids) {
    return Result<void>(ai_despawn(raw_, ids.data(), ids.count()));
  }

  /// Removes the enemies that are further than `distance` from every ship of the last tick that is
  /// not hidden, if there is such a ship. It returns how many.
  Result<uint32_t> despawn_beyond(float distance) {
    uint32_t out{};
    const AiResult code = ai_despawn_beyond(raw_, distance, &out);
    return {code, out};
  }

  /// Removes every enemy, bullet and shell. Terrain, lanes, roster, knobs and time stay.
  Result<void> clear() {
    return Result<void>(ai_clear(raw_));
  }

  /// Writes the `results.size()` soonest threats to a circle to `results`, and how many there are
  /// to the result's total. Touching bodies give no warning, and are not among them.
  Result<Matches<AiThreat>> query_threats(const AiThreatQuery &query,
        Span<AiThreat> results) const {
    uint32_t out{};
    const AiResult code = ai_query_threats(raw_, &query, results.data(), results.count(), &out);
    return {code, {results, out}};
  }

  /// Writes up to `results.size()` of the enemies that overlap a shape to `results`, nearest first,
  /// and how many there are to the result's total. `filter` may be left out.
  Result<Matches<AiFound>> query(const AiShape &shape, Span<AiFound> results,
        const AiFilter &filter = {}) const {
    uint32_t out{};
    const AiResult code = ai_query(raw_, &shape, &filter, results.data(), results.count(), &out);
    return {code, {results, out}};
  }

  /// The same, but only their ids, in a fixed order that is quicker than sorting.
  Result<Matches<AiEnemyId>> query_ids(const AiShape &shape, Span<AiEnemyId> results,
        const AiFilter &filter = {}) const {
    uint32_t out{};
    const AiResult code = ai_query_ids(raw_, &shape, &filter, results.data(), results.count(),
        &out);
    return {code, {results, out}};
  }

  /// Writes the `results.size()` enemies whose centres are nearest to a point to `results`, nearest
  /// first, and how many it wrote to the result's total. A `max_distance` of 0 is no limit.
  /// `filter` may be left out.
  Result<Matches<AiFound>> query_nearest(AiVec2 point, float max_distance, Span<AiFound> results,
        const AiFilter &filter = {}) const {
    uint32_t out{};
    const AiResult code = ai_query_nearest(raw_, point.x, point.y, max_distance, &filter,
        results.data(), results.count(), &out);
    return {code, {results, out}};
  }

  /// Hurts each enemy of a list by its own amount and knockback. `weapon` may be left out. Up to
  /// `results.size()` victims go to `results`, and how many there were to the result's total.
  Result<Matches<AiVictim>> damage(Span<const AiDamage> list, const AiWeapon &weapon = {},
        Span<AiVictim> results = {}) {
    uint32_t out{};
    const AiResult code = ai_damage(raw_, list.data(), list.count(), &weapon, results.data(),
        results.count(), &out);
    return {code, {results, out}};
  }

  /// Hurts every enemy that overlaps a shape. `filter` may be left out. Up to `results.size()`
  /// victims go to `results`, and how many there were to the result's total.
  Result<Matches<AiVictim>> damage_area(const AiShape &shape, const AiWeapon &weapon,
        const AiFilter &filter = {}, Span<AiVictim> results = {}) {
    uint32_t out{};
    const AiResult code = ai_damage_area(raw_, &shape, &filter, &weapon, results.data(),
        results.count(), &out);
    return {code, {results, out}};
  }

  /// Flies the host's shots in order. Each hurts the enemies that it meets, nearest first, until
  /// its pierce runs out or terrain stops it. `filter` and `weapon` may be left out. Up to
  /// `results.size()` victims go to `results`, and how many there were to the result's total.
  Result<Matches<AiVictim>> sweep_projectiles(Span<AiProjectile> projectiles,
        const AiFilter &filter = {}, const AiWeapon &weapon = {}, Span<AiVictim> results = {}) {
    uint32_t out{};
    const AiResult code = ai_sweep_projectiles(raw_, projectiles.data(), projectiles.count(),
        &filter, &weapon, results.data(), results.count(), &out);
    return {code, {results, out}};
  }

  /// Writes up to `results.size()` of the bullets that overlap a shape to `results`, and how many
  /// there are to the result's total.
  Result<Matches<AiBullet>> query_bullets(const AiShape &shape, Span<AiBullet> results) const {
    uint32_t out{};
    const AiResult code = ai_query_bullets(raw_, &shape, results.data(), results.count(), &out);
    return {code, {results, out}};
  }

  /// Removes the hostile bullets that overlap a shape. Up to `results.size()` of them go to
  /// `results` as they were, and how many to the result's total.
  Result<Matches<AiBullet>> clear_bullets(const AiShape &shape, Span<AiBullet> results = {}) {
    uint32_t out{};
    const AiResult code = ai_clear_bullets(raw_, &shape, results.data(), results.count(), &out);
    return {code, {results, out}};
  }

  /// Sends back the hostile bullets that overlap a shape, to hurt enemies. `reflection` may be left
  /// out. Up to `results.size()` of them go to `results` as they were, and how many to the result's
  /// total.
  Result<Matches<AiBullet>> reflect_bullets(const AiShape &shape,
        const AiReflection &reflection = {}, Span<AiBullet> results = {}) {
    uint32_t out{};
    const AiResult code = ai_reflect_bullets(raw_, &shape, &reflection, results.data(),
        results.count(), &out);
    return {code, {results, out}};
  }

  /// Writes the last frame's enemies, bullets or forecasts to `floats` as GPU instances, their ids
  /// to `ids`, and each type's run to `groups`. Each array takes as many as fit.
  Result<AiInstanceCounts> write_instances(const AiInstanceRequest &request, Span<float> floats,
        Span<uint64_t> ids = {}, Span<AiInstanceGroup> groups = {}) const {
    AiInstanceCounts out{};
    const AiResult code = ai_write_instances(raw_, &request, floats.data(), floats.count(),
        ids.data(), ids.count(), groups.data(), groups.count(), &out);
    return {code, out};
  }

  /// Sets the colors of `ids.size()` enemies' instances. `tints.size()` is `ids.size()`, or 1 to
  /// tint all alike.
  Result<void> set_tints(Span<const AiEnemyId> ids, Span<const AiTint> tints) {
    return Result<void>(ai_set_tints(raw_, ids.data(), ids.count(), tints.data(), tints.count()));
  }

  /// Writes up to `results.size()` of the debug lines that reach into `view` to `results`, and how
  /// many there are to the result's total. An all-zero `view` means everywhere.
  Result<Matches<AiDebugLine>> write_debug_lines(AiDebugLayers layers, Span<AiDebugLine> results,
        const AiViewRect &view = {}) const {
    uint32_t out{};
    const AiResult code = ai_write_debug_lines(raw_, layers, &view, results.data(), results.count(),
        &out);
    return {code, {results, out}};
  }

  /// The id of the type with this name, such as "charger" or "orb_rare".
  Result<AiTypeId> find_type(const char *name) const {
    AiTypeId out{};
    const AiResult code = ai_type_find(raw_, name, &out);
    return {code, out};
  }

  /// How many types there are. Their ids run from 1 to this.
  Result<uint32_t> type_count() const {
    uint32_t out{};
    const AiResult code = ai_type_count(raw_, &out);
    return {code, out};
  }

  /// A type's main facts. `ai_parameter_get` reads all its numbers.
  Result<AiTypeInfo> get_type_info(AiTypeId id) const {
    AiTypeInfo out{};
    const AiResult code = ai_type_get(raw_, id, &out);
    return {code, out};
  }

  /// One of a type's tags, such as "melee". It is valid until the world's roster next changes.
  Result<const char *> type_tag(AiTypeId id, uint32_t index) const {
    const char *out{};
    const AiResult code = ai_type_tag(raw_, id, index, &out);
    return {code, out};
  }

  /// Whether a type has this tag.
  Result<bool> type_has_tag(AiTypeId id, const char *tag) const {
    uint32_t out{};
    const AiResult code = ai_type_has_tag(raw_, id, tag, &out);
    return {code, out != 0};
  }

  /// The name of one of a type's attacks. It is valid until the world's roster next changes.
  Result<const char *> type_attack(AiTypeId id, uint32_t index) const {
    const char *out{};
    const AiResult code = ai_type_attack(raw_, id, index, &out);
    return {code, out};
  }

  /// The id of the behavior with this name or alias.
  Result<AiBehaviorId> find_behavior(const char *name) const {
    AiBehaviorId out{};
    const AiResult code = ai_behavior_find(raw_, name, &out);
    return {code, out};
  }

  /// The same, but any other name gives `orbit`, which is the shooter.
  Result<AiBehaviorId> resolve_behavior(const char *name) const {
    AiBehaviorId out{};
    const AiResult code = ai_behavior_resolve(raw_, name, &out);
    return {code, out};
  }

  /// How many behaviors there are. Their ids run from 1 to this.
  Result<uint32_t> behavior_count() const {
    uint32_t out{};
    const AiResult code = ai_behavior_count(raw_, &out);
    return {code, out};
  }

  /// A behavior's main facts.
  Result<AiBehaviorInfo> get_behavior_info(AiBehaviorId id) const {
    AiBehaviorInfo out{};
    const AiResult code = ai_behavior_get(raw_, id, &out);
    return {code, out};
  }

  /// Whether a behavior has all of these capabilities.
  Result<bool> behavior_can(AiBehaviorId id, AiCapabilities capabilities) const {
    uint32_t out{};
    const AiResult code = ai_behavior_can(raw_, id, capabilities, &out);
    return {code, out != 0};
  }

  /// Loads a roster file over the present roster. Type ids stay, living enemies take the new
  /// numbers, and attacks under way finish as they were announced.
  Result<void> load_roster(std::string_view text) {
    return Result<void>(ai_roster_load(raw_, text.data(), text.size()));
  }

  /// Makes a world the one of a snapshot, and publishes it with no hits or events. The world needs
  /// the same tick rate and units, room for it, and its registered behaviors.
  Result<void> load_snapshot(Span<const uint8_t> buffer) {
    return Result<void>(ai_snapshot_load(raw_, buffer.data(), buffer.size()));
  }

  /// A hash of all that affects later frames, but `user_data`. It is the same on every platform.
  Result<uint64_t> state_hash() const {
    uint64_t out{};
    const AiResult code = ai_state_hash(raw_, &out);
    return {code, out};
  }

  /// A parameter's value, by a path such as "charger.windup", "attacks.lunge.length",
  /// "tiers.rare.hp" or "rules.car_turn_rate". Lengths are pixels.
  Result<double> get_parameter(const char *path) const {
    double out{};
    const AiResult code = ai_parameter_get(raw_, path, &out);
    return {code, out};
  }

  /// Sets a parameter as a line in its roster table would, so types that extend it follow.
  Result<void> set_parameter(const char *path, double value) {
    return Result<void>(ai_parameter_set(raw_, path, value));
  }

  // End of generated methods.

 private:
  AiWorld *raw_ = nullptr;
};

}  // namespace enemy_ai

#endif  // ENEMY_AI_HPP
