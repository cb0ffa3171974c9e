// The library's crowd rule as a game would write it for itself: an array of structs, a
// counting-sort grid, and each pair once. The bodies themselves are sorted, so they stay in cache.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "crowd.hpp"

namespace {

constexpr float kCell = 2 * kLargestRadius;
constexpr float kShipRadius = 12;
constexpr float kSpacing = 80;
constexpr float kPi = 3.14159265F;

struct Body {
  Vec position;
  float radius;
  Vec force;
  float pressed;
  Vec velocity;
  float speed, grip;
  uint32_t id, cell;
};

Vec at_most(Vec vector, float length) {
  const float squared = dot(vector, vector);
  return squared > length * length ? vector * (length / std::sqrt(squared)) : vector;
}

// A square of nodes round the origin, which the ship never leaves.
class Pressure {
 public:
  explicit Pressure(float body_area)
      : reach_(static_cast<int>(1.5F * std::sqrt(body_area / (0.75F * kPi)) / kSpacing) + 8),
        width_(2 * reach_),
        density_(static_cast<size_t>(width_) * width_),
        integral_(density_),
        last_integral_(density_),
        pressure_(density_),
        downhill_(density_.size()) {}

  void add(const Body &body) {
    Vec share;
    const int node = locate(body.position, share);
    if (node < 0) return;
    const float area = body.radius * body.radius * (kPi / (kSpacing * kSpacing));
    density_[node] += area * (1 - share.x) * (1 - share.y);
    density_[node + 1] += area * share.x * (1 - share.y);
    density_[node + width_] += area * (1 - share.x) * share.y;
    density_[node + width_ + 1] += area * share.x * share.y;
  }

  void solve() {
    integral_.swap(last_integral_);
    const float *last = last_integral_.data();
    each_inner_node([&](int node) {
      const float excess = density_[node] - 0.75F;
      const float mean =
          (last[node - 1] + last[node + 1] + last[node - width_] + last[node + width_]) / 4;
      integral_[node] = std::max(0.0F, last[node] + 0.15F * (mean - last[node]) + 50 * excess);
      pressure_[node] = std::max(0.0F, integral_[node] + 300 * excess);
    });
    each_inner_node([&](int node) {
      downhill_[node] = Vec{pressure_[node - 1] - pressure_[node + 1],
                            pressure_[node - width_] - pressure_[node + width_]} *
                        (0.5F / kSpacing);
    });
    std::fill(density_.begin(), density_.end(), 0.0F);
  }

  Vec downhill(Vec position) const {
    Vec share;
    const int node = locate(position, share);
    if (node < 0) return {};
    const auto row = [&](int left) {
      return downhill_[left] * (1 - share.x) + downhill_[left + 1] * share.x;
    };
    return row(node) * (1 - share.y) + row(node + width_) * share.y;
  }

 private:
  // The node before a position, or -1 outside.
  int locate(Vec position, Vec &share) const {
    const Vec scaled = position * (1 / kSpacing);
    const Vec whole = {std::floor(scaled.x), std::floor(scaled.y)};
    const int x = static_cast<int>(whole.x) + reach_, y = static_cast<int>(whole.y) + reach_;
    share = scaled - whole;
    return x < 0 || y < 0 || x >= width_ - 1 || y >= width_ - 1 ? -1 : y * width_ + x;
  }

  template <typename Visit>
  void each_inner_node(Visit visit) const {
    for (int row = width_; row < (width_ - 1) * width_; row += width_) {
      for (int node = row + 1; node < row + width_ - 1; node++) visit(node);
    }
  }

  int reach_, width_;
  std::vector<float> density_, integral_, last_integral_, pressure_;
  std::vector<Vec> downhill_;
};

class Plain final : public Crowd {
 public:
  Plain(const Walker *walkers, size_t count, float area) : sorted_(count), pressure_(area) {
    for (uint32_t id = 0; id < count; id++) {
      const Walker &walker = walkers[id];
      bodies_.push_back({walker.position, walker.radius, {}, 0, {}, walker.speed, 1, id, 0});
      include(walker.position, low_, high_);
    }
  }

  void step(Vec ship, Vec ship_velocity) override {
    sort();
    find_contacts();
    pressure_.solve();
    Vec low = ship, high = ship;
    for (Body &body : bodies_) {
      push(body);
      steer(body, ship);
      leave_ship(body, ship, ship_velocity);
      include(body.position, low, high);
    }
    low_ = low;
    high_ = high;
    tick_++;
  }

  void positions(Vec *out) override {
    for (const Body &body : bodies_) out[body.id] = body.position;
  }

 private:
  static void include(Vec position, Vec &low, Vec &high) {
    low = {std::min(low.x, position.x), std::min(low.y, position.y)};
    high = {std::max(high.x, position.x), std::max(high.y, position.y)};
  }

  void sort() {
    const auto cell = [](float distance) { return static_cast<uint32_t>(distance * (1 / kCell)); };
    columns_ = cell(high_.x - low_.x) + 3;
    starts_.assign(size_t{columns_} * (cell(high_.y - low_.y) + 2) + 1, 0);
    for (Body &body : bodies_) {
      body.cell = cell(body.position.y - low_.y) * columns_ + cell(body.position.x - low_.x) + 1;
      starts_[body.cell]++;
      pressure_.add(body);
    }
    uint32_t sum = 0;
    for (uint32_t &start : starts_) start = sum += start;
    for (const Body &body : bodies_) sorted_[--starts_[body.cell]] = body;
    bodies_.swap(sorted_);
  }

  void find_contacts() {
    Body *const bodies = bodies_.data();
    for (Body &body : bodies_) {
      const uint32_t below = body.cell + columns_;
      touch(body, &body + 1, bodies + starts_[body.cell + 2]);
      touch(body, bodies + starts_[below - 1], bodies + starts_[below + 2]);
    }
  }

  static void touch(Body &body, Body *first, const Body *end) {
    const Vec position = body.position;
    const float radius = body.radius;
    for (Body *other = first; other < end; other++) {
      const Vec apart = position - other->position;
      const float squared = dot(apart, apart), reach = radius + other->radius;
      if (squared >= reach * reach) continue;
      const float distance = std::sqrt(squared) + 1e-6F;
      const float share = std::min(reach - distance, 2 * distance) / distance;
      body.force = body.force + apart * (share / 2);
      other->force = other->force - apart * (share / 2);
      body.pressed += 2 * share;
      other->pressed += 2 * share;
    }
  }

  static void push(Body &body) {
    const Vec push = at_most(body.force * 0.35F, 4);
    body.position = body.position + push;
    body.velocity = body.velocity + push * (1 / kStep);
    // The small term keeps a pressed body's grip from decaying into slow subnormal numbers.
    body.grip += 0.5F * (std::max(1 - body.pressed, 1e-6F) - body.grip);
    body.force = {};
    body.pressed = 0;
  }

  void steer(Body &body, Vec ship) const {
    const Vec way = at_most(unit(ship - body.position) + pressure_.downhill(body.position), 1.25F);
    body.velocity =
        body.velocity + (way * body.speed - body.velocity) * (0.03F + 0.17F * body.grip);
    uint32_t hash = (body.id * 0x9E3779B1U) ^ (tick_ * 0x85EBCA6BU);
    hash = (hash ^ (hash >> 15)) * 0x2C1B3C6DU;
    const Vec noise = {static_cast<float>(hash & 0xFFFF) - 32768,
                       static_cast<float>(hash >> 16) - 32768};
    body.position = body.position + body.velocity * kStep + noise * (0.008F / 65536);
  }

  static void leave_ship(Body &body, Vec ship, Vec ship_velocity) {
    const Vec apart = body.position - ship;
    const float reach = body.radius + kShipRadius;
    if (dot(apart, apart) >= reach * reach) return;
    const Vec normal = unit(apart);
    body.position = ship + normal * reach;
    body.velocity =
        body.velocity - normal * std::min(dot(body.velocity - ship_velocity, normal), 0.0F);
  }

  std::vector<Body> bodies_, sorted_;
  std::vector<uint32_t> starts_;
  Pressure pressure_;
  Vec low_{}, high_{};
  uint32_t columns_ = 0, tick_ = 0;
};

}  // namespace

Crowd *plain_crowd(const Walker *walkers, size_t count) {
  float area = 0;
  for (size_t id = 0; id < count; id++) area += kPi * walkers[id].radius * walkers[id].radius;
  return new Plain(walkers, count, area);
}
