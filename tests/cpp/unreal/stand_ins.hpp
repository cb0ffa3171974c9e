// The parts of Unreal that the plugin calls, with nothing behind them. They catch typos and no more.
#pragma once

#include <cstdint>

using uint8 = uint8_t;
using int32 = int32_t;
using int64 = int64_t;
using TCHAR = char16_t;

#define PLATFORM_WINDOWS 1
#define ENEMYAI_API
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY() using Super = UTickableWorldSubsystem;
#define TEXT(text) u##text
#define DEFINE_LOG_CATEGORY_STATIC(...) static_assert(true)
#define UE_LOG(category, verbosity, ...) Log(__VA_ARGS__)
#define IMPLEMENT_MODULE(Class, name) static_assert(sizeof(Class) > 0);
#define RETURN_QUICK_DECLARE_CYCLE_STAT(...) return {}
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, parameter) using Name = TDelegate<Type>

enum { INDEX_NONE = -1 };
void Log(const TCHAR *, ...);
const TCHAR *UTF8_TO_TCHAR(const char *);
const char *TCHAR_TO_UTF8(const TCHAR *);

template <class T>
struct TDelegate {
  bool IsBound() const;
  void Broadcast(T) const;
};

template <class T>
struct TArray {
  int32 Num() const;
  int32 AddDefaulted();
  void Reset(int32);
  template <class... Arguments>
  void Emplace(Arguments... arguments) {
    static_cast<void>(T(arguments...));
  }
  T &operator[](int32);
  const T *begin() const;
  const T *end() const;
};

template <class T>
struct TArrayView {
  TArrayView(T *, int32);
};

template <class T>
struct TWeakObjectPtr {
  TWeakObjectPtr &operator=(T *);
  T *Get() const;
};

template <class T>
struct TGuardValue {
  TGuardValue(T &, const T &);
};

struct FString {
  const TCHAR *operator*() const;
};

struct FVector {
  static const FVector ZeroVector;
  double X, Y, Z;
  FVector(double, double, double);
  FVector operator+(const FVector &) const;
  FVector operator-(const FVector &) const;
  FVector operator/(double) const;
};

struct FTransform {
  FTransform(const FVector &X, const FVector &Y, const FVector &Z, const FVector &Translation);
};

class AActor {
 public:
  FVector GetActorLocation() const;
  FVector GetVelocity() const;
};

class UInstancedStaticMeshComponent {
 public:
  int32 NumCustomDataFloats;
  int32 GetInstanceCount() const;
  void SetNumCustomDataFloats(int32);
  void ClearInstances();
  void MarkRenderStateDirty();
  TArray<int32> AddInstances(const TArray<FTransform> &, bool bShouldReturnIndices, bool bWorldSpace);
  bool BatchUpdateInstancesTransforms(int32, const TArray<FTransform> &, bool bWorldSpace);
  bool SetCustomData(int32, TArrayView<const float>);
};

namespace EWorldType {
enum Type { Game, PIE };
}

struct TStatId {};
class FSubsystemCollectionBase;

class UTickableWorldSubsystem {
 public:
  virtual ~UTickableWorldSubsystem();
  virtual void Initialize(FSubsystemCollectionBase &);
  virtual void Deinitialize();
  virtual void Tick(float);
  virtual TStatId GetStatId() const = 0;
  virtual bool DoesSupportWorldType(EWorldType::Type) const;
};

struct IModuleInterface {
  virtual ~IModuleInterface();
  virtual void StartupModule();
};

struct IPlugin {
  FString GetBaseDir() const;
};

struct IPluginManager {
  static IPluginManager &Get();
  IPlugin *FindPlugin(const TCHAR *);
};

struct FPaths {
  static FString Combine(const FString &, const TCHAR *);
};

struct FPlatformProcess {
  static void *GetDllHandle(const TCHAR *);
};
