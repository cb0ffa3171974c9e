// Draws a frame's arrays with SDL2's renderer.
#pragma once

#include <SDL.h>

#include <cmath>
#include <vector>

#include "enemy_ai.hpp"

inline AiVec2 operator+(AiVec2 a, AiVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline AiVec2 operator-(AiVec2 a, AiVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline AiVec2 operator*(AiVec2 a, float factor) { return {a.x * factor, a.y * factor}; }
inline AiVec2 heading(float angle) { return {std::cos(angle), std::sin(angle)}; }
inline float angle_of(AiVec2 vector) { return std::atan2(vector.y, vector.x); }

// Collects triangles, to draw them all in one call.
class Painter {
 public:
  void disc(AiVec2 centre, float radius, SDL_Color color) {
    arc(centre, 0, radius, 0, kHalfTurn, color);
  }

  // The points within `radius` of the rectangle along a line: the shape of most forecasts.
  void bar(AiVec2 start, AiVec2 end, float half_width, float radius, SDL_Color color) {
    const float angle = angle_of(end - start);
    const AiVec2 ahead = heading(angle) * radius, side = heading(angle + kHalfTurn / 2);
    const AiVec2 inner = side * half_width, outer = side * (half_width + radius);
    quad(start - outer, end - outer, end + outer, start + outer, color);
    if (radius == 0) return;
    quad(end - inner, end - inner + ahead, end + inner + ahead, end + inner, color);
    quad(start - inner, start - inner - ahead, start + inner - ahead, start + inner, color);
    float corner_angle = angle + kHalfTurn / 4;
    for (const AiVec2 corner : {end + inner, start + inner, start - inner, end - inner}) {
      arc(corner, 0, radius, corner_angle, kHalfTurn / 4, color);
      corner_angle += kHalfTurn / 2;
    }
  }

  void frame(const enemy_ai::Frame &frame) {
    for (const AiForecast &warning : frame.forecasts()) {
      forecast(warning, 1, {255, 70, 50, 50});
      forecast(warning, warning.flags & AI_FORECAST_ACTIVE ? 1 : warning.progress, {255, 70, 50, 80});
    }
    for (const AiEnemy &enemy : frame.enemies()) {
      const SDL_Color palette[] = {{90, 170, 255, 255}, {190, 130, 255, 255}, {90, 220, 190, 255},
                                   {255, 150, 200, 255}, {200, 200, 110, 255}};
      const bool flash = enemy.hurt_time < 0.08F || enemy.flags & AI_ENEMY_DANGEROUS;
      disc(enemy.position, enemy.radius,
           flash ? SDL_Color{255, 255, 255, 255} : palette[enemy.type % std::size(palette)]);
      bar(enemy.position, enemy.position + enemy.facing * enemy.radius, 1, 0, {16, 18, 28, 255});
    }
    for (const AiBullet &bullet : frame.bullets())
      disc(bullet.position, bullet.radius, {255, 210, 70, 255});
  }

  void present(SDL_Renderer *renderer) {
    SDL_SetRenderDrawColor(renderer, 16, 18, 28, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(renderer, nullptr, vertices_.data(), static_cast<int>(vertices_.size()),
                       nullptr, 0);
    SDL_RenderPresent(renderer);
    vertices_.clear();
  }

 private:
  static constexpr float kHalfTurn = 3.14159265F;

  // The first `share` of a forecast's shape.
  void forecast(const AiForecast &it, float share, SDL_Color color) {
    const AiVec2 length = it.end - it.start;
    if (it.kind == AI_FORECAST_CONE) {
      arc(it.start, 0, it.radius * share, angle_of(length), it.half_angle, color);
    } else if (it.kind == AI_FORECAST_RING) {
      const float reach = it.inner_radius + (it.radius - it.inner_radius) * share;
      arc(it.start, it.inner_radius, reach, 0, kHalfTurn, color);
    } else if (length.x == 0 && length.y == 0) {
      disc(it.start, it.radius * share, color);
    } else {
      bar(it.start, it.start + length * share, it.half_width, it.radius, color);
    }
  }

  void arc(AiVec2 centre, float inner, float outer, float angle, float spread, SDL_Color color) {
    const int steps = 2 + static_cast<int>(spread * std::sqrt(outer) * 1.5F);
    AiVec2 from = heading(angle - spread);
    for (int i = 1; i <= steps; i++) {
      const float share = static_cast<float>(i) / static_cast<float>(steps);
      const AiVec2 to = heading(angle + spread * (2 * share - 1));
      quad(centre + from * inner, centre + from * outer, centre + to * outer, centre + to * inner,
           color);
      from = to;
    }
  }

  void quad(AiVec2 a, AiVec2 b, AiVec2 c, AiVec2 d, SDL_Color color) {
    for (const AiVec2 point : {a, b, c, a, c, d})
      vertices_.push_back({{point.x, point.y}, color, {0, 0}});
  }

  std::vector<SDL_Vertex> vertices_;
};
