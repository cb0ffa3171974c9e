// Box2D 3: frictionless circles that cannot turn, with a velocity set each step, the four substeps
// that its manual advises, and no sleep, continuous collision or contact events.
#include <box2d/box2d.h>

#include <vector>

#include "crowd.hpp"

namespace {

// It is tuned for bodies of 0.1 to 10 metres.
constexpr float kPixelsPerMetre = 32;
constexpr float kMetres = 1 / kPixelsPerMetre;
constexpr int kSubsteps = 4;

class Box2d final : public Crowd {
 public:
  Box2d(const Walker *walkers, size_t count) : bodies_(count) {
    b2WorldDef world = b2DefaultWorldDef();
    world.gravity = b2Vec2_zero;
    world.enableSleep = world.enableContinuous = false;
    world_ = b2CreateWorld(&world);
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = b2_dynamicBody;
    definition.motionLocks.angularZ = true;
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = 0;
    for (size_t index = 0; index < count; index++) {
      const Walker &walker = walkers[index];
      definition.position = {walker.position.x * kMetres, walker.position.y * kMetres};
      definition.userData = &bodies_[index];
      bodies_[index] = {b2CreateBody(world_, &definition), walker.position, walker.speed * kMetres};
      const b2Circle circle = {b2Vec2_zero, walker.radius * kMetres};
      b2CreateCircleShape(bodies_[index].id, &shape, &circle);
    }
  }
  ~Box2d() override { b2DestroyWorld(world_); }

  void step(Vec ship, Vec /*ship_velocity*/) override {
    for (const Body &body : bodies_) {
      const Vec wanted = unit(ship - body.position) * body.speed;
      b2Body_SetLinearVelocity(body.id, {wanted.x, wanted.y});
    }
    b2World_Step(world_, kStep, kSubsteps);
    const b2BodyEvents events = b2World_GetBodyEvents(world_);
    for (int index = 0; index < events.moveCount; index++) {
      const b2BodyMoveEvent &move = events.moveEvents[index];
      static_cast<Body *>(move.userData)->position =
          Vec{move.transform.p.x, move.transform.p.y} * kPixelsPerMetre;
    }
  }

  void positions(Vec *out) override {
    for (const Body &body : bodies_) *out++ = body.position;
  }

 private:
  struct Body {
    b2BodyId id;
    Vec position;
    float speed;
  };

  b2WorldId world_;
  std::vector<Body> bodies_;
};

}  // namespace

Crowd *box2d_crowd(const Walker *walkers, size_t count) { return new Box2d(walkers, count); }
