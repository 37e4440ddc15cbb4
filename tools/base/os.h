// Everything that the standard library cannot do, and so every call to the operating system.
// Each os_*_posix.cpp has a twin for Windows.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/interrupt.h"

namespace base {

// A program and its arguments. No shell ever sees them.
struct Command {
    explicit Command(std::vector<std::string> program_and_arguments)
        : words(std::move(program_and_arguments)) {}

    std::vector<std::string> words;
    std::vector<std::string> environment;  // NAME=value, on top of our own
    std::string input_file;                // standard input; nothing if empty
    double seconds = 0;                    // stop it after this long; 0 for no limit
    std::size_t most_output = 0;           // stop it once it has printed this much; 0 for no limit
    std::string folder;                    // where it runs; our own if empty
    std::function<bool()> must_stop;       // asked many times a second, if it is set
};

struct Finished {
    int status = 0;        // 128 + N if signal N ended it; 127 if it could not be started
    bool stopped = false;  // it passed one of the Command's limits
    std::string output;    // standard output and error together
    // Long output keeps its start and its end. This many bytes are missing after the start.
    std::size_t left_out = 0;
    static constexpr std::size_t start_kept = 1 << 16;
    static constexpr std::size_t end_kept = 1 << 20;
};

// Runs a command out of sight. If this process is interrupted, the command ends with it.
Finished run(const Command& command);

// Runs a command on our own terminal and gives its exit status.
int run_in_view(const std::vector<std::string>& words, const std::string& folder = "");

// From now on, Ctrl-C and its like call `clean_up` before they end the program. See interrupt.h.
void catch_interrupts(void (*clean_up)());

enum class Stream { input, output, error };
bool is_terminal(Stream stream);

struct TerminalSize {
    int rows = 24;
    int cols = 80;
};
TerminalSize terminal_size();

// While one exists, keys arrive one by one and unechoed. The terminal is put back afterwards,
// also when a signal ends the program.
class Keyboard {
public:
    static constexpr int no_key = -1;
    static constexpr int closed = -2;

    Keyboard();
    ~Keyboard();

    int wait_for_key(int milliseconds);

private:
    std::optional<OnInterrupt> restore_;
};

// Shows a page in the browser. False where there is no desktop.
bool open_in_browser(const std::string& file);

std::string this_program();
long long process_id();

// What this process and its children may use, within any container or ulimit. 0 is no limit.
struct Allowance {
    double cores = 0;
    long long memory = 0;
    long long address_space = 0;
};
Allowance allowance();

// Lets the programs that this one starts have a stack of up to 512 MB. Gives the bytes that they
// get.
long long raise_stack_limit();

// The rest of these are for an answer's runner. They are in os_guards_*.cpp and the library os.

// What this process has used so far.
double cpu_seconds();
std::size_t peak_memory_bytes();
// The size of a block from malloc().
std::size_t block_size(void* block);
// Whether it has read anything from standard input, which must be a file.
bool has_read_input();

// Sends standard output, or standard error, nowhere from now on.
void silence(Stream stream);
// Keeps a crash from leaving a core file or opening a dialog.
void crash_quietly();
// Calls `passed` as soon as any one file would grow past `bytes`, until this is called with 0.
// Windows has no such limit.
void limit_file_size(long long bytes, void (*passed)(int));

// The platform's converter of text. It is in os_text_*.cpp and the library os_text, so that only
// the programs that use it need iconv.
enum class Encoding { utf16_le, windows_1252 };
// Nothing if the bytes are not in that encoding.
std::optional<std::string> to_utf8(std::string bytes, Encoding encoding);

}  // namespace base
