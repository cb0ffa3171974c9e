// The parts of Unreal's build tool that the rules use. They catch typos and no more.
#pragma warning disable CS0626, CS0824
using System.Collections.Generic;

namespace UnrealBuildTool
{
    public enum UnrealTargetPlatform { Win64, Mac, IOS }
    public class ReadOnlyTargetRules { public UnrealTargetPlatform Platform { get; } }

    public class ModuleRules
    {
        public enum ModuleType { External }
        public enum PCHUsageMode { UseExplicitOrSharedPCHs }

        public extern ModuleRules(ReadOnlyTargetRules Target);
        public ModuleType Type { get; set; }
        public PCHUsageMode PCHUsage { get; set; }
        public extern string ModuleDirectory { get; }
        public extern List<string> PublicDependencyModuleNames { get; }
        public extern List<string> PrivateDependencyModuleNames { get; }
        public extern List<string> PublicIncludePaths { get; }
        public extern List<string> PublicAdditionalLibraries { get; }
        public extern List<string> PublicDelayLoadDLLs { get; }
        public extern List<string> PublicRuntimeLibraryPaths { get; }
        public extern List<string> RuntimeDependencies { get; }
    }
}
