#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/text.h"
#include "checker/named_inputs.h"
#include "checker/shape.h"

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

Input from_first_to_last(Strings words) {
    const std::string from = words.front();
    const std::string to = words.back();
    Random(words.size()).shuffle(words);
    return ladder(words, from, to);
}

// Changing the positions in turn keeps every word far from all but its two neighbours.
Input long_ladder(int n) {
    Random random(n);
    Strings words = {"aaaaaaaa"};
    for (std::set<std::string> used = {words[0]}; length(words) < n;) {
        std::string word = words.back();
        word[words.size() % 8] = static_cast<char>('a' + random.below(26));
        if (used.insert(word).second) words.push_back(word);
    }
    return from_first_to_last(words);
}

Input crowd(int n) {
    Strings words = counted_words(n, 4, 10);
    words.back() = "zzzz";
    return from_first_to_last(words);
}

// One word with every neighbour that it can have, up to 8 x 25.
Input hub(int n) {
    Strings words = {"aaaaaaaa"};
    for (int i = 0; i < std::min(n - 1, 8 * 25); ++i)
        words.emplace_back("aaaaaaaa")[i % 8] = static_cast<char>('b' + i / 8);
    return from_first_to_last(words);
}

// Each word is a row and a column of a lattice, both written as steps along a short ladder.
Input word_lattice(int n) {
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

class WordsShape : public Shape {
public:
    std::string noun() const override { return "word list"; }

    std::string arguments(const Input& in) const override {
        return literals(in.text, in.text[in.start], in.text[in.target]);
    }

    Input parse(std::string_view text) const override {
        Strings words;
        std::string from;
        std::string to;
        read_all(text, words, from, to);
        require_within(length(words), 1, 10'000, "the number of words");
        require_within(length(words[0]), 1, 8, "the length of a word");
        std::set<std::string> met;
        for (const std::string& word : words) {
            require(word.size() == words[0].size(), "all words have the same length");
            require(word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos,
                    "words use the letters a to z");
            require(met.insert(word).second, "no word is repeated");
        }
        require(met.count(from) > 0 && met.count(to) > 0, "from and to are among the words");
        return ladder(words, from, to);
    }

    // A letter can cost 26 look-ups, so it counts for three cells.
    long long size(const Input& in) const override {
        return 3LL * length(in.text) * length(in.text[0]);
    }

    std::string describe(const Input& in) const override {
        return base::count_of(length(in.text), "word") + " of " +
               base::count_of(length(in.text[0]), "letter");
    }

    Strings draw(const Input& in) const override {
        if (length(in.text) > 12) return {};
        const Lists neighbours = as_search(in).graph;
        Strings lines;
        for (int i = 0; i < length(in.text); ++i) {
            lines.push_back(in.text[i] + (neighbours[i].empty() ? " leads nowhere" : " leads to"));
            for (const int next : neighbours[i]) lines.back() += ' ' + in.text[next];
        }
        return lines;
    }

    Search as_search(const Input& in) const override {
        Lists neighbours(in.text.size());
        std::unordered_map<std::string, Ints> matching;
        for (int i = 0; i < length(in.text); ++i) {
            for (int place = 0; place < length(in.text[i]); ++place) {
                Ints& others = matching[std::string(in.text[i]).replace(place, 1, "_")];
                for (const int other : others) {
                    neighbours[i].push_back(other);
                    neighbours[other].push_back(i);
                }
                others.push_back(i);
            }
        }
        return {std::move(neighbours), {in.start}};
    }

    // Every list of two-letter words made of a, b and z, from its first word to each word,
    // and from its last word back.
    Inputs tiny() const override {
        Inputs inputs = {ladder({"a"}, "a", "a"), ladder({"a", "b"}, "a", "b")};
        const Strings all = {"aa", "ab", "bb", "ba", "az", "bz", "zz", "za", "zb"};
        for (int chosen = 1; chosen < 1 << all.size(); ++chosen) {
            Strings words;
            for (int i = 0; i < length(all); ++i) {
                if (chosen >> i & 1) words.push_back(all[i]);
            }
            if (length(words) > 5) continue;
            for (const std::string& to : words) inputs.push_back(ladder(words, words[0], to));
            if (length(words) > 1) inputs.push_back(ladder(words, words.back(), words[0]));
            if (length(words) > 2) inputs.push_back(ladder(words, words.back(), words[1]));
        }
        std::stable_sort(inputs.begin(), inputs.end(),
                         [this](const Input& a, const Input& b) { return size(a) < size(b); });
        return inputs;
    }

    Inputs random() const override {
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
            inputs.push_back(ladder(words, from, words[random.below(length(words))]));
        }
        return inputs;
    }

    const std::vector<Family>& families() const override {
        static const std::vector<Family> all = {
            {"one long ladder", Trait::deep, long_ladder},
            {"a crowd of similar words, with the last out of reach", Trait::wide, crowd},
            {"a list with very many shortest ladders", Trait::many_routes, word_lattice, 16},
            {"one word and its many neighbours", Trait::other, hub, 16},
        };
        return all;
    }

    int largest_scale() const override { return 10'000; }

    Inputs simpler(const Input& in) const override {
        Inputs inputs;
        for (int gone = 0; gone < length(in.text); ++gone) {
            if (gone == in.start || gone == in.target) continue;
            Strings words = in.text;
            words.erase(words.begin() + gone);
            inputs.push_back(ladder(words, in.text[in.start], in.text[in.target]));
        }
        return inputs;
    }
};

}  // namespace

ShapePointer words_shape() {
    return std::make_shared<WordsShape>();
}

Input ladder(const Strings& words, const std::string& from, const std::string& to) {
    const auto place = [&](const std::string& word) {
        return static_cast<int>(std::find(words.begin(), words.end(), word) - words.begin());
    };
    Input input = graph({}, place(from), place(to));
    input.text = words;
    return input;
}

}  // namespace checker
