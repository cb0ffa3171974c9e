// DetourCrowd at its cheapest: one polygon, velocities in place of paths, separation without
// obstacle avoidance, and the shortest query range that still sees every contact.
#include <DetourCrowd.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>

#include <cstdio>
#include <cstdlib>

#include "crowd.hpp"

namespace {

// Its constants suit bodies of about half a metre.
constexpr float kPixelsPerMetre = 16;
constexpr float kMetres = 1 / kPixelsPerMetre;

void require(bool succeeded, const char *what) {
  if (succeeded) return;
  std::fprintf(stderr, "DetourCrowd could not %s\n", what);
  std::abort();
}

void make_ground(dtNavMesh &mesh) {
  constexpr unsigned short kSide = 1000, kWall = 0xFFFF, kWalkable = 1;
  const unsigned short corners[] = {0, 0, 0, 0, 0, kSide, kSide, 0, kSide, kSide, 0, 0};
  const unsigned short polygon[] = {0, 1, 2, 3, kWall, kWall, kWall, kWall};
  const unsigned char area = 0;
  dtNavMeshCreateParams ground{};
  ground.verts = corners;
  ground.vertCount = ground.nvp = 4;
  ground.polys = polygon;
  ground.polyFlags = &kWalkable;
  ground.polyAreas = &area;
  ground.polyCount = 1;
  ground.bmin[0] = ground.bmin[2] = -0.5F * kSide;
  ground.bmax[0] = ground.bmax[2] = 0.5F * kSide;
  ground.bmax[1] = ground.cs = ground.ch = ground.walkableHeight = ground.walkableClimb = 1;
  unsigned char *data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&ground, &data, &size) &&
              dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)),
          "make the ground");
}

class Detour final : public Crowd {
 public:
  Detour(const Walker *walkers, int count) {
    make_ground(mesh_);
    require(crowd_.init(count, kLargestRadius * kMetres, &mesh_), "make the crowd");
    for (const Walker *walker = walkers; walker < walkers + count; walker++) {
      dtCrowdAgentParams agent{};
      agent.radius = walker->radius * kMetres;
      agent.height = 1;
      agent.maxSpeed = walker->speed * kMetres;
      agent.maxAcceleration = 12 * agent.maxSpeed;
      agent.collisionQueryRange = (walker->radius + kLargestRadius) * kMetres;
      agent.separationWeight = 2;
      agent.updateFlags = DT_CROWD_SEPARATION;
      const float position[] = {walker->position.x * kMetres, 0, walker->position.y * kMetres};
      const int index = crowd_.addAgent(position, &agent);
      require(index >= 0 && crowd_.getAgent(index)->state == DT_CROWDAGENT_STATE_WALKING,
              "place an agent");
    }
  }

  void step(Vec ship, Vec /*ship_velocity*/) override {
    for (int index = 0; index < crowd_.getAgentCount(); index++) {
      const dtCrowdAgent &agent = *crowd_.getAgent(index);
      const Vec wanted = unit(ship - position_of(agent)) * agent.params.maxSpeed;
      const float velocity[] = {wanted.x, 0, wanted.y};
      crowd_.requestMoveVelocity(index, velocity);
    }
    crowd_.update(kStep, nullptr);
  }

  void positions(Vec *out) override {
    for (int index = 0; index < crowd_.getAgentCount(); index++) {
      out[index] = position_of(*crowd_.getAgent(index));
    }
  }

 private:
  static Vec position_of(const dtCrowdAgent &agent) {
    return Vec{agent.npos[0], agent.npos[2]} * kPixelsPerMetre;
  }

  dtNavMesh mesh_;
  dtCrowd crowd_;
};

}  // namespace

Crowd *detour_crowd(const Walker *walkers, size_t count) {
  return new Detour(walkers, static_cast<int>(count));
}
