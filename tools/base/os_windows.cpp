#include "base/os.h"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <shellapi.h>

#ifdef _MSC_VER
#pragma comment(lib, "shell32")  // CMake links it unasked, and a bare cl does not.
#endif

#include <cstdio>
#include <cstdlib>
#include <cwchar>

#include "base/output_keeper.h"

namespace base {
namespace {

// Closes a handle at the end of its scope.
struct Handle {
    explicit Handle(HANDLE opened = nullptr) : value(opened) {}
    ~Handle() { close(); }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    void close() {
        if (value != nullptr && value != INVALID_HANDLE_VALUE) CloseHandle(value);
        value = nullptr;
    }

    HANDLE value;
};

HANDLE handle_of(Stream stream) {
    constexpr DWORD names[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(names[static_cast<int>(stream)]);
}

// A Windows program gets one string and splits it itself. Backslashes are special there only
// before a quotation mark.
std::string command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

// Each entry ends with a zero, and the string's own zero ends the list. It is wide because Windows
// gives the narrow one in the OEM code page and takes it back in the ANSI one, which spoils a
// variable such as TEMP under a name with an accent.
std::wstring environment_with(const std::vector<std::string>& additions) {
    std::wstring all;
    for (const std::string& added : additions) {
        std::wstring wide(added.size() + 1, L'\0');
        all.append(wide, 0,
                   MultiByteToWideChar(CP_ACP, 0, added.c_str(), -1, wide.data(),
                                       static_cast<int>(wide.size())));
    }
    const std::size_t end_of_additions = all.size();
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
        bool replaced = false;
        for (std::size_t at = 0; at < end_of_additions; at = all.find(L'\0', at) + 1)
            replaced = replaced || _wcsnicmp(entry, &all[at], all.find(L'=', at) + 1 - at) == 0;
        if (!replaced) all.append(entry) += L'\0';
    }
    FreeEnvironmentStringsW(ours);
    return all;
}

const char* folder_or_ours(const std::string& folder) {
    return folder.empty() ? nullptr : folder.c_str();
}

// Starts a command in `job`, printing into a new pipe. On failure `process` stays empty.
void start_hidden(const Command& command, HANDLE job, Handle& process, Handle& pipe) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const Handle input(CreateFileA(command.input_file.empty() ? "NUL" : command.input_file.c_str(),
                                   GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                                   OPEN_EXISTING, 0, nullptr));
    Handle output;
    if (input.value == INVALID_HANDLE_VALUE) return;
    if (!CreatePipe(&pipe.value, &output.value, &inherited, 1 << 20)) return;

    // It inherits these two alone. Otherwise it would hold on to every file that another thread
    // has open, and that file could not be renamed.
    HANDLE handles[] = {input.value, output.value};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXA startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              handles, sizeof handles, nullptr, nullptr);
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = input.value;
    startup.StartupInfo.hStdOutput = startup.StartupInfo.hStdError = output.value;
    PROCESS_INFORMATION started{};
    // Suspended, so that it cannot start anything before it is in the job.
    const bool created =
        CreateProcessA(nullptr, command_line(command.words).data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                       environment_with(command.environment).data(), folder_or_ours(command.folder),
                       &startup.StartupInfo, &started);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (!created) return;
    process.value = started.hProcess;
    AssignProcessToJobObject(job, process.value);
    ResumeThread(Handle(started.hThread).value);
}

// A crash ends a process with an exception code. It is reported as SIGSEGV would be.
int wait_for(HANDLE process) {
    WaitForSingleObject(process, INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(process, &code);
    return code > 255 ? 128 + 11 : static_cast<int>(code);
}

// Reads what a process prints until it ends or passes a limit.
void collect(HANDLE pipe, HANDLE process, const Command& command, Finished& finished) {
    OutputKeeper keeper(command, finished);
    DWORD count = 0;
    while (!finished.stopped) {
        const bool ended = WaitForSingleObject(process, count > 0 ? 0 : 10) == WAIT_OBJECT_0;
        char block[1 << 16];
        if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) && count > 0 &&
            ReadFile(pipe, block, sizeof block, &count, nullptr)) {
            keeper.add(block, count);
        } else if (ended) {
            return;
        } else {
            count = 0;
        }
        finished.stopped = keeper.is_past_a_limit();
    }
}

BOOL WINAPI ignore_ctrl_c(DWORD event) {
    return event == CTRL_C_EVENT;
}

}  // namespace

Finished run(const Command& command) {
    // Whatever is in the job ends when its handle closes, however this process ends.
    const Handle job(CreateJobObjectA(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.value, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    Handle process;
    Handle pipe;
    auto lock = defer_interrupts();
    start_hidden(command, job.value, process, pipe);
    // Its folder cannot be removed while it runs.
    const OnInterrupt end_it([&] {
        TerminateJobObject(job.value, 128 + 9);
        WaitForSingleObject(process.value, 2000);
    });
    lock.unlock();
    if (process.value == nullptr) return {127, false, "cannot run " + command.words[0]};
    Finished finished;
    collect(pipe.value, process.value, command, finished);
    if (finished.stopped) TerminateProcess(process.value, 128 + 9);
    finished.status = wait_for(process.value);
    return finished;
}

int run_in_view(const std::vector<std::string>& words, const std::string& folder) {
    std::fflush(nullptr);
    STARTUPINFOA startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION started{};
    if (!CreateProcessA(nullptr, command_line(words).data(), nullptr, nullptr, TRUE, 0, nullptr,
                        folder_or_ours(folder), &startup, &started)) {
        return 127;
    }
    const Handle process(started.hProcess);
    CloseHandle(started.hThread);
    // Ctrl-C reaches the command by itself, and a debugger has its own use for it.
    SetConsoleCtrlHandler(ignore_ctrl_c, TRUE);
    const int status = wait_for(process.value);
    SetConsoleCtrlHandler(ignore_ctrl_c, FALSE);
    return status;
}

// Windows calls this on a thread of its own, and then ends the program.
void catch_interrupts(void (*clean_up)()) {
    static const auto handle = clean_up;
    struct Handler {
        static BOOL WINAPI call(DWORD /*event*/) {
            handle();
            return FALSE;
        }
    };
    SetConsoleCtrlHandler(Handler::call, TRUE);
}

// A console understands colour and cursor codes only once it is asked to.
bool is_terminal(Stream stream) {
    DWORD mode = 0;
    if (!GetConsoleMode(handle_of(stream), &mode)) return false;
    return stream == Stream::input ||
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

TerminalSize terminal_size() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(handle_of(Stream::output), &screen)) return {};
    const SMALL_RECT& window = screen.srWindow;
    return {window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

// Console events arrive one by one and unechoed in any mode, so there is nothing to put back.
Keyboard::Keyboard() = default;
Keyboard::~Keyboard() {}

int Keyboard::wait_for_key(int milliseconds) {
    const HANDLE console = handle_of(Stream::input);
    while (WaitForSingleObject(console, milliseconds) != WAIT_TIMEOUT) {
        INPUT_RECORD event{};
        DWORD count = 0;
        if (!ReadConsoleInputA(console, &event, 1, &count)) return closed;
        const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
        if (event.EventType == KEY_EVENT && key.bKeyDown && key.uChar.AsciiChar != '\0') {
            const auto letter = static_cast<unsigned char>(key.uChar.AsciiChar);
            return letter == '\r' ? '\n' : letter;
        }
    }
    return no_key;
}

bool open_in_browser(const std::string& file) {
    const HINSTANCE result =
        ShellExecuteA(nullptr, "open", file.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    return reinterpret_cast<INT_PTR>(result) > 32;  // Anything less is an error code.
}

std::string this_program() {
    std::string path(32'768, '\0');
    path.resize(GetModuleFileNameA(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

long long process_id() {
    return GetCurrentProcessId();
}

long long raise_stack_limit() {
    return 16 << 20;  // It is fixed when a program is linked.
}

Allowance allowance() {
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    GlobalMemoryStatusEx(&memory);
    return {0, static_cast<long long>(memory.ullTotalPhys), 0};
}

}  // namespace base
