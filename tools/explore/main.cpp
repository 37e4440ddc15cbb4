// ./course maze, network and ladder: the learner's code on real input.
#include <new>

#include "base/error.h"
#include "explore/commands.h"

namespace {

int run(const base::Strings& words) {
    const std::string name = words.empty() ? "" : words[0];
    const auto command = name == "maze"      ? explore::maze
                         : name == "network" ? explore::network
                         : name == "ladder"  ? explore::ladder
                         : name == "rows"    ? explore::rows
                                             : nullptr;
    if (command == nullptr) throw base::UserError("expected maze, network or ladder");
    try {
        command(base::Arguments({words.begin() + 1, words.end()}));
    } catch (const std::bad_alloc&) {
        throw base::UserError("there is not enough memory for this input");
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return base::run_main(argc, argv, run);
}
