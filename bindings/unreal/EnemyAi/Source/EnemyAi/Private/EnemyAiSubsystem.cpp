#include "EnemyAiSubsystem.h"

#include "Components/InstancedStaticMeshComponent.h"
#include "GameFramework/Actor.h"
#include "Stats/Stats.h"

DEFINE_LOG_CATEGORY_STATIC(LogEnemyAi, Log, All);

namespace {

bool Accepted(const enemy_ai::Result<void> &Result) {
  if (!Result) {
    UE_LOG(LogEnemyAi, Warning, TEXT("%s"), UTF8_TO_TCHAR(Result.message().c_str()));
  }
  return static_cast<bool>(Result);
}

template <class Number, class T>
Number OrZero(const enemy_ai::Result<T> &Result) {
  return Accepted(Result) ? static_cast<Number>(*Result) : 0;
}

AiVec2 Flatten(const FVector &Vector) {
  return {static_cast<float>(Vector.X), static_cast<float>(Vector.Y)};
}

AiSpawn SpawnOf(int32 Type, AiVec2 Position) {
  AiSpawn Request{};
  Request.type = static_cast<AiTypeId>(Type);
  Request.position = Position;
  return Request;
}

}  // namespace

// The origin is taken off while the numbers are still doubles.
AiVec2 UEnemyAiSubsystem::ToPlane(const FVector &Location) const {
  return Flatten(Location - Origin);
}

FVector UEnemyAiSubsystem::ToScene(AiVec2 Point) const {
  return Origin + FVector(Point.x, Point.y, 0.0);
}

bool UEnemyAiSubsystem::DoesSupportWorldType(const EWorldType::Type WorldType) const {
  return WorldType == EWorldType::Game || WorldType == EWorldType::PIE;
}

void UEnemyAiSubsystem::Initialize(FSubsystemCollectionBase &Collection) {
  Super::Initialize(Collection);
  Restart(0, FVector::ZeroVector);
}

void UEnemyAiSubsystem::Deinitialize() {
  Fight = enemy_ai::World();
  Super::Deinitialize();
}

void UEnemyAiSubsystem::Tick(float DeltaTime) {
  Super::Tick(DeltaTime);
  if (!bManual && Fight) Advance(DeltaTime * TimeScale);
}

TStatId UEnemyAiSubsystem::GetStatId() const {
  RETURN_QUICK_DECLARE_CYCLE_STAT(UEnemyAiSubsystem, STATGROUP_Tickables);
}

bool UEnemyAiSubsystem::Restart(int64 Seed, FVector Centre, float UnitsPerPixel) {
  AiWorldConfig Config = enemy_ai::default_config();
  Config.seed = static_cast<uint64_t>(Seed);
  Config.units_per_pixel = UnitsPerPixel;
  enemy_ai::Result<enemy_ai::World> Made = enemy_ai::World::create(Config);
  if (!Accepted(Made)) return false;
  Fight = *std::move(Made);
  Origin = Centre;
  Hits.clear();
  Events.clear();
  return true;
}

bool UEnemyAiSubsystem::LoadRoster(const FString &Text) {
  return Accepted(Fight.load_roster(TCHAR_TO_UTF8(*Text)));
}

int32 UEnemyAiSubsystem::AddShip(AActor *Actor, float Radius) {
  // A destroyed actor's place is free again.
  int32 Index = 0;
  while (Index < ShipActors.Num() && ShipActors[Index].Get()) Index++;
  if (!Actor || !(Radius >= 0) || Index == AI_MAX_SHIPS) {
    UE_LOG(LogEnemyAi, Warning, TEXT("AddShip takes up to %d actors, with a radius of 0 or more"),
           AI_MAX_SHIPS);
    return INDEX_NONE;
  }
  if (Index == ShipActors.Num()) {
    ShipActors.AddDefaulted();
    Ships.emplace_back();
  }
  ShipActors[Index] = Actor;
  Ships[Index].radius = Radius;
  return Index;
}

void UEnemyAiSubsystem::Advance(float Seconds) {
  if (ReadShips() && Accepted(Fight.update_ships(Seconds, Ships))) CallDelegates();
}

void UEnemyAiSubsystem::Step() {
  if (ReadShips() && Accepted(Fight.step(Ships))) CallDelegates();
}

bool UEnemyAiSubsystem::ReadShips() {
  if (bInDelegate) {
    UE_LOG(LogEnemyAi, Warning, TEXT("Advance and Step cannot be called from their own delegates"));
    return false;
  }
  for (int32 Index = 0; Index < ShipActors.Num(); Index++) {
    const AActor *Actor = ShipActors[Index].Get();
    Ships[Index].flags = Actor ? 0 : AI_SHIP_HIDDEN;
    if (!Actor) continue;
    Ships[Index].position = ToPlane(Actor->GetActorLocation());
    Ships[Index].velocity = Flatten(Actor->GetVelocity());
  }
  return true;
}

void UEnemyAiSubsystem::CallDelegates() {
  const TGuardValue<bool> InDelegate(bInDelegate, true);
  // Copies, since a delegate may end the frame. One that restarts the fight empties them.
  const enemy_ai::Frame Frame = *Fight.frame();
  Hits.assign(Frame.hits().begin(), Frame.hits().end());
  Events.assign(Frame.events().begin(), Frame.events().end());
  for (size_t Index = 0; OnShipHit.IsBound() && Index < Hits.size(); Index++) {
    const AiHit &From = Hits[Index];
    FEnemyAiHit Hit;
    Hit.Ship = static_cast<int32>(From.ship);
    Hit.Source = static_cast<int64>(From.source);
    Hit.Type = static_cast<int32>(From.type);
    Hit.Kind = static_cast<EEnemyAiHitKind>(From.kind);
    Hit.Location = ToScene(From.position);
    Hit.Damage = From.damage;
    Hit.Knockback = FVector(From.knockback.x, From.knockback.y, 0.0);
    OnShipHit.Broadcast(Hit);
  }
  for (size_t Index = 0; OnEnemyEvent.IsBound() && Index < Events.size(); Index++) {
    const AiEvent &From = Events[Index];
    FEnemyAiEvent Event;
    Event.Kind = static_cast<EEnemyAiEventKind>(From.kind);
    Event.Enemy = static_cast<int64>(From.enemy);
    Event.Type = static_cast<int32>(From.type);
    Event.Phase = static_cast<EEnemyAiPhase>(From.phase);
    Event.Location = ToScene(From.position);
    Event.End = ToScene(From.end);
    Event.Value = From.value;
    OnEnemyEvent.Broadcast(Event);
  }
}

int32 UEnemyAiSubsystem::FindType(const FString &Name) const {
  return OrZero<int32>(Fight.find_type(TCHAR_TO_UTF8(*Name)));
}

int64 UEnemyAiSubsystem::Spawn(int32 Type, FVector Location) {
  return OrZero<int64>(Fight.spawn(SpawnOf(Type, ToPlane(Location))));
}

int32 UEnemyAiSubsystem::SpawnRing(int32 Type, FVector Centre, int32 Count, float InnerRadius,
                                   float OuterRadius) {
  if (Count < 0) {
    UE_LOG(LogEnemyAi, Warning, TEXT("Count is %d; it must not be negative"), Count);
    return 0;
  }
  const AiSpawn Request = SpawnOf(Type, ToPlane(Centre));
  const auto Wanted = static_cast<uint32_t>(Count);
  return OrZero<int32>(Fight.spawn_ring(Request, Wanted, InnerRadius, OuterRadius));
}

bool UEnemyAiSubsystem::DamageEnemy(int64 Enemy, float Damage) {
  return Accepted(Fight.damage_enemy(static_cast<AiEnemyId>(Enemy), Damage));
}

int32 UEnemyAiSubsystem::DamageCircle(FVector Centre, float Radius, float Damage, float Knockback) {
  AiShape Circle{};
  Circle.start = ToPlane(Centre);
  Circle.radius = Radius;
  AiWeapon Weapon{};
  Weapon.damage = Damage;
  Weapon.knockback = Knockback;
  const auto Victims = Fight.damage_area(Circle, Weapon);
  return Accepted(Victims) ? static_cast<int32>(Victims->total()) : 0;
}

int64 UEnemyAiSubsystem::QueryNearest(FVector Centre, float MaxDistance, FVector &Location) const {
  AiFound Found[1] = {};
  Accepted(Fight.query_nearest(ToPlane(Centre), MaxDistance, Found));
  Location = Found[0].id ? ToScene(Found[0].position) : Centre;
  return static_cast<int64>(Found[0].id);
}

int64 UEnemyAiSubsystem::AddTerrainPolyline(const TArray<FVector> &Points, float Radius,
                                            bool bFilled, bool bLow) {
  std::vector<AiVec2> Flat;
  Flat.reserve(Points.Num());
  for (const FVector &Point : Points) Flat.push_back(ToPlane(Point));
  const AiTerrainFlags Kind = (bFilled ? AI_TERRAIN_FILLED : 0) | (bLow ? AI_TERRAIN_LOW : 0);
  return OrZero<int64>(Fight.add_terrain_polyline(Flat, Radius, Kind));
}

bool UEnemyAiSubsystem::RemoveTerrain(int64 Terrain) {
  return Accepted(Fight.remove_terrain(static_cast<AiTerrainId>(Terrain)));
}

bool UEnemyAiSubsystem::UpdateInstances(UInstancedStaticMeshComponent *Mesh,
                                        EEnemyAiInstanceSubject Subject, int32 Type,
                                        float MeshWidth) {
  if (!Mesh || !(MeshWidth > 0)) {
    UE_LOG(LogEnemyAi, Warning, TEXT("UpdateInstances needs a component, and a width above 0"));
    return false;
  }
  AiInstanceRequest Request{};
  Request.subject = static_cast<AiInstanceSubject>(Subject);
  Request.layout = AI_LAYOUT_MATRIX_XY;
  Request.flags = AI_INSTANCE_CUSTOM;
  Request.type = static_cast<AiTypeId>(Type);
  const auto Counts = Fight.write_all_instances(Request, Floats);
  if (!Accepted(Counts)) return false;

  const auto Count = static_cast<int32>(Counts->written);
  const auto Instance = [&](int32 Index) { return &Floats[size_t{Counts->stride} * Index]; };
  Transforms.Reset(Count);
  for (int32 Index = 0; Index < Count; Index++) {
    const auto Axis = [Row = Instance(Index)](int32 At) {
      return FVector(Row[At], Row[At + 1], Row[At + 2]);
    };
    Transforms.Emplace(Axis(0) / MeshWidth, Axis(4) / MeshWidth, Axis(8) / MeshWidth,
                       Origin + Axis(12));
  }

  if (Mesh->NumCustomDataFloats != 4) Mesh->SetNumCustomDataFloats(4);
  if (Mesh->GetInstanceCount() != Count) {
    Mesh->ClearInstances();
    Mesh->AddInstances(Transforms, /*bShouldReturnIndices=*/false, /*bWorldSpace=*/true);
  } else if (Count > 0) {
    Mesh->BatchUpdateInstancesTransforms(0, Transforms, /*bWorldSpace=*/true);
  }
  for (int32 Index = 0; Index < Count; Index++) {
    Mesh->SetCustomData(Index, TArrayView<const float>(Instance(Index) + 16, 4));
  }
  Mesh->MarkRenderStateDirty();
  return true;
}
