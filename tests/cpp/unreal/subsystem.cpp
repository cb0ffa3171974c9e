// Runs the Unreal subsystem's own logic on the real library, over stand_ins.hpp.
#include <cmath>

#include "../check.hpp"
#include "EnemyAiSubsystem.h"

namespace {

// So far out that a float could not tell centimetres apart.
const FVector Centre(4e9, -4e9, 500);

bool Near(const FVector &One, const FVector &Other) {
  return std::hypot(One.X - Other.X, One.Y - Other.Y, One.Z - Other.Z) < 0.01;
}

struct FGame {
  UEnemyAiSubsystem Enemies;
  AActor Player;
  int32 Chaser;

  FGame() {
    FSubsystemCollectionBase Collection;
    Enemies.Initialize(Collection);
    Player.Place = Centre + FVector(0, 0, 90);
    CHECK(Enemies.Restart(1, Centre, 2) && Enemies.AddShip(&Player, 24) == 0);
    Chaser = Enemies.FindType({u"chaser"});
  }

  uint64_t Ticks() { return Enemies.GetFight().frame()->tick(); }
};

void AChargerWarnsAndThenHits() {
  FGame Game;
  const int32 Charger = Game.Enemies.FindType({u"charger"});
  const int64 Id = Game.Enemies.Spawn(Charger, Centre + FVector(400, 0, 0));
  bool bWarned = false;
  std::vector<FEnemyAiHit> Hits;
  Game.Enemies.OnEnemyEvent.Listener = [&](const FEnemyAiEvent &Event) {
    if (Event.Kind == EEnemyAiEventKind::Spawned) CHECK(Near(Event.Location, Centre + FVector(400, 0, 0)));
    bWarned |= Event.Kind == EEnemyAiEventKind::Phase && Event.Phase == EEnemyAiPhase::Windup;
  };
  Game.Enemies.OnShipHit.Listener = [&](const FEnemyAiHit &Hit) { Hits.push_back(Hit); };
  for (int Frame = 0; Frame < 600 && Hits.empty(); Frame++) Game.Enemies.Tick(1.0F / 60);
  CHECK(bWarned && !Hits.empty() && Hits[0].Kind == EEnemyAiHitKind::Lunge);
  CHECK(Hits[0].Source == Id && Hits[0].Type == Charger && Hits[0].Ship == 0);
  CHECK(Hits[0].Damage == 50 && Hits[0].Knockback.X < 0 && Hits[0].Location.Z == Centre.Z);
}

void TimeIsScaledOrManual() {
  FGame Game;
  Game.Enemies.TimeScale = 0.5F;
  for (int Frame = 0; Frame < 60; Frame++) Game.Enemies.Tick(1.0F / 60);
  const uint64_t Ticks = Game.Ticks();
  CHECK(Ticks == 30 || Ticks == 31);
  Game.Enemies.bManual = true;
  Game.Enemies.Tick(0.1F);
  Game.Enemies.Step();
  CHECK(Game.Ticks() == Ticks + 1);
}

void ADelegateMayRestartButNotAdvance() {
  FGame Game;
  CHECK(Game.Enemies.SpawnRing(Game.Chaser, Centre, 5, 300, 400) == 5);
  int Calls = 0;
  Game.Enemies.OnEnemyEvent.Listener = [&](const FEnemyAiEvent &) {
    Calls++;
    CHECK(Game.Enemies.Restart(2, Centre));
    Game.Enemies.Step();
  };
  Game.Enemies.Step();
  CHECK(Calls == 1 && Game.Ticks() == 0);
}

void ADestroyedShipLeavesItsPlace() {
  FGame Game;
  AActor Others[AI_MAX_SHIPS];
  for (int32 Index = 1; Index < AI_MAX_SHIPS; Index++) CHECK(Game.Enemies.AddShip(&Others[Index]) == Index);
  CHECK(Game.Enemies.AddShip(&Others[0]) == INDEX_NONE);
  Others[7].bDestroyed = true;
  CHECK(Game.Enemies.AddShip(&Others[0]) == 7);
}

void WeaponsTerrainAndInstancesUseTheScene() {
  FGame Game;
  const FVector Place = Centre + FVector(301, -57, 0);
  const int64 Id = Game.Enemies.Spawn(Game.Chaser, Place);
  FVector Found = FVector::ZeroVector;
  CHECK(Game.Enemies.QueryNearest(Centre, 0, Found) == Id && Near(Found, Place));

  UInstancedStaticMeshComponent Mesh;
  Game.Enemies.Advance(0);
  CHECK(Game.Enemies.UpdateInstances(&Mesh, EEnemyAiInstanceSubject::Enemies, 0, 50));
  const float Radius = Game.Enemies.GetFight().get_enemy(Id)->radius;
  CHECK(Mesh.Instances.size() == 1 && Mesh.Custom[0].size() == 4);
  CHECK(Mesh.Custom[0][3] == static_cast<float>(Game.Chaser));
  CHECK(std::abs(std::hypot(Mesh.Instances[0].X.X, Mesh.Instances[0].X.Y) * 50 - 2 * Radius) < 0.01);
  CHECK(std::abs(Mesh.Instances[0].Translation.X - Place.X) < Radius);

  CHECK(Game.Enemies.DamageCircle(Place, 1, 1e6F) == 1);
  Game.Enemies.Advance(0);
  CHECK(Game.Enemies.UpdateInstances(&Mesh, EEnemyAiInstanceSubject::Enemies) && Mesh.Instances.empty());

  const auto Blocked = [&] { return Game.Enemies.GetFight().raycast({0, 0}, {600, -114})->blocked != 0; };
  CHECK(Game.Enemies.AddTerrainPolyline({{Place}}, 20, false, true) != 0 && !Blocked());
  const int64 Pillar = Game.Enemies.AddTerrainPolyline({{Place}}, 20);
  CHECK(Blocked() && Game.Enemies.RemoveTerrain(Pillar) && !Blocked());
}

void RefusalsAreLogged() {
  FGame Game;
  LinesLogged = 0;
  CHECK(Game.Enemies.FindType({u"chargr"}) == 0 && Game.Enemies.Spawn(0, Centre) == 0);
  CHECK(!Game.Enemies.LoadRoster({u"["}) && !Game.Enemies.Restart(0, Centre, -1));
  CHECK(Game.Enemies.SpawnRing(Game.Chaser, Centre, -1, 300, 400) == 0);
  Game.Enemies.Deinitialize();
  Game.Enemies.Tick(0.1F);
  CHECK(!Game.Enemies.DamageEnemy(1, 1) && LinesLogged == 6);
}

}  // namespace

int main() {
  AChargerWarnsAndThenHits();
  TimeIsScaledOrManual();
  ADelegateMayRestartButNotAdvance();
  ADestroyedShipLeavesItsPlace();
  WeaponsTerrainAndInstancesUseTheScene();
  RefusalsAreLogged();
  std::puts("the Unreal subsystem's logic passed");
}
