#include "read/maze.h"

#include <gtest/gtest.h>

#include "read/decode.h"
#include "saving.h"

namespace {

// The maze in the course's own letters, with "/" between rows.
std::string maze_in(const std::string& bytes, const readers::Ends& ends = {}) {
    readers::Maze maze = readers::read_maze(readers::decode(bytes), ends);
    maze.grid[maze.start.first][maze.start.second] = 'S';
    for (const auto& [row, col] : maze.goals) maze.grid[row][col] = 'E';
    return base::join(maze.grid, "/");
}

const readers::Ends corners{readers::Pos(0, 0), readers::Pos(1, 2)};

TEST(MazeFormats, MarkTheirOwnEnds) {
    for (const char* text :
         {"S.#\n#.E\n",
          "s.#\n#.e",
          "A.#\n#.B",
          "S.#\n#.G",
          "S.#\n#.F",
          "-----\nMaze 1\n-----\nS.#\n#.E\n=====\n# is a wall\n\nS: (0, 0)",
          "S01\n10E\n0 = open, 1 = wall",
          "2 3\nA.#\n#.B",
          "3x2\nS.#\n#.E",
          "Maze 1\nby me\n2 3\nS.#\n#.E",
          "2\n3\nS.#\n#.E",
          "My maze [easy]\n=======\n\nS.#\n#.E",
          "# Bob's first maze\n2 3\nS.#\n#.E",
          "  S.#\n\t#.E  \n",
          "S . #\n# . E",
          "S,.,#\n#,.,E",
          "S01\n10E",
          "S 0 1\n1 0 E",
          "S-@\n@-E",
          "Base\nS.#\n#.E",
          "m = \"\"\"\\\nS.#\n#.E\"\"\".splitlines()",
          "auto m = R\"(S.#\n#.E)\";",
          "\"\"\"My\nmaze\"\"\"\n['S.#', '#.E']",
          "{\"S.#\"s, \"#.E\"s}",
          "[\"S.#\",\n# \"...\",\n\"#.E\"]",
          "```\nS.#\n#.E\n```",
          "\"S.#\",\n\"#.E\"",
          "['S.#', '#.E']",
          "{{\"S.#\"}, {\"#.E\"}}",
          "maze = \"\"\"\nS.#\n#.E\n\"\"\"",
          "\"S.#\\n\"\n\"#.E\\n\"",
          "std::vector<std::string> grid = {\n  \"S.#\",  // top\n  \"#.E\",\n};",
          "grid.push_back(\"S.#\");\ngrid.push_back(\"#.E\");",
          "char g[2][3] = {{'S','.','#'},{'#','.','E'}};",
          "{\"name\": \"one\", \"rows\": [\"S #\", \"# E\"]}",
          "\"S\",\"0\",\"1\"\n\"1\",\"0\",\"E\""}) {
        SCOPED_TRACE(text);
        EXPECT_NO_THROW(EXPECT_EQ(maze_in(text), "S.#/#.E"));
    }
}

TEST(MazeFormats, TakeEndsFromTheCommandLine) {
    for (const char* text :
         {"001\n100",
          "0 0 1\n1 0 0",
          "2 3\n0 0 1\n1 0 0",
          "0,0,1\n1,0,0",
          "0;0;1;;\n;;;;\n1;0;0;;",
          "0\t0\t1\n1\t0\t0",
          ",0,0,1\n,1,0,0",
          "A,B,C\n0,0,1\n1,0,0",
          ",0,1,2\n0,0,0,1\n1,1,0,0",
          "sep=;\n0;0;1\n1;0;0",
          "0.0 0.0 1.0\n1.0 0.0 0.0",
          "[[0,0,1],[1,0,0]]",
          "[[0 0 1]\n [1 0 0]]",
          "m = ((0,0,1),\n (1,0,0))",
          "[0, 0, 1],\n[1, 0, 0]",
          "maze = np.array([\n (0, 0, 1),  # top\n (1, 0, 0),\n])\nstart = (0, 0)",
          "int grid[2][3] = {{0,0,1},{1,0,0}};",
          "{\"start\": [0, 0],\n\"grid\": [\n[\n0,\n0,\n1\n],\n[\n1,\n0,\n0\n]\n]}",
          "E.#\n#SS",
          "type octile\nheight 2\nwidth 3\nmap\nGST\nW.S"}) {
        SCOPED_TRACE(text);
        EXPECT_NO_THROW(EXPECT_EQ(maze_in(text, corners), "S.#/#.E"));
    }
}

TEST(MazeFormats, SayWhenASpreadsheetRowIsLeftOut) {
    EXPECT_PRED2(base::contains, readers::read_maze("S,0\n,\n0,E", {}).notes.at(0), "line 2");
}

TEST(MazeFormats, TellRulersFromRows) {
    EXPECT_EQ(maze_in("012\nS.#\n#.E"), "S.#/#.E");
    EXPECT_EQ(maze_in("12345678901\nS0000000001\n1000000000E"), "S.........#/#.........E");
    EXPECT_EQ(maze_in("---\ns@e"), ".../S#E");
    EXPECT_EQ(maze_in("- - -\nS @ E\n- - -"), ".../S#E/...");
    EXPECT_EQ(readers::read_maze("---\nS#E\n___", {}).notes.size(), 2U);
}

TEST(MazeFormats, PacmansGoalIsTheDot) {
    EXPECT_EQ(maze_in("%%%%%\n%PG.% \n%%%%%"), "#####/#S.E#/#####");
}

TEST(MazeFormats, Cs106bRunsFromCornerToCorner) {
    EXPECT_EQ(maze_in("--@\n@--"), "S.#/#.E");
}

TEST(MazeFormats, MicromouseWallsLieBetweenCells) {
    const std::string expected = "#####/#S#E#/#.#.#/#..E#/#####";
    EXPECT_EQ(maze_in("o---o---o\n| S | G |\no   o   o\n|     G |\no---o---o"), expected);
    EXPECT_EQ(maze_in(" +--+--+\n |S |G |\n +  +  +\n |   G |\n +--+--+"), expected);
    EXPECT_EQ(maze_in("+-+-+\n|   |\n+-+-+", {readers::Pos(0, 1), readers::Pos(0, 0)}),
              "#####/#E.S#/#####");
}

TEST(MazeFormats, MarginsAreNotCorridors) {
    EXPECT_EQ(maze_in("   \n  S#  \n  ##  \n  E#  \n      \n"), "S#/##/E#");
    EXPECT_EQ(maze_in("  ##B\n    #\n  A###"), "##E./..#./S###");
}

TEST(MazeFormats, SpacesMayBeBothGapsAndCells) {
    EXPECT_EQ(maze_in("# # # #\nS     #\n# # E #"), "####/S..#/##E#");
    EXPECT_EQ(maze_in("S##\n   \n##E"), "S##/.../##E");
}

TEST(MazeFormats, NarrowTablesAreNotSizeLines) {
    EXPECT_EQ(maze_in("1 1\n0 0", {readers::Pos(1, 0), readers::Pos(1, 1)}), "##/SE");
    EXPECT_EQ(maze_in("{\"S\", \".\", \"E\"}"), "S/./E");
}

TEST(MazeErrors, NameTheLineAndTheCause) {
    const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
    const std::pair<std::string, std::string> cases[] = {
        {"", "there is no maze"},
        {"S.E\n\n.S.", "line 3: there is a second start at 1,1; the first is at 0,0 on line 1"},
        {"S.E\n..G", "line 2: there is a second end"},
        {"S..\n...", "marks no end (E or B or G). Give --to"},
        {"0,0\n0,0", "marks no start and no end"},
        {"S..\n.?E", "line 2: unknown character \"?\" in column 1"},
        {"#xy##\nS...E", "line 1: unknown character \"x\""},
        {"S..\n.\xC3\xA9"
         "E",
         "line 2: unknown character \"\xC3\xA9\""},
        {"-@-\n--#", "line 2: unknown character \"#\""},
        {"Maze\n----\n-@@-\n----", "line 2: this could be the title's underline"},
        {"@-\n--", "line 1: the start, in the corner at 0,0, is on a wall"},
        {"S..\n..\n..E", "line 2: this row has 2 cells"},
        {"3 3\nS..\n..E", "line 1: it says there are 3 rows, but the file has 2"},
        {"2 4\nS..\n..E", "line 2: this row has 3 cells, but the stated size has 4"},
        {"10001 10000\nS.E", "line 1: the stated size is too large"},
        {"99999999999999999999 99999999999999999999\nS.E", "line 1: the stated size is too large"},
        {header + "..", "line 2: it says there are 2 rows, but the file has 1"},
        {"type octile\nheight 100000\nwidth 100000\nmap\n", "line 2: the stated size is too large"},
        {"%%%%%\n%P..%\n%%%%%", "line 2: there is a second end"},
        {"S,0,1\n0,,E", "line 2: a cell of the table is empty"},
        {"0,NaN,1\nS,0,E", "line 1: \"NaN\" is not a cell"},
        {"..#.. top row\nS.#.E", "line 1: unknown character"},
        {"#####\n #S E#\n#####", "line 2: this row is as long as the first"},
        {"S,0\n2,E", "line 2: unknown character \"2\""},
        {"[[0,0],\n[0,10]]", "line 2: \"10\" is not a cell"},
        {"[[0,0],\n[0,0]", "line 1: a bracket on this line is never closed"},
        {"[[0 0]\n...\n[0 0]]", "line 2: expected a row"},
        {"a = [[0,0]]\nb = [[0,0]]", "line 2: this is not part of the table"},
        {"\"S.#\",\n#..\n\"..E\"", "line 2: \"#..\" looks like a row that has lost its quotes"},
        {"\"S.#\",\n\"..E", "line 2: a quote on this line is never closed"},
        {"# # #\nS   E\n# # #", "line 1: every other column is blank"},
        {"S.X", "S or A for the start, and E or B or G for the end (or F,"},
        {"S.E\n..F", "line 2: unknown character \"F\""},
        {"#####\n#S.E#\n#xy##", "line 3: unknown character \"x\""},
        {"S.E\n\nAnother maze\nS#E", "line 3: unknown character"},
        {"S1E\n1 = open, 0 = wall", "line 2: \"1 = open\" is not how a table is read"},
        {"A #\n# B", "line 1: every other column is blank"},
        {"#S#\n   \n#E#", "line 2: this could be a blank line or a row"},
        {"o---o---o\n| S   G |", "line 2: a micromouse maze ends with a line of posts"},
        {"o---o---o\n| S   G |\no- -o---o", "line 3: unexpected \"- -\""},
        {std::string("S.E\n\0\0\0", 7), "line 2: there is a zero byte"},
        {std::string("\xFF\xFES\0.", 5), "the text is damaged"},
        {std::string("S\0.\0E\0", 6), "UTF-16 with no byte-order mark"},
        {std::string("\xFF\xFE\0\0S\0\0\0", 8), "UTF-32"},
        {"caf\xC3\xA9\ncaf\xE9\nS.E", "some of its lines are UTF-8 and some are not"},
        {"PK\3\4", "save it as CSV"},
    };
    for (const auto& example : cases) {
        EXPECT_PRED2(base::contains, refusal([&] { maze_in(example.first); }), example.second)
            << example.first;
    }
    EXPECT_PRED2(base::contains, refusal([] { maze_in("...\n..#", corners); }),
                 "line 2: --to 1,2 is on a wall");
    EXPECT_PRED2(base::contains, refusal([] { maze_in("..\n..", corners); }),
                 "--to 1,2 is outside the maze");
}

}  // namespace
