// The C++ header compiles after Unreal's macros, and leaves them as they were. The standard library
// comes first, as it does in the engine.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

// NOLINTNEXTLINE(bugprone-suspicious-include): it has the macros, and `main`.
#include "../c/header_among_macros.c"
#include "enemy_ai.hpp"

#if !defined(check) || !defined(min) || !defined(Status)
#error "the header undefined a macro"
#endif
