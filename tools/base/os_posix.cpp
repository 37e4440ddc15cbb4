#include "base/os.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <thread>

#include "base/output_keeper.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace base {
namespace {

termios usual_terminal;
int signal_pipe[2];

void restore_terminal() {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& additions) {
    std::vector<std::string> all = additions;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        bool replaced = false;
        for (const std::string& added : additions) {
            replaced = replaced || std::strncmp(*entry, added.c_str(), added.find('=') + 1) == 0;
        }
        if (!replaced) all.emplace_back(*entry);
    }
    return all;
}

int wait_for(pid_t id) {
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

bool has_ended(pid_t id) {
    siginfo_t info{};
    return waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// Gives a child up to two seconds to end its own children, and to clean up after them. A negative
// id is a whole process group.
void end_child(pid_t id) {
    if (kill(id, SIGTERM) == 0) kill(id, SIGCONT);
    for (int tries = 0; tries < 2000 && !has_ended(std::abs(id)); ++tries) usleep(1000);
    kill(id, SIGKILL);
}

// A process that an interrupt of this one will end too.
struct Child {
    Child(const Command& command, posix_spawn_file_actions_t& files, bool in_own_group) {
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        if (in_own_group) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        if (!command.folder.empty())
            posix_spawn_file_actions_addchdir_np(&files, command.folder.c_str());
        const auto lock = defer_interrupts();
        error = posix_spawnp(&id, command.words[0].c_str(), &files, &attributes,
                             pointers_to(command.words).data(),
                             pointers_to(environment_with(command.environment)).data());
        if (error == 0) on_interrupt.emplace([all = in_own_group ? -id : id] { end_child(all); });
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&files);
    }

    pid_t id = 0;
    int error = 0;
    std::optional<OnInterrupt> on_interrupt;
};

// Reads what process `id` prints until it ends or passes a limit.
void collect(int pipe, pid_t id, const Command& command, Finished& finished) {
    OutputKeeper keeper(command, finished);
    while (!finished.stopped) {
        pollfd waiting{pipe, POLLIN, 0};
        const bool ended = has_ended(id);
        char block[1 << 16];
        const bool ready = poll(&waiting, 1, ended ? 0 : 50) > 0;
        const ssize_t count = ready ? read(pipe, block, sizeof block) : 0;
        if (count > 0) {
            keeper.add(block, count);
        } else if (ended) {
            return;
        } else if (ready) {
            usleep(200);  // It has closed its output and is about to end.
        }
        finished.stopped = keeper.is_past_a_limit();
    }
}

}  // namespace

Finished run(const Command& command) {
    int ends[2];
    if (pipe(ends) != 0) return {127, false, std::strerror(errno)};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const char* input = command.input_file.empty() ? "/dev/null" : command.input_file.c_str();
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDERR_FILENO);
    // In a group of its own, so that whatever it starts can be ended with it.
    Child child(command, files, true);
    close(ends[1]);

    Finished finished;
    if (child.error != 0) {
        finished = {127, false,
                    "cannot run " + command.words[0] + ": " + std::strerror(child.error)};
    } else {
        collect(ends[0], child.id, command, finished);
        end_child(-child.id);
        child.on_interrupt.reset();
        finished.status = wait_for(child.id);
    }
    close(ends[0]);
    return finished;
}

int run_in_view(const std::vector<std::string>& words, const std::string& folder) {
    std::fflush(nullptr);
    Command command(words);
    command.folder = folder;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    const Child child(command, files, false);
    if (child.error != 0) return 127;
    // Ctrl-C reaches the command by itself, and a debugger has its own use for it.
    const auto usual = std::signal(SIGINT, SIG_IGN);
    const int status = wait_for(child.id);
    std::signal(SIGINT, usual);
    return status;
}

// A signal handler may do next to nothing, so it only wakes a thread.
void catch_interrupts(void (*clean_up)()) {
    if (pipe(signal_pipe) != 0) return;
    for (const int end : signal_pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
    std::thread([clean_up] {
        int signal = 0;
        while (read(signal_pipe[0], &signal, sizeof signal) < 0) {
        }
        clean_up();
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }).detach();
    const auto wake = [](int signal) {
        [[maybe_unused]] const ssize_t count = write(signal_pipe[1], &signal, sizeof signal);
    };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
        if (std::signal(signal, wake) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

bool is_terminal(Stream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

TerminalSize terminal_size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
    return {size.ws_row, size.ws_col};
}

Keyboard::Keyboard() {
    const auto lock = defer_interrupts();
    if (tcgetattr(STDIN_FILENO, &usual_terminal) != 0) return;
    termios keys = usual_terminal;
    keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    keys.c_cc[VMIN] = 1;
    keys.c_cc[VTIME] = 0;
    keys.c_cc[VSUSP] = _POSIX_VDISABLE;  // Ctrl-Z would hand the shell a changed terminal.
    restore_.emplace(restore_terminal);
    tcsetattr(STDIN_FILENO, TCSANOW, &keys);
}

Keyboard::~Keyboard() {
    if (restore_) restore_terminal();
}

int Keyboard::wait_for_key(int milliseconds) {
    pollfd waiting{STDIN_FILENO, POLLIN, 0};
    if (poll(&waiting, 1, milliseconds) <= 0) return no_key;
    unsigned char key = 0;
    return read(STDIN_FILENO, &key, 1) == 1 ? key : closed;
}

bool open_in_browser(const std::string& file) {
#ifdef __APPLE__
    const char* opener = "open";
#else
    const char* opener = "xdg-open";
    if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr)
        return false;
#endif
    // The browser may outlive us, so nobody waits for it.
    pid_t id = 0;
    const std::vector<std::string> words = {opener, file};
    return posix_spawnp(&id, opener, nullptr, nullptr, pointers_to(words).data(), environ) == 0;
}

std::string this_program() {
#ifdef __APPLE__
    char path[PATH_MAX];
    std::uint32_t size = sizeof path;
    _NSGetExecutablePath(path, &size);
#else
    const char* path = "/proc/self/exe";
#endif
    return std::filesystem::canonical(path).string();
}

long long process_id() {
    return getpid();
}

long long raise_stack_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, 512 << 20);
    setrlimit(RLIMIT_STACK, &limit);
    getrlimit(RLIMIT_STACK, &limit);
    return static_cast<long long>(limit.rlim_cur);
}

Allowance allowance() {
    Allowance allowed;
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        allowed.address_space = static_cast<long long>(limit.rlim_cur);
    allowed.memory = static_cast<long long>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);

    // A Linux container sees its own limits here, under either version of control groups.
    const auto number_in = [](const std::string& file, int place = 0) {
        std::ifstream in("/sys/fs/cgroup/" + file);
        long long number = 0;
        for (int i = 0; i <= place; ++i) in >> number;
        return in ? number : 0;
    };
    for (const char* file : {"memory.max", "memory/memory.limit_in_bytes"}) {
        if (const long long most = number_in(file)) allowed.memory = std::min(allowed.memory, most);
    }
    const long long quota = number_in("cpu.max") + number_in("cpu/cpu.cfs_quota_us");
    const long long period = number_in("cpu.max", 1) + number_in("cpu/cpu.cfs_period_us");
    if (quota > 0 && period > 0)
        allowed.cores = static_cast<double>(quota) / static_cast<double>(period);
    return allowed;
}

}  // namespace base
