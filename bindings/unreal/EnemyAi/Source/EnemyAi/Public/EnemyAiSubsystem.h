#pragma once

#include "CoreMinimal.h"
#include "EnemyAiEnums.h"
#include "Subsystems/WorldSubsystem.h"

THIRD_PARTY_INCLUDES_START
#include "enemy_ai.hpp"
THIRD_PARTY_INCLUDES_END

#include "EnemyAiSubsystem.generated.h"

class AActor;
class UInstancedStaticMeshComponent;

/** A ship was hit. Apply this to it. */
USTRUCT(BlueprintType)
struct FEnemyAiHit {
  GENERATED_BODY()

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  int32 Ship = 0;

  /** The attacker, which may be dead by now. */
  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  int64 Source = 0;

  /** The attacker's, as FindType gives it. */
  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  int32 Type = 0;

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  EEnemyAiHitKind Kind = EEnemyAiHitKind::Contact;

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  FVector Location = FVector::ZeroVector;

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  float Damage = 0;

  /** Centimetres per second to add to its velocity. */
  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  FVector Knockback = FVector::ZeroVector;
};

/** Something to play a sound or an effect for. */
USTRUCT(BlueprintType)
struct FEnemyAiEvent {
  GENERATED_BODY()

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  EEnemyAiEventKind Kind = EEnemyAiEventKind::Spawned;

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  int64 Enemy = 0;

  /** As FindType gives it. */
  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  int32 Type = 0;

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  EEnemyAiPhase Phase = EEnemyAiPhase::Approach;

  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  FVector Location = FVector::ZeroVector;

  /** Where a shot is aimed. */
  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  FVector End = FVector::ZeroVector;

  /** XP, damage, a radius or seconds, as the kind says. */
  UPROPERTY(BlueprintReadOnly, Category = "Enemy AI")
  float Value = 0;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FEnemyAiHitSignature, const FEnemyAiHit &, Hit);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FEnemyAiEventSignature, const FEnemyAiEvent &, Event);

/** A game world's fight, on a level plane. A call that is refused logs why, and gives false or 0. */
UCLASS()
class ENEMYAI_API UEnemyAiSubsystem : public UTickableWorldSubsystem {
  GENERATED_BODY()

 public:
  UPROPERTY(BlueprintAssignable, Category = "Enemy AI")
  FEnemyAiHitSignature OnShipHit;

  UPROPERTY(BlueprintAssignable, Category = "Enemy AI")
  FEnemyAiEventSignature OnEnemyEvent;

  /** Factor on the time of each Tick. */
  UPROPERTY(BlueprintReadWrite, Category = "Enemy AI")
  float TimeScale = 1.0f;

  /** Time passes only when you call Advance or Step. */
  UPROPERTY(BlueprintReadWrite, Category = "Enemy AI")
  bool bManual = false;

  /**
   * Starts an empty fight on the plane through Centre, which should be near the action.
   * UnitsPerPixel is the centimetres in one of the roster's pixels.
   */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  bool Restart(int64 Seed, FVector Centre, float UnitsPerPixel = 1.0f);

  /** Loads the text of a roster file over the present roster. */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  bool LoadRoster(const FString &Text);

  /** Makes enemies hunt an actor, until it is destroyed. Returns the index that hits name, or -1. */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  int32 AddShip(AActor *Actor, float Radius = 12.0f);

  /** Lets time pass, and calls the delegates. */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  void Advance(float Seconds);

  /** Runs exactly one tick, for lockstep, and calls the delegates. */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  void Step();

  /** The id of a type such as "charger". */
  UFUNCTION(BlueprintPure, Category = "Enemy AI")
  int32 FindType(const FString &Name) const;

  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  int64 Spawn(int32 Type, FVector Location);

  /** Spawns between two radii from a point, clear of terrain. Returns how many found a place. */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  int32 SpawnRing(int32 Type, FVector Centre, int32 Count, float InnerRadius, float OuterRadius);

  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  bool DamageEnemy(int64 Enemy, float Damage);

  /** Hurts each enemy in a circle, and pushes it outward. Returns how many. */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  int32 DamageCircle(FVector Centre, float Radius, float Damage, float Knockback = 0.0f);

  /** The nearest enemy, or 0. A MaxDistance of 0 is no limit. */
  UFUNCTION(BlueprintPure, Category = "Enemy AI")
  int64 QueryNearest(FVector Centre, float MaxDistance, FVector &Location) const;

  /**
   * Adds a wall through points, or with one point a round obstacle. Returns its id. A low one stops
   * bodies, but not shots or sight.
   */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  int64 AddTerrainPolyline(const TArray<FVector> &Points, float Radius, bool bFilled = false,
                           bool bLow = false);

  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  bool RemoveTerrain(int64 Terrain);

  /**
   * Gives a component one instance for each enemy, bullet or forecast, with four floats of custom
   * data. Its mesh faces +X and is MeshWidth wide. A Type of 0 means all.
   */
  UFUNCTION(BlueprintCallable, Category = "Enemy AI")
  bool UpdateInstances(UInstancedStaticMeshComponent *Mesh, EEnemyAiInstanceSubject Subject,
                       int32 Type = 0, float MeshWidth = 100.0f);

  /** The whole API. Its positions are relative to the plane's centre: see ToPlane and ToScene. */
  enemy_ai::World &GetFight() { return Fight; }
  AiVec2 ToPlane(const FVector &Location) const;
  FVector ToScene(AiVec2 Point) const;

  void Initialize(FSubsystemCollectionBase &Collection) override;
  void Deinitialize() override;
  void Tick(float DeltaTime) override;
  TStatId GetStatId() const override;

 protected:
  bool DoesSupportWorldType(const EWorldType::Type WorldType) const override;

 private:
  bool ReadShips();
  void CallDelegates();

  enemy_ai::World Fight;
  FVector Origin = FVector::ZeroVector;
  TArray<TWeakObjectPtr<AActor>> ShipActors;
  std::vector<AiShip> Ships;
  bool bInDelegate = false;

  // Kept between frames for their storage.
  std::vector<AiHit> Hits;
  std::vector<AiEvent> Events;
  std::vector<float> Floats;
  TArray<FTransform> Transforms;
};
