#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/text.h"
#include "kinds/kinds.h"

namespace checker {
namespace {

// The first `count` words of `letters` letters from an alphabet of `radix`, in order.
Strings counted_words(int count, int letters, int radix) {
    Strings words(count, std::string(letters, 'a'));
    for (int i = 0; i < count; ++i) {
        for (int place = 0, rest = i; place < letters; ++place, rest /= radix) {
            words[i][place] = static_cast<char>('a' + rest % radix);
        }
    }
    return words;
}

Values from_first_to_last(Strings words) {
    const std::string from = words.front();
    const std::string to = words.back();
    Random(words.size()).shuffle(words);
    return {words, from, to};
}

// Changing the positions in turn keeps every word far from all but its two neighbours.
Values long_ladder(int n) {
    Random random(n);
    Strings words = {"aaaaaaaa"};
    for (std::set<std::string> used = {words[0]}; length(words) < n;) {
        std::string word = words.back();
        word[words.size() % 8] = static_cast<char>('a' + random.below(26));
        if (used.insert(word).second) words.push_back(word);
    }
    return from_first_to_last(words);
}

Values crowd(int n) {
    Strings words = counted_words(n, 4, 10);
    words.back() = "zzzz";
    return from_first_to_last(words);
}

// One word with every neighbour that it can have, up to 8 x 25.
Values hub(int n) {
    Strings words = {"aaaaaaaa"};
    for (int i = 0; i < std::min(n - 1, 8 * 25); ++i)
        words.emplace_back("aaaaaaaa")[i % 8] = static_cast<char>('b' + i / 8);
    return from_first_to_last(words);
}

// Each word is a row and a column of a lattice, both written as steps along a short ladder.
Values word_lattice(int n) {
    Strings steps = {"aaaa"};
    while (length(steps) * length(steps) < n) {
        steps.push_back(steps.back());
        ++steps.back()[steps.size() % 4];
    }
    Strings words;
    for (const std::string& row : steps) {
        for (const std::string& col : steps) words.push_back(row + col);
    }
    return from_first_to_last(words);
}

const Pattern<Values (*)(int)> word_patterns[] = {
    {"one long ladder", Trait::deep, long_ladder},
    {"a crowd of similar words, with the last out of reach", Trait::wide, crowd},
    {"a list with very many shortest ladders", Trait::many_routes, word_lattice, 16},
    {"one word and its many neighbours", Trait::other, hub, 16},
};

class WordKind : public Kind {
public:
    explicit WordKind(const Signature& signature) : Kind(signature, "word list", Layout::words) {
        largest_scale = 10'000;
        add_families(word_patterns, [this](Values all) { return input(std::move(all)); });
    }

    void validate(const Input& in) const override {
        const auto& words = in.get<Strings>(0);
        require_within(length(words), 1, largest_scale, "the number of words");
        require_within(length(words[0]), 1, 8, "the length of a word");
        std::set<std::string> met;
        for (const std::string& word : words) {
            require(word.size() == words[0].size(), "all words have the same length");
            require(word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos,
                    "words use the letters a to z");
            require(met.insert(word).second, "no word is repeated");
        }
        require(met.count(in.get<std::string>(1)) > 0 && met.count(in.get<std::string>(2)) > 0,
                "from and to are among the words");
    }

    Search search(const Input& in) const override {
        const auto& words = in.get<Strings>(0);
        Search search = {Lists(words.size()), {}};
        std::unordered_map<std::string, Ints> matching;
        for (int i = 0; i < length(words); ++i) {
            if (words[i] == in.get<std::string>(1)) search.sources = {i};
            if (words[i] == in.get<std::string>(2)) search.target = i;
            for (int place = 0; place < length(words[i]); ++place) {
                Ints& others = matching[std::string(words[i]).replace(place, 1, "_")];
                for (const int other : others) {
                    search.graph[i].push_back(other);
                    search.graph[other].push_back(i);
                }
                others.push_back(i);
            }
        }
        return search;
    }

    // A letter can cost 26 look-ups, so it counts for three cells.
    long long size(const Input& in) const override {
        return 3LL * in.arguments[0].length() * in.arguments[1].length();
    }

    std::string describe(const Input& in) const override {
        return base::count_of(in.arguments[0].length(), "word") + " of " +
               base::count_of(in.arguments[1].length(), "letter");
    }

    Strings labels(const Input& in) const override { return in.get<Strings>(0); }

    Strings draw(const Input& in) const override {
        const auto& words = in.get<Strings>(0);
        if (length(words) > 12) return {};
        const Lists neighbours = search(in).graph;
        Strings lines;
        for (int i = 0; i < length(words); ++i) {
            lines.push_back(words[i] + (neighbours[i].empty() ? " leads nowhere" : " leads to"));
            for (const int next : neighbours[i]) lines.back() += ' ' + words[next];
        }
        return lines;
    }

private:
    // Every list of up to five two-letter words made of a, b and z, from its first word to each
    // word, and from its last word back.
    Inputs make_tiny() const override {
        Inputs inputs = {parse(R"({"a"}, "a", "a")"), parse(R"({"a", "b"}, "a", "b")")};
        const Strings all = {"aa", "ab", "bb", "ba", "az", "bz", "zz", "za", "zb"};
        for (int chosen = 1; chosen < 1 << all.size(); ++chosen) {
            Strings words;
            for (int i = 0; i < length(all); ++i) {
                if (chosen >> i & 1) words.push_back(all[i]);
            }
            if (length(words) > 5) continue;
            for (const std::string& to : words) inputs.push_back(input({words, words[0], to}));
            if (length(words) > 1) inputs.push_back(input({words, words.back(), words[0]}));
            if (length(words) > 2) inputs.push_back(input({words, words.back(), words[1]}));
        }
        std::stable_sort(inputs.begin(), inputs.end(),
                         [](const Input& a, const Input& b) { return a.size() < b.size(); });
        return inputs;
    }

    Inputs make_random() const override {
        Random random(5);
        Inputs inputs;
        for (int i = 0; i < 400; ++i) {
            const int letters = 3 + i % 2;
            Strings words = counted_words(letters == 3 ? 64 : 81, letters, letters == 3 ? 4 : 3);
            random.shuffle(words);
            words.resize(6 + i / 20);
            const int shift = random.below(26);
            for (std::string& word : words) {
                for (char& letter : word)
                    letter = static_cast<char>('a' + (letter - 'a' + shift) % 26);
            }
            const std::string from = words[random.below(length(words))];
            inputs.push_back(input({words, from, words[random.below(length(words))]}));
        }
        return inputs;
    }
};

}  // namespace

KindPointer word_lists(const Signature& signature) {
    return KindPointer(new WordKind(signature));
}

}  // namespace checker
