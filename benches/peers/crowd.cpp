#include "crowd.hpp"

extern "C" {
void crowd_step(Crowd *crowd, const Vec *ship, const Vec *ship_velocity) {
  crowd->step(*ship, *ship_velocity);
}
void crowd_positions(Crowd *crowd, Vec *out) { crowd->positions(out); }
void crowd_destroy(Crowd *crowd) { delete crowd; }
}
