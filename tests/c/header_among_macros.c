// The header compiles after the system's AI_ macros and Unreal's macros. This file is also C++.
#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <netdb.h>
#endif

#include <stddef.h>
#include <stdint.h>

#ifndef AI_PASSIVE
#error "the system's AI_ macros are missing, so this would prove nothing"
#endif

// Each is a syntax error wherever the header uses its name.
#define check(...) @
#define checkf(...) @
#define verify(...) @
#define ensure(...) @
#define LIKELY(...) @
#define UNLIKELY(...) @
#define PI @
#define HALF_PI @
#define TWO_PI @
#define DELTA @
#define SMALL_NUMBER @
#define INDEX_NONE @
#define None @
#define Status @
#define AI_API @
#define ENEMYAI_API @
#define ENEMY_AI_API @

// Windows has defined these already.
#ifndef _WIN32
#define TEXT(...) @
#define TRUE @
#define FALSE @
#define IN @
#define OUT @
#define min(...) @
#define max(...) @
#define near @
#define far @
#endif

#include "enemy_ai.h"

int main(void) { return ai_abi_version() == AI_ABI_VERSION ? 0 : 1; }
