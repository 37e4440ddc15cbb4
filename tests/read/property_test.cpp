// Seeded: write something, save it as anyone might, and read the same thing back.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "read/decode.h"
#include "read/maze.h"
#include "read/network.h"
#include "read/words.h"
#include "saving.h"

namespace {

struct MazeStyle {
    std::string letters;  // wall, open, start, end
    std::string before_all, before_row, between_cells, after_row, after_all;
    bool bordered = false;
};

const MazeStyle maze_styles[] = {
    {"#.SE", "", "", "", "", ""},
    {"#.se", "Level 3: the caf\xE9\n", "   ", "", "", ""},
    {"#.AB", "ROWS COLS\n", "", "", "", ""},
    {"#.SG", "", "\t", " ", "", ""},
    {"#.SE", "const std::vector<std::string> grid = {\n", "    \"", "", "\",", "};\n"},
    {"# AB", "", "  ", "", "", "", true},
    {"% P.", "", "", "", "", "", true},
    {"@---", "", "", "", "", ""},
    {"T.SG", "type octile\nheight ROWS\nwidth COLS\nmap\n", "", "", "", ""},
    {"1000", "", "", ",", "", ""},
    {"1000", "", "\"", "\";\"", "\"", ""},
    {"1000", "", "", " ", "", ""},
    {"1000", "maze = [\n", "  [", ", ", "],", "]\n"},
};

struct Written {
    std::string text;
    base::Strings grid;
    readers::Ends ends;
};

Written random_maze(const MazeStyle& style, std::mt19937& random) {
    const int edge = style.bordered ? 1 : 0;
    const int rows = 1 + static_cast<int>(random() % 6) + 2 * edge;
    const int cols = 3 + static_cast<int>(random() % 6) + 2 * edge;
    Written maze{"", base::Strings(rows, std::string(cols, '#')), {}};
    std::vector<readers::Pos> inside;
    for (int row = edge; row < rows - edge; ++row) {
        for (int col = edge; col < cols - edge; ++col) inside.emplace_back(row, col);
    }
    // Three open cells at least: the ends, and one to show what an open cell looks like.
    for (std::size_t i = 0; i < inside.size(); ++i) {
        std::swap(inside[i], inside[i + random() % (inside.size() - i)]);
        if (i < 3 || random() % 3 > 0) maze.grid[inside[i].first][inside[i].second] = '.';
    }
    maze.ends = {inside[0], inside[1]};
    maze.text = base::replace_all(base::replace_all(style.before_all, "ROWS", std::to_string(rows)),
                                  "COLS", std::to_string(cols));
    for (int row = 0; row < rows; ++row) {
        base::Strings cells;
        for (int col = 0; col < cols; ++col) {
            const readers::Pos at(row, col);
            cells.emplace_back(1, style.letters[at == inside[0]              ? 2
                                                : at == inside[1]            ? 3
                                                : maze.grid[row][col] == '.' ? 1
                                                                             : 0]);
        }
        maze.text +=
            style.before_row + base::join(cells, style.between_cells) + style.after_row + '\n';
    }
    maze.text += style.after_all;
    return maze;
}

TEST(ReadBack, Mazes) {
    std::mt19937 random(1);
    for (int round = 0; round < 40; ++round) {
        for (const MazeStyle& style : maze_styles) {
            const Written written = random_maze(style, random);
            const std::string text = readers::decode(saved_somehow(written.text, random));
            SCOPED_TRACE(text);
            const bool marked = style.letters[1] != style.letters[2] && style.letters[0] != 'T';
            const readers::Maze maze =
                readers::read_maze(text, marked ? readers::Ends() : written.ends);
            ASSERT_EQ(maze.grid, written.grid);
            ASSERT_EQ(maze.start, written.ends.from);
            ASSERT_EQ(maze.goals.at(0), written.ends.to);
        }
    }
}

using NamedLinks = std::set<std::pair<std::string, std::string>>;

bool has_reading(const std::vector<readers::Network>& readings, const NamedLinks& links) {
    for (const readers::Network& network : readings) {
        NamedLinks found;
        for (std::size_t v = 0; v < network.graph.size(); ++v) {
            for (const int w : network.graph[v]) found.emplace(network.names[v], network.names[w]);
        }
        if (found == links && 2 * network.links == static_cast<long long>(links.size()))
            return true;
    }
    return false;
}

std::string random_network(std::mt19937& random, NamedLinks& links) {
    const base::Strings names = {"Al",          "Zo\xEB",   "Mary Ann", "Lee, Bo", "a;b",
                                 "6\" nail",    "#1",       "O'Hara",   "<b>",     "x7",
                                 "Bartholomew", "Bartholo", "Bartholdy"};
    const std::string separator = base::Strings{" ", "\t", ",", ";", ", "}[random() % 5];
    const bool ids = random() % 2 == 0;
    const std::string weight = random() % 2 == 0 ? separator + "0.5" : "";
    const auto name = [&] {
        return ids ? std::to_string(random() % 9 * 1001) : names[random() % names.size()];
    };
    const auto field = [&](const std::string& text) {
        const bool plain = text.find_first_of(" ,;\"#") == std::string::npos && random() % 4 > 0;
        return plain ? text : '"' + base::replace_all(text, "\"", "\"\"") + '"';
    };
    std::string text = random() % 2 == 0 ? "# Made by chance; not real, sorry\n" : "";
    if (random() % 2 == 0)
        text +=
            "Source" + separator + "Target" + (weight.empty() ? "" : separator + "Weight") + '\n';
    for (auto count = 1 + random() % 12; count > 0; --count) {
        const std::string a = name();
        const std::string b = name();
        text += field(a) + separator;
        text += field(b) + weight + '\n';
        const auto utf8 = [](const std::string& latin1) {
            return base::replace_all(latin1, "\xEB", "\xC3\xAB");
        };
        if (a != b) links.insert({{utf8(a), utf8(b)}, {utf8(b), utf8(a)}});
    }
    return text;
}

TEST(ReadBack, Networks) {
    std::mt19937 random(2);
    for (int round = 0; round < 150; ++round) {
        NamedLinks written;
        const std::string text =
            readers::decode(saved_somehow(random_network(random, written), random));
        SCOPED_TRACE(text);
        ASSERT_TRUE(has_reading(readers::read_network(text), written));
    }
}

// A way to write down a graph. N and M stand for its numbers of vertices and links.
struct GraphStyle {
    std::string top;
    std::string after_vertex;
    std::string between;  // neighbours; empty for one link a line
    std::string end;      // of a line; W stands for a weight
};

const GraphStyle graph_styles[] = {
    {"", " ", "", ""},
    {"", " ", "", " W"},
    {"", ",", "", ",2024-05-0W"},
    {"", " pp ", "", ""},
    {"N M\n", " ", "", ""},
    {"N M\n", " ", "", " W"},
    {"# u v w\n", "\t", "", "\tW"},
    {"", ",", ",", ""},
    {"", " ", " ", ""},
    {"", ": ", " ", ""},
    {"", " -> ", ", ", ""},
    {"", ",", ";", ""},
    {"N\n", "\t", "\t", ""},
    {"Name,Friend 1,Friend 2,Friend 3\n", ",", ",", ""},
    {"name,friends\n", ",\"", ", ", "\""},
};

// Rows list a link at one of its ends, or at both.
std::string random_graph(const GraphStyle& style, std::mt19937& random, NamedLinks& links) {
    base::Strings names = base::split(
        random() % 2 == 0 ? "1 2 3 4 5 6 7 8 9" : "Al Bo Cy Di Ed Flo Gus Hal Ida", ' ');
    names.resize(4 + random() % 6);
    const bool rows = !style.between.empty();
    const bool both_ends = rows && random() % 2 == 0;
    std::map<std::string, base::Strings> neighbours;
    for (auto tries = names.size() + random() % 8; tries > 0 || links.empty();
         tries -= tries > 0 ? 1 : 0) {
        const std::string& a = names[random() % names.size()];
        const std::string& b = names[random() % names.size()];
        if (a == b || !links.emplace(a, b).second) continue;
        links.emplace(b, a);
        neighbours[a].push_back(b);
        if (both_ends) neighbours[b].push_back(a);
    }
    std::string text = style.top;
    if (base::starts_with(text, "N M") || text == "N\n") {
        text = base::replace_all(base::replace_all(text, "N", std::to_string(names.size())), "M",
                                 std::to_string(links.size() / 2));
    }
    for (const std::string& name : names) {
        const base::Strings& list = neighbours[name];
        for (const std::string& rest :
             rows ? base::Strings{base::join(list, style.between)} : list) {
            text += name + style.after_vertex + rest +
                    base::replace_all(style.end, "W", std::to_string(1 + random() % 9)) + '\n';
        }
    }
    return text;
}

// The command answers only where all readings agree. So if the right one is among them, it gives
// the right distances or a refusal, and never another number.
TEST(ReadBack, GraphsInEveryLayout) {
    std::mt19937 random(5);
    for (const GraphStyle& style : graph_styles) {
        int sure = 0;
        constexpr int rounds = 24;
        for (int round = 0; round < rounds; ++round) {
            NamedLinks written;
            const std::string text =
                readers::decode(saved_somehow(random_graph(style, random, written), random));
            refusal([&] {
                const auto readings = readers::read_network(text, {{}, false, {}, false});
                EXPECT_TRUE(has_reading(readings, written)) << text;
                sure += readings.size() == 1 ? 1 : 0;
            });
        }
        EXPECT_GE(sure, rounds * 2 / 3)
            << style.top << 'a' << style.after_vertex << 'b' << style.between << style.end;
    }
}

TEST(ReadBack, Words) {
    std::mt19937 random(3);
    for (int round = 0; round < 300; ++round) {
        std::set<std::string> words;
        std::string text;
        for (auto count = 1 + random() % 20; count > 0; --count) {
            std::string word(2 + random() % 4, ' ');
            for (char& letter : word) letter = static_cast<char>('a' + random() % 26);
            words.insert(word);
            text += word + '\n';
        }
        ASSERT_EQ(readers::read_words(readers::decode(saved_somehow(text, random))).words,
                  base::Strings(words.begin(), words.end()));
    }
}

// Pure noise is refused at once, so most rounds damage a good file instead.
std::string damaged_file(std::mt19937& random) {
    NamedLinks unused;
    const base::Strings others = {
        "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n",
        "%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n2 3\n", "S # \n   #\n# E\n",
        ""};
    const auto kind = random() % 4;
    std::string bytes =
        kind == 0   ? others[random() % others.size()]
        : kind == 1 ? random_network(random, unused)
                    : random_maze(maze_styles[random() % std::size(maze_styles)], random).text;
    const std::string syntax = "\n\n \t,;\"'[]{}()#.%@-+o|SE01\\/*=:";
    for (auto edits = 1 + random() % (bytes.empty() ? 60 : 5); edits > 0; --edits) {
        const std::size_t at = random() % (bytes.size() + 1);
        const char byte =
            random() % 4 == 0 ? static_cast<char>(random()) : syntax[random() % syntax.size()];
        const std::size_t cut = random() % 8 == 0 ? random() % 40 : random() % 2;
        bytes.replace(at, cut, random() % 4 == 0 ? 0 : 1, byte);
    }
    return random() % 30 == 0 ? "\xFF\xFE" + bytes : bytes;
}

TEST(DamagedFiles, AreRefusedOrMeetTheContracts) {
    std::mt19937 random(4);
    for (int round = 0; round < 1000 && !HasFailure(); ++round) {
        const std::string bytes = damaged_file(random);
        SCOPED_TRACE(bytes);
        refusal([&] {
            const readers::Ends origin{readers::Pos(0, 0), readers::Pos(0, 0)};
            const readers::Maze maze = readers::read_maze(
                readers::decode(bytes), round % 2 == 0 ? origin : readers::Ends());
            for (const std::string& row : maze.grid) {
                EXPECT_EQ(row.size(), maze.grid[0].size());
                EXPECT_EQ(row.find_first_not_of("#."), std::string::npos);
            }
            EXPECT_EQ(maze.grid.at(maze.start.first).at(maze.start.second), '.');
            EXPECT_EQ(maze.grid.at(maze.goals.at(0).first).at(maze.goals[0].second), '.');
        });
        refusal([&] {
            const readers::Network network = readers::read_network(readers::decode(bytes)).back();
            for (int v = 0; v < static_cast<int>(network.names.size()); ++v) {
                std::set<int> seen = {v};
                for (const int w : network.graph.at(v)) EXPECT_TRUE(seen.insert(w).second);
            }
        });
        refusal([&] { readers::read_words(readers::decode(bytes)); });
    }
}

}  // namespace
