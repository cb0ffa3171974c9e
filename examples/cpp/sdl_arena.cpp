// A small game on SDL2. Move with WASD or the arrows, hold Space to shoot, and quit with Escape.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "enemy_ai.hpp"
#include "painter.hpp"

namespace {

constexpr int kWidth = 960, kHeight = 640;
constexpr AiVec2 kPillars[] = {{240, 200}, {720, 440}};
constexpr float kPillarRadius = 40;

class Game {
 public:
  Game() {
    ship_.position = {kWidth / 2.0F, kHeight / 2.0F};
    ship_.radius = 12;
    for (const AiVec2 pillar : kPillars) world_.add_terrain_circle(pillar, kPillarRadius).value();
  }

  void update(float dt, AiVec2 stick, bool trigger) {
    move_ship(dt, stick);
    if ((until_wave_ -= dt) <= 0) send_wave();
    if ((until_shot_ -= dt) <= 0 && trigger) shoot();
    fly_shots(dt);

    world_.update(dt, ship_).value();
    const enemy_ai::Frame frame = *world_.frame();
    for (const AiHit &hit : frame.hits()) {
      hp_ -= hit.damage;
      ship_.velocity = ship_.velocity * hit.velocity_scale + hit.knockback;
    }
    for (const AiEvent &event : frame.events()) kills_ += event.kind == AI_EVENT_DIED;
    if (hp_ > 0) return;
    world_.clear().value();
    hp_ = kFullHp;
    wave_ = kills_ = 0;
  }

  void draw(Painter &painter) const {
    for (const AiVec2 pillar : kPillars) painter.disc(pillar, kPillarRadius, {60, 66, 86, 255});
    painter.frame(*world_.frame());
    for (const AiProjectile &shot : shots_) painter.disc(shot.end, shot.radius, kGreen);
    painter.disc(ship_.position, ship_.radius, kGreen);
    painter.bar({20, 20}, {20 + 200 * hp_ / kFullHp, 20}, 5, 0, kGreen);
  }

  std::string status() const {
    return "enemy-ai: wave " + std::to_string(wave_) + ", " + std::to_string(kills_) + " kills";
  }

  AiVec2 position() const { return ship_.position; }

 private:
  static constexpr float kFullHp = 500;
  static constexpr SDL_Color kGreen = {130, 255, 130, 255};

  void move_ship(float dt, AiVec2 stick) {
    const AiVec2 wanted = stick.x != 0 || stick.y != 0 ? heading(angle_of(stick)) * 240 : stick;
    ship_.velocity = wanted + (ship_.velocity - wanted) * std::exp(-10 * dt);
    AiVec2 to = ship_.position + ship_.velocity * dt;
    for (const AiVec2 pillar : kPillars) {
      const float reach = kPillarRadius + ship_.radius;
      const AiVec2 out = to - pillar;
      if (std::hypot(out.x, out.y) < reach) to = pillar + heading(angle_of(out)) * reach;
    }
    ship_.position = {std::clamp<float>(to.x, 0, kWidth), std::clamp<float>(to.y, 0, kHeight)};
  }

  void send_wave() {
    const char *const elites[] = {"charger", "orb", "shooter", "mortar", "field", "gunner", "sniper"};
    AiSpawn spawn{};
    spawn.position = ship_.position;
    spawn.type = *world_.find_type("chaser");
    world_.spawn_ring(spawn, 6 + wave_, 400, 500).value();
    spawn.type = *world_.find_type(elites[wave_++ % std::size(elites)]);
    spawn.hp_scale = 15;  // So that they live to attack.
    world_.spawn_ring(spawn, 3, 300, 400).value();
    until_wave_ = 3;
  }

  void shoot() {
    AiFound nearest[1];
    for (const AiFound &target : *world_.query_nearest(ship_.position, 500, nearest)) {
      AiProjectile shot{};
      shot.end = ship_.position;
      shot.radius = 3;
      shot.damage = 25;
      shots_.push_back(shot);
      velocities_.push_back(heading(angle_of(target.position - ship_.position)) * 700);
      until_shot_ = 0.12F;
    }
  }

  // The game moves its shots, and the library finds what they hit on the way.
  void fly_shots(float dt) {
    for (size_t i = 0; i < shots_.size(); i++) {
      shots_[i].start = shots_[i].end;
      shots_[i].end = shots_[i].start + velocities_[i] * dt;
    }
    world_.sweep_projectiles(shots_).value();
    for (size_t i = shots_.size(); i-- > 0;) {
      const AiVec2 away = shots_[i].end - ship_.position;
      if (!(shots_[i].flags & AI_PROJECTILE_SPENT) && std::hypot(away.x, away.y) < kWidth) continue;
      shots_[i] = shots_.back();
      velocities_[i] = velocities_.back();
      shots_.pop_back();
      velocities_.pop_back();
    }
  }

  enemy_ai::World world_ = *enemy_ai::World::create();
  AiShip ship_{};
  std::vector<AiProjectile> shots_;
  std::vector<AiVec2> velocities_;
  float hp_ = kFullHp, until_wave_ = 0, until_shot_ = 0;
  uint32_t wave_ = 0, kills_ = 0;
};

bool is_held(SDL_Scancode key) { return SDL_GetKeyboardState(nullptr)[key] != 0; }

AiVec2 stick() {
  const auto held = [](SDL_Scancode a, SDL_Scancode b) {
    return is_held(a) || is_held(b) ? 1.0F : 0.0F;
  };
  return {held(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
          held(SDL_SCANCODE_S, SDL_SCANCODE_DOWN) - held(SDL_SCANCODE_W, SDL_SCANCODE_UP)};
}

bool wants_to_quit() {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (event.type == SDL_QUIT) return true;
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) return true;
  }
  return false;
}

}  // namespace

int main(int /*count*/, char * /*arguments*/[]) {
  SDL_Window *window = nullptr;
  SDL_Renderer *renderer = nullptr;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(kWidth, kHeight, 0, &window, &renderer) != 0) {
    std::fprintf(stderr, "%s\n", SDL_GetError());
    return 1;
  }
  Game game;
  Painter painter;
  for (Uint64 before = SDL_GetTicks64(); !wants_to_quit(); SDL_Delay(1)) {
    const Uint64 now = SDL_GetTicks64();
    const float dt = std::min(static_cast<float>(now - before) / 1000, 0.1F);
    before = now;
    game.update(dt, stick(), is_held(SDL_SCANCODE_SPACE));
    game.draw(painter);
    painter.present(renderer);
    SDL_SetWindowTitle(window, game.status().c_str());
  }
  std::printf("%s, at %.0f %.0f\n", game.status().c_str(), game.position().x, game.position().y);
  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
  return 0;
}
