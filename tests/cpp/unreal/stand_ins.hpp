// The parts of Unreal that the plugin calls, with just enough behind them to run its own logic.
// They show nothing about how the engine behaves.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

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
#define UTF8_TO_TCHAR(text) Recoded<TCHAR, char>(text).c_str()
#define TCHAR_TO_UTF8(text) Recoded<char, TCHAR>(text).c_str()
#define DEFINE_LOG_CATEGORY_STATIC(...) static_assert(true)
#define UE_LOG(category, verbosity, ...) Log(__VA_ARGS__)
#define IMPLEMENT_MODULE(Class, name) static_assert(std::is_base_of_v<IModuleInterface, Class>);
#define RETURN_QUICK_DECLARE_CYCLE_STAT(...) return {}
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, parameter) using Name = TDelegate<Type>

enum { INDEX_NONE = -1 };

inline int LinesLogged = 0;

template <class... Arguments>
void Log(const TCHAR *, Arguments...) {
  LinesLogged++;
}

// For ASCII only.
template <class To, class From>
std::basic_string<To> Recoded(std::basic_string_view<From> Text) {
  return {Text.begin(), Text.end()};
}

template <class T>
struct TDelegate {
  std::function<void(T)> Listener;
  bool IsBound() const { return static_cast<bool>(Listener); }
  void Broadcast(T Value) const { Listener(Value); }
};

template <class T>
struct TArray {
  std::vector<T> Items;
  int32 Num() const { return static_cast<int32>(Items.size()); }
  void AddDefaulted() { Items.emplace_back(); }
  void Reset(int32) { Items.clear(); }
  template <class... Arguments>
  void Emplace(Arguments... Given) {
    Items.push_back({Given...});
  }
  T &operator[](int32 Index) { return Items[Index]; }
  auto begin() const { return Items.begin(); }
  auto end() const { return Items.end(); }
};

template <class T>
struct TArrayView {
  TArrayView(T *Start, int32 Count) : Items(Start, Start + Count) {}
  std::vector<std::remove_const_t<T>> Items;
};

template <class T>
struct TWeakObjectPtr {
  T *Object = nullptr;
  TWeakObjectPtr &operator=(T *Given) { return *this = TWeakObjectPtr{Given}; }
  T *Get() const { return Object && !Object->bDestroyed ? Object : nullptr; }
};

template <class T>
struct TGuardValue {
  TGuardValue(T &Variable, const T &Value) : Guarded(Variable), Old(Variable) { Variable = Value; }
  ~TGuardValue() { Guarded = Old; }
  T &Guarded;
  T Old;
};

struct FString {
  std::u16string Text;
  const TCHAR *operator*() const { return Text.c_str(); }
};

struct FVector {
  static const FVector ZeroVector;
  double X, Y, Z;
  FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
  FVector operator+(const FVector &Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z}; }
  FVector operator-(const FVector &Other) const { return {X - Other.X, Y - Other.Y, Z - Other.Z}; }
  FVector operator/(double Divisor) const { return {X / Divisor, Y / Divisor, Z / Divisor}; }
};

inline const FVector FVector::ZeroVector(0, 0, 0);

struct FTransform {
  FVector X, Y, Z, Translation;
};

class AActor {
 public:
  FVector Place = FVector::ZeroVector;
  bool bDestroyed = false;
  FVector GetActorLocation() const { return Place; }
  FVector GetVelocity() const { return FVector::ZeroVector; }
};

class UInstancedStaticMeshComponent {
 public:
  std::vector<FTransform> Instances;
  std::vector<std::vector<float>> Custom;
  int32 NumCustomDataFloats = 0;
  int32 GetInstanceCount() const { return static_cast<int32>(Instances.size()); }
  void SetNumCustomDataFloats(int32 Count) { NumCustomDataFloats = Count; }
  void ClearInstances() { Instances.clear(); }
  void MarkRenderStateDirty() {}
  TArray<int32> AddInstances(const TArray<FTransform> &Added, bool /*bShouldReturnIndices*/,
                             bool /*bWorldSpace*/ = false, bool /*bUpdateNavigation*/ = true) {
    Instances.insert(Instances.end(), Added.begin(), Added.end());
    Custom.resize(Instances.size());
    return {};
  }
  void BatchUpdateInstancesTransforms(int32 Index, const TArray<FTransform> &Given,
                                      bool /*bWorldSpace*/) {
    for (const FTransform &Transform : Given) Instances[Index++] = Transform;
  }
  bool SetCustomData(int32 Index, TArrayView<const float> Data,
                     bool /*bMarkRenderStateDirty*/ = false) {
    Custom[Index] = std::move(Data.Items);
    return true;
  }
};

namespace EWorldType {
enum Type { Game, PIE };
}

struct TStatId {};
class FSubsystemCollectionBase {};

class UTickableWorldSubsystem {
 public:
  virtual ~UTickableWorldSubsystem() = default;
  virtual void Initialize(FSubsystemCollectionBase &) {}
  virtual void Deinitialize() {}
  virtual void Tick(float) {}
  virtual TStatId GetStatId() const = 0;
  virtual bool DoesSupportWorldType(EWorldType::Type) const = 0;
};

// The module is compiled, and never run.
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
