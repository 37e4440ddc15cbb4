#include "base/arguments.h"

#include <algorithm>
#include <iostream>

#include "base/error.h"

namespace base {

Arguments::Arguments(const Strings& words) {
    const auto dashes = std::find(words.begin(), words.end(), "--");
    words_.assign(words.begin(), dashes);
    if (dashes != words.end()) plain_.assign(dashes + 1, words.end());
}

bool Arguments::flag(const std::string& name) {
    known_.push_back(name);
    const auto end = std::remove(words_.begin(), words_.end(), name);
    const bool found = end != words_.end();
    words_.erase(end, words_.end());
    return found;
}

Strings Arguments::options(const std::string& name) {
    known_.push_back(name);
    Strings values;
    for (auto word = words_.begin(); word != words_.end();) {
        const bool joined = starts_with(*word, name + '=');
        if (!joined && *word != name) {
            ++word;
            continue;
        }
        if (!joined && word + 1 == words_.end()) throw UserError(name + " needs a value");
        values.push_back(joined ? word->substr(name.size() + 1) : word[1]);
        word = words_.erase(word, word + (joined ? 1 : 2));
    }
    return values;
}

std::optional<std::string> Arguments::option(const std::string& name) {
    const Strings values = options(name);
    if (values.size() > 1) throw UserError(name + " is given twice");
    if (values.empty()) return std::nullopt;
    return values[0];
}

Strings Arguments::rest(std::size_t most) {
    for (const std::string& word : words_) {
        if (!starts_with(word, "--")) continue;
        const std::string guess = nearest(word, known_);
        throw UserError("unknown option " + word +
                        (guess.empty() ? "" : ". Did you mean " + guess + "?"));
    }
    Strings words = words_;
    words.insert(words.end(), plain_.begin(), plain_.end());
    if (words.size() > most) {
        throw UserError("did not expect \"" + words[most] + "\". See ./course --help");
    }
    return words;
}

int run_main(int argc, char** argv, int (*body)(const Strings&)) {
    try {
        return body(Strings(argv + 1, argv + argc));
    } catch (const std::exception& error) {
        std::cout.flush();
        std::cerr << "course: " << printable(error.what()) << '\n';
        return 2;
    }
}

}  // namespace base
