// What src/peers/native.rs needs of a peer written in C++.
#ifndef CROWD_HPP
#define CROWD_HPP

#include <cmath>
#include <cstddef>

constexpr float kStep = 1.0F / 60;
constexpr float kLargestRadius = 14;

struct Vec {
  float x, y;
};

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
inline float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline Vec unit(Vec a) { return a * (1 / std::sqrt(dot(a, a) + 1e-12F)); }

// In pixels and seconds, as is all that crosses this interface.
struct Walker {
  Vec position;
  float radius, speed;
};

class Crowd {
 public:
  virtual ~Crowd() = default;
  virtual void step(Vec ship, Vec ship_velocity) = 0;
  // In the order of the walkers.
  virtual void positions(Vec *out) = 0;
};

extern "C" {
Crowd *plain_crowd(const Walker *walkers, size_t count);
Crowd *detour_crowd(const Walker *walkers, size_t count);
Crowd *box2d_crowd(const Walker *walkers, size_t count);
}

#endif
