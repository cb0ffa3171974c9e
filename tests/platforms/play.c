// play MODE FLUSH FOLDER
//
// Prints the SIMD level, then each scene and its hash. MODE `whole` plays all, saving in FOLDER
// on the way; `resume` plays only what follows the snapshot there. FLUSH is `flush` to treat
// subnormal floats as zero, as some engines' threads do, or `exact`.
#include <float.h>
#include <inttypes.h>

#include "scenes.h"

enum { TICKS = 3600, SNAPSHOT_TICK = 3300, MOST_SHIPS = 3 };

// A bit for each kind of hit that has landed.
static uint32_t hit_kinds;

static void flush_subnormals(void) {
#if defined(__x86_64__)
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#elif defined(__aarch64__)
  __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)1 << 24));
#endif
  volatile float least = FLT_MIN;
  CHECK(least / 2 == 0);
}

// The widest of the library's instruction sets that this processor has.
static const char *simd_level(void) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512vbmi2")) return "avx512";
  if (__builtin_cpu_supports("avx2")) return "avx2";
  return __builtin_cpu_supports("sse4.2") ? "sse4.2" : "sse2";
#else
  return "native";
#endif
}

// Goes from -reach to reach and back, by 1 for each step.
static int zigzag(uint32_t step, int reach) {
  return abs((int)step % (4 * reach) - 2 * reach) - reach;
}

// Ships roam for four seconds, and rest for four so that slow attacks land.
static AiShip ship_of(const Scene *scene, const Fight *fight, uint32_t index) {
  const uint32_t spell = 4 * scene->host_rate, within = fight->number % (2 * spell);
  const uint32_t moved = fight->number / (2 * spell) * spell + (within < spell ? within : spell);
  const uint32_t step = moved + 170 * index, next = step + (within < spell);
  const int x = zigzag(step, 190), y = zigzag(step, 70), rate = (int)scene->host_rate;
  const int dx = zigzag(next, 190) - x, dy = zigzag(next, 70) - y;
  return (AiShip){.position = point(fight, x, y),
                  .velocity = point(fight, dx * rate, dy * rate),
                  .radius = pixels(fight, 12)};
}

static void absorb_instances(Fight *fight, AiInstanceSubject subject) {
  static float floats[4096];
  const AiInstanceRequest request = {.subject = subject,
                                     .flags = AI_INSTANCE_CUSTOM | AI_INSTANCE_Y_SORT};
  AiInstanceCounts counts;
  OK(ai_write_instances(fight->world, &request, floats, LENGTH(floats), NULL, 0, NULL, 0, &counts));
  absorb(fight, floats, counts.written, counts.stride * sizeof *floats);
}

static void absorb_frame(Fight *fight, const AiFrame *frame) {
  absorb(fight, frame->enemies, frame->enemy_count, sizeof *frame->enemies);
  absorb(fight, frame->forecasts, frame->forecast_count, sizeof *frame->forecasts);
  absorb(fight, frame->bullets, frame->bullet_count, sizeof *frame->bullets);
  absorb(fight, frame->hits, frame->hit_count, sizeof *frame->hits);
  absorb(fight, frame->events, frame->event_count, sizeof *frame->events);
  for (uint32_t i = 0; i < frame->hit_count; i++) hit_kinds |= 1U << frame->hits[i].kind;
  if (fight->number % 100 != 99) return;
  absorb_instances(fight, fight->number / 100 % (AI_DRAW_FORECASTS + 1));
  const uint64_t state = hash_of(fight->world);
  absorb(fight, &state, 1, sizeof state);
}

static uint32_t frame_at(const Scene *scene, uint32_t tick) {
  return tick * scene->host_rate / scene->tick_rate;
}

static void play_until(const Scene *scene, Fight *fight, uint32_t tick) {
  for (; fight->number < frame_at(scene, tick); fight->number++) {
    AiShip ships[MOST_SHIPS];
    for (uint32_t i = 0; i < scene->ship_count; i++) ships[i] = ship_of(scene, fight, i);
    if (scene->host_rate == scene->tick_rate) {
      OK(ai_step(fight->world, ships, scene->ship_count));
    } else {
      OK(ai_update_ships(fight->world, 1 / (float)scene->host_rate, ships, scene->ship_count));
    }
    absorb_frame(fight, frame_of(fight->world));
    scene->act(fight, frame_of(fight->world), ships);
  }
}

static FILE *open_file(const char *folder, const Scene *scene, const char *kind, const char *mode) {
  char path[1024];
  CHECK(snprintf(path, sizeof path, "%s/%s.%s", folder, scene->name, kind) < (int)sizeof path);
  FILE *file = fopen(path, mode);
  CHECK(file != NULL);
  return file;
}

static unsigned char snapshot[1 << 20];

static void save(const Scene *scene, const Fight *fight, const char *folder) {
  size_t length = 0;
  OK(ai_snapshot_save(fight->world, snapshot, sizeof snapshot, &length));
  FILE *file = open_file(folder, scene, "snapshot", "wb");
  CHECK(fwrite(snapshot, length, 1, file) == 1 && fclose(file) == 0);
  file = open_file(folder, scene, "hash", "wb");
  CHECK(fwrite(&fight->hash, sizeof fight->hash, 1, file) == 1 && fclose(file) == 0);
}

static void load(const Scene *scene, Fight *fight, const char *folder) {
  FILE *file = open_file(folder, scene, "snapshot", "rb");
  OK(ai_snapshot_load(fight->world, snapshot, fread(snapshot, 1, sizeof snapshot, file)));
  CHECK(fclose(file) == 0);
  file = open_file(folder, scene, "hash", "rb");
  CHECK(fread(&fight->hash, sizeof fight->hash, 1, file) == 1 && fclose(file) == 0);
  fight->number = frame_at(scene, SNAPSHOT_TICK);
}

static uint64_t play(const Scene *scene, int whole, const char *folder) {
  AiWorldConfig config = default_config();
  config.tick_rate = scene->tick_rate;
  config.units_per_pixel = scene->units_per_pixel;
  Fight fight = {.units_per_pixel = scene->units_per_pixel};
  OK(ai_world_create(&config, &fight.world));
  if (whole) {
    scene->set_up(&fight);
    play_until(scene, &fight, SNAPSHOT_TICK);
    save(scene, &fight, folder);
  } else {
    load(scene, &fight, folder);
  }
  play_until(scene, &fight, TICKS);
  CHECK(frame_of(fight.world)->tick >= TICKS);
  ai_world_destroy(fight.world);
  return fight.hash;
}

int main(int count, char **arguments) {
  CHECK(count == 4);
  const int whole = strcmp(arguments[1], "whole") == 0;
  if (strcmp(arguments[2], "flush") == 0) flush_subnormals();
  printf("%s\n", simd_level());
  for (int i = 0; i < SCENE_COUNT; i++)
    printf("%s %016" PRIx64 "\n", SCENES[i].name, play(&SCENES[i], whole, arguments[3]));
  CHECK(!whole || hit_kinds == (2U << AI_HIT_BEAM) - 1);
  return 0;
}
