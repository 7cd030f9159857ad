// Preloaded into a program, this kills it just before the rename whose number is in DAUB_KILL_AT_RENAME.

#include <dlfcn.h>

#include <csignal>
#include <cstdlib>

extern "C" __attribute__((visibility("default"))) int rename(const char* from, const char* to)
{
    static long left = std::strtol(std::getenv("DAUB_KILL_AT_RENAME"), nullptr, 10);
    if (--left == 0)
        std::raise(SIGKILL);
    return reinterpret_cast<decltype(&rename)>(dlsym(RTLD_NEXT, "rename"))(from, to);
}
