#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <crtdbg.h>
#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <psapi.h>

#include <cstdio>
#include <cstdlib>

#include "base/os.h"

namespace base {

double cpu_seconds() {
    FILETIME created{}, ended{}, kernel{}, user{};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    const auto seconds = [](FILETIME time) {
        return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1e7;
    };
    return seconds(kernel) + seconds(user);
}

std::size_t peak_memory_bytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory.PeakWorkingSetSize;
}

std::size_t block_size(void* block) {
    return _msize(block);
}

bool has_read_input() {
    return _lseek(0, 0, SEEK_CUR) > 0;
}

void silence(Stream stream) {
    const int nowhere = _open("NUL", _O_WRONLY);
    _dup2(nowhere, static_cast<int>(stream));
    _close(nowhere);
}

void crash_quietly() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
#ifdef _MSC_VER
    _set_abort_behavior(0, _WRITE_ABORT_MSG | _CALL_REPORTFAULT);
    // abort() reports itself as an error, and the library's checks as assertions.
    for ([[maybe_unused]] const int kind : {_CRT_ASSERT, _CRT_ERROR}) {
        _CrtSetReportMode(kind, _CRTDBG_MODE_FILE);
        _CrtSetReportFile(kind, _CRTDBG_FILE_STDERR);
    }
#endif
    // Says what AddressSanitizer would, and ends before a debugger is offered.
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* crash) -> LONG {
        const DWORD code = crash->ExceptionRecord->ExceptionCode;
        if (code == EXCEPTION_ACCESS_VIOLATION) std::fputs("runtime error: SEGV\n", stderr);
        if (code == EXCEPTION_INT_DIVIDE_BY_ZERO)
            std::fputs("runtime error: division by zero\n", stderr);
        std::fflush(stderr);
        return EXCEPTION_EXECUTE_HANDLER;
    });
}

void limit_file_size(long long /*bytes*/, void (* /*passed*/)(int)) {}

}  // namespace base
