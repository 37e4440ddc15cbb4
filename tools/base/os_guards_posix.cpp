#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "base/os.h"

namespace base {

double cpu_seconds() {
    timespec used{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::size_t peak_memory_bytes() {
#ifdef __linux__
    // Linux's ru_maxrss starts at the size of the parent process, so ask /proc.
    char status[4096];
    const int file = open("/proc/self/status", O_RDONLY | O_CLOEXEC);
    if (file < 0) return 0;
    const ssize_t count = read(file, status, sizeof status - 1);
    close(file);
    status[count < 0 ? 0 : count] = 0;
    const char* line = std::strstr(status, "VmHWM:");
    return line == nullptr ? 0 : std::strtoull(line + 6, nullptr, 10) * 1024;
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;  // bytes on macOS
#endif
}

std::size_t block_size(void* block) {
#ifdef __APPLE__
    return malloc_size(block);
#else
    return malloc_usable_size(block);
#endif
}

bool has_read_input() {
    return lseek(STDIN_FILENO, 0, SEEK_CUR) > 0;
}

void silence(Stream stream) {
    // A copy stays open, so that whoever is reading can sleep until this process ends.
    [[maybe_unused]] const int copy = dup(static_cast<int>(stream));
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, static_cast<int>(stream));
    close(nowhere);
}

void crash_quietly() {
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on files then fails a write, as a full disk does.
}

void limit_file_size(long long bytes, void (*passed)(int)) {
    static const rlimit usual = [] {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        return limit;
    }();
    // A lower limit is the machine's.
    const bool is_ours = bytes > 0 && static_cast<rlim_t>(bytes) < usual.rlim_cur;
    const rlimit limit{is_ours ? static_cast<rlim_t>(bytes) : usual.rlim_cur, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, is_ours ? passed : SIG_IGN);
}

}  // namespace base
