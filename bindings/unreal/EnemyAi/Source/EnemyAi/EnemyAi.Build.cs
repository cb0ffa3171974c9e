using UnrealBuildTool;

public class EnemyAi : ModuleRules
{
    public EnemyAi(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "EnemyAiLibrary" });
        PrivateDependencyModuleNames.Add("Projects");
    }
}
