#include "CoreMinimal.h"
#include "HAL/PlatformProcess.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"

class FEnemyAiModule : public IModuleInterface {
 public:
  // The DLL is never freed: a world that is collected late may still need it.
  void StartupModule() override {
#if PLATFORM_WINDOWS
    const FString Path =
        FPaths::Combine(IPluginManager::Get().FindPlugin(TEXT("EnemyAi"))->GetBaseDir(),
                        TEXT("Source/ThirdParty/EnemyAiLibrary/lib/Win64/enemy_ai.dll"));
    if (!FPlatformProcess::GetDllHandle(*Path)) {
      UE_LOG(LogLoad, Fatal, TEXT("Enemy AI could not load %s"), *Path);
    }
#endif
  }
};

IMPLEMENT_MODULE(FEnemyAiModule, EnemyAi)
