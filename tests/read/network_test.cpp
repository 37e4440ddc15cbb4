#include "read/network.h"

#include <gtest/gtest.h>

#include <set>

#include "read/decode.h"
#include "read/words.h"
#include "saving.h"

namespace {

// The links of each reading in alphabetical order, as "a=b b=c or a=b a=c".
std::string links_in(const std::string& bytes, readers::Choices choices = {}) {
    choices.one_way = false;
    base::Strings readings;
    for (const readers::Network& network : readers::read_network(readers::decode(bytes), choices)) {
        std::multiset<std::string> links;
        for (std::size_t v = 0; v < network.graph.size(); ++v) {
            if (network.graph[v].empty()) links.insert(network.names[v]);
            for (const int w : network.graph[v]) {
                if (network.names[v] <= network.names[w])
                    links.insert(network.names[v] + '=' + network.names[w]);
            }
        }
        readings.push_back(base::join({links.begin(), links.end()}, " "));
    }
    return base::join(readings, " or ");
}

std::string notes_on(const std::string& text) {
    return base::join(readers::read_network(text).at(0).notes, "\n");
}

void expect_links(const std::vector<const char*>& texts, const std::string& links) {
    for (const char* text : texts) {
        SCOPED_TRACE(text);
        EXPECT_NO_THROW(EXPECT_EQ(links_in(text), links));
    }
}

const readers::Choices header{true, false, {}};
const readers::Choices no_header{false, false, {}};

TEST(NetworkFormats, GiveTheSameLinks) {
    expect_links({"a b\nb c",
                  " a   b \n\nb\tc",
                  "a,b\nb,c",
                  "a , b\nb,\tc",
                  "a;b;0,5\nb;c;1,5",
                  "a|b\nb|c",
                  "a -> b\nb -> c",
                  "a => b\nb => c",
                  "a \xE2\x86\x92 b\nb \xE2\x86\x92 c",
                  "a knows b\nb knows c",
                  "a->b\nb->c",
                  "a - b\nb - c",
                  "1,a,b\n2,b,c",
                  "city,friend1,friend2\nx,a,b\nx,b,c",
                  "a,b,9/1/24\nb,c,9/1/24",
                  "| from | to |\n|---|---|\n| a | b |\n| b | c |",
                  "id,u,v\n1,a,b\n2,b,c",
                  "id,friend,weight\na,b,1\nb,c,2",
                  ",0,1\n0,a,b\n1,b,c",
                  "From Node To Node\na b\nb c",
                  "# note, with comma\na b # why\n% more\nb c",
                  "a,b # why\nb,c",
                  "\"a\",\"b\"\n'b',\" c \"",
                  "a b 1\nb c",
                  "a b\nb a\na a\nb c\nb c",
                  "a b {'w': 1, 'x': 2}\nb c {}",
                  "a,b,x;y\nb,c,\"two\nlines\"\nb,c,z",
                  "Source,Target\na,b\nb,c",
                  "id,to,from\n1,b,a\n2,c,b",
                  "node1 node2\na b\nb c",
                  "who,whom,weight\na,b,1\nb,c,2",
                  "My friends\n\nsource,target\na,b\nb,c",
                  "My friends, 2020,\nfrom,to,w\n,,\na,b,1\nb,c,1",
                  ",x,y,w\n0,a,b,1\n1,b,c,1",
                  ",a,b\n,b,c",
                  "Friends of the club\n\na b\nb c",
                  "a,b,NA\nb,c,3",
                  "\tfrom\tto\n0\ta\tb\n1\tb\tc",
                  "a\t\tb\nb\t\tc",
                  "a\t\tb\nb\tc",
                  "```\na,b\nb,c\n```",
                  "Ends,,Size\nfrom,to,w\na,b,1\nb,c,1",
                  "sep=;\na;b\nb;c",
                  "from,to\na,b\nfrom,to\nb,c"},
                 "a=b b=c");
}

TEST(NetworkFormats, RowsOfNeighbours) {
    expect_links(
        {"a,b,c\nc,d\nb,a,d\ne", "a b c\nc d\nb a d\ne", "a: b, c\nb: d\nc: d\ne:",
         "Vertices: a b c d e\na: b c\nb: d\nc: d\ne:", "a,b;c\nb,d\nc,d\ne,",
         "a,b and c\nb,d\nc,d\ne,", "graph = {\n 'a': ['b', 'c'],\n 'd': ['b', 'c'],\n 'e': [],\n}",
         "Friend 1,Friend 2,Name\nb,c,a\nc,b,d\n,,e", "name,friends\na,\"b, c\"\nd,b & c\ne,none",
         ("Time,Class,Name,Best friend,Next friend,Colour\n"
          "9:00,x,a,b,c,red\n9:01,x,d,c,b,red\n9:02,y,e,-,,blue")},
        "a=b a=c b=d c=d e");
    expect_links(
        {"1 2 3\n2 4\n3 4", "1:2,3\n4:2,3", "1 -> 2, 3\n2 -> 4\n3 -> 4",
         "1 2 3\n2 1 4\n3 1 4\n4 2 3", "1 2 3 0\n2 4 0\n3 4 0", "1 2 3 -1\n2 4 -1\n3 4 -1",
         "4 4\n1 2 3\n2 1 4\n3 1 4\n4 2 3", "node,neighbors\n1,\"[2, 3]\"\n2,[4]\n3,[4]\n4,[]"},
        "1=2 1=3 2=4 3=4");
}

TEST(NetworkFormats, WeightsAndCountsAreNotNames) {
    expect_links({"1 2 10\n2 3 10\n3 4 20", "1 2 1\n2 3 1\n3 4 1", "2 1 4\n2 3 1\n3 4 2",
                  "u,v,w\n1,2,4\n2,3,1\n3,4,2", "# weight source target\n5 1 2\n1 2 3\n2 3 4",
                  "# Columns: w, u, v\n5,1,2\n1,2,3\n2,3,4", "4 3\n1 2\n2 3\n3 4",
                  "4 3\n1 2 4\n2 3 1\n3 4 2", "4 3 1\n1 2\n2 3\n3 4", "1\n4 3\n1 2\n2 3\n3 4",
                  "My graph\n4 3\n1 2\n2 3\n3 4", "person,friend,days\n2,1,9\n2,3,8\n3,4,9"},
                 "1=2 2=3 3=4");
    expect_links({"5 2\n1 2\n2 3", "5\n2\n1 2\n2 3"}, "1=2 2=3 4 5");
    EXPECT_EQ(links_in("4 2\n0 2\n2 3"), "0=2 1 2=3");
    EXPECT_EQ(links_in("4 2\n1 2\n2 3", no_header), "1=2 2=3 2=4");
    EXPECT_EQ(links_in("4 3\n3 2\n2 1", no_header), "1=2 2=3 3=4");
    EXPECT_EQ(links_in("4 2\n1 5\n2 3"), "1=5 2=3 2=4");
    EXPECT_EQ(links_in("1 2 2 3\n2 1 4\n3 0\n4 0\n5 1 6\n6 0"), "1=2 1=3 2=4 5=6");
}

TEST(NetworkFormats, WhatIsInDoubtHasSeveralReadings) {
    const std::string numbers = "1 2 4\n2 3 5";
    EXPECT_EQ(links_in(numbers), "1=2 2=3 or 1=2 1=4 2=3 2=5");
    EXPECT_EQ(links_in(numbers, {{}, true, {}}), "1=2 1=4 2=3 2=5");
    EXPECT_EQ(links_in(numbers, {{}, false, {0, 2}}), "1=4 2=5");
    EXPECT_EQ(links_in("a,b,x\nc,b,y"), "a=x c=y or a=b b=c or a=b a=x b=c c=y");
    EXPECT_EQ(links_in("a,\"b, c\""), "a=b, c or a=b a=c");
    EXPECT_EQ(links_in("name,friend 1,friend 2\na,b,x\nc,d,x"), "a=b a=x c=d c=x or a=b c=d");
    EXPECT_EQ(links_in("4 3\n1 2\n2 3\n1 4\n4 2\n1 3"), "1=2 1=3 1=4 2=3 2=4 3=4 or 1=2 1=4 2=3");
    EXPECT_EQ(links_in("name,friend 1,friend 2\na,b,x\nb,a,x"), "a=b a=x b=x or a=b");
    EXPECT_EQ(links_in("a,-\nb,-"), "-=a -=b or a b");
    EXPECT_EQ(links_in("3 2\n1 2\n2 3\n1 3"), "1=2 1=3 2=3 or 1=3 2=3 or 1=2 2=3");
}

TEST(NetworkFormats, RowsMayHaveAWeightAfterEachNeighbour) {
    EXPECT_EQ(links_in("0: 1 5 2 7\n1: 0 5\n2: 0 7"), "0=1 0=2");
    const std::string one_way = "0: 1 5 2 7\n1: 2 3";
    EXPECT_EQ(links_in(one_way), "0=1 0=2 0=5 0=7 1=2 1=3 or 0=1 0=2 1=2");
    EXPECT_EQ(links_in(one_way, {{}, false, {0, 1, 3}}), "0=1 0=2 1=2");
    EXPECT_EQ(links_in(one_way, {{}, true, {}}), "0=1 0=2 0=5 0=7 1=2 1=3");
    EXPECT_EQ(links_in("0: 1 2 3 4\n1: 5 6"), "0=1 0=2 0=3 0=4 1=5 1=6");
}

TEST(NetworkFormats, AreWalkedOneWayIfTheySaySo) {
    using Graph = std::vector<std::vector<int>>;
    for (const char* text : {"a -> b", "a=>b", "Source,Target,Type\na,b,Directed",
                             "Type,Source,Target\nDirected,a,b", "# Directed graph\na b"}) {
        EXPECT_EQ(readers::read_network(text).at(0).graph, (Graph{{1}, {}})) << text;
        EXPECT_EQ(readers::read_network(text, {{}, false, {}, false}).at(0).graph,
                  (Graph{{1}, {0}}))
            << text;
    }
    for (const char* text :
         {"a b", "a <-> b", "a-b", "Source,Target,Type\na,b,Undirected", "# Undirected graph\na b"})
        EXPECT_EQ(readers::read_network(text).at(0).graph, (Graph{{1}, {0}})) << text;
    EXPECT_EQ(readers::read_network("a b", {{}, false, {}, true}).at(0).graph, (Graph{{1}, {}}));
}

TEST(NetworkFormats, AQuestionMayComeBeforeTheLinks) {
    const std::string above_the_size = "1 4\n4 3\n1 2\n2 3\n3 4";
    EXPECT_EQ(links_in(above_the_size), "1=2 1=4 2=3 3=4 or 1=2 2=3 3=4");
    EXPECT_EQ(links_in(above_the_size, header), "1=2 2=3 3=4");
    EXPECT_PRED2(base::contains, links_in("4 3\n1 4\n1 2\n2 3\n3 4"), "or 1=2 2=3 3=4 or");
}

TEST(NetworkFormats, KeepAnyName) {
    EXPECT_EQ(links_in("from\tto\nNew York\tSan Jose, CA"), "New York=San Jose, CA");
    EXPECT_EQ(links_in("New York  Reno\nSan Diego Reno\nReno      El Paso"),
              "El Paso=Reno New York=Reno Reno=San Diego");
    EXPECT_EQ(links_in("'Til Dawn,Rollin',5"), "'Til Dawn=Rollin'");
    EXPECT_EQ(links_in("'Lee, Al',Bo"), "Bo=Lee, Al");
    EXPECT_EQ(links_in("http://a.org 9:30\nhttp://b.org 9:30"),
              "9:30=http://a.org 9:30=http://b.org");
    EXPECT_EQ(links_in("\"Lee, Al\" -> Bo\nBo -> \"Cy Poe\""), "Bo=Cy Poe Bo=Lee, Al");
    EXPECT_EQ(links_in("Lee, Al;Poe, Ed"), "Lee, Al=Poe, Ed");
    EXPECT_EQ(links_in("\"Lee, \"\"Al\"\"\",'t Hooft"), "'t Hooft=Lee, \"Al\"");
    EXPECT_EQ(links_in("\"Al Lee\" \"#1\""), "#1=Al Lee");
    EXPECT_EQ(links_in("-1 99999999999999999999"), "-1=99999999999999999999");
    EXPECT_EQ(links_in("O\x92Neil,Zo\xEB"), "O\xE2\x80\x99Neil=Zo\xC3\xAB");
    EXPECT_EQ(links_in(std::string("\xFF\xFE"
                                   "a\0,\0\x3D\xD8\x00\xDE",
                                   10)),
              "a=\xF0\x9F\x98\x80");
}

TEST(Decoding, ReadsWhatNotepadAndExcelSave) {
    EXPECT_EQ(readers::decode("\xEF\xBB\xBF\xE2\x82\xAC"), "\xE2\x82\xAC");
    EXPECT_EQ(readers::decode("\xFF\xFE\xAC\x20"), "\xE2\x82\xAC");
    EXPECT_EQ(readers::decode("\xFE\xFF\x20\xAC"), "\xE2\x82\xAC");
    EXPECT_EQ(readers::decode("\x80"), "\xE2\x82\xAC");
    EXPECT_EQ(readers::decode(std::string(20'000, '\x80')).size(), 60'000U);
}

TEST(Decoding, RefusesWhatItWouldHaveToGuess) {
    const auto refusal = [](const std::string& bytes) -> std::string {
        try {
            return readers::decode(bytes);
        } catch (const base::UserError& error) {
            return error.what();
        }
    };
    EXPECT_PRED2(base::contains, refusal(std::string("a\0,\0b\0", 6)), "no byte-order mark");
    EXPECT_PRED2(base::contains, refusal(std::string("\0\0\xFE\xFF\0\0\0a", 8)), "UTF-32");
    EXPECT_PRED2(base::contains, refusal("\xEB\n\xC3\xAB"), "some of its lines are UTF-8");
}

TEST(NetworkHeaders, AreKnownByTheirNamesAndCanBeOverridden) {
    EXPECT_EQ(links_in("u v\n1 2"), "1=2");
    EXPECT_EQ(links_in("u v\n1 2", no_header), "1=2 u=v");
    EXPECT_EQ(links_in("x,y\na,b"), "a=b x=y");
    EXPECT_EQ(links_in("x,y\na,b", header), "a=b");
    EXPECT_EQ(links_in("3 2\n1 2\n3 2", header), "1=2 2=3");
    EXPECT_EQ(links_in("node1,node2\nnode2,node3"), "node1=node2 node2=node3");
    EXPECT_EQ(links_in("start,end\nstart,a"), "a=start end=start");
    EXPECT_PRED2(base::contains, notes_on("from,to\na,b"), "as a header");
    EXPECT_EQ(readers::read_network("a,b").at(0).example, "line 1 links \"a\" to \"b\"");
}

TEST(NetworkFormats, SayWhatIsDoubtful) {
    EXPECT_PRED2(base::contains, notes_on("3 2\n1 2\n1 3"), "as the size of the network");
    EXPECT_PRED2(base::contains, notes_on("1,2\n2.0,3"), "are two vertices");
    EXPECT_PRED2(base::contains, notes_on("Ann,Bob\nBOB,Cy"), "\"BOB\" and \"Bob\" are two");
    EXPECT_PRED2(base::contains, notes_on("a,b\n#b,c"), "as a comment");
}

const std::string banner = "%%MatrixMarket matrix coordinate real general\n";

TEST(NetworkFormats, MatrixMarketHasASizeLineAndLoneVertices) {
    const std::string text = banner + "% note\n4 4 2\n2 1 0.5\n3 2 -1\n";
    EXPECT_EQ(links_in(text), "1=2 2=3 4");
}

TEST(NetworkErrors, NameTheLineAndTheCause) {
    const std::pair<std::string, std::string> cases[] = {
        {"# nothing\n", "there are no links"},
        {"from,to\n", "line 1: there are no links below this header"},
        {"a,b\nc\nd,e", "line 2: a link needs two names"},
        {"a\na,b\nb,c", "line 1: a link needs two names"},
        {"a,b\n,c", "line 2: a link needs two names"},
        {"a,b\n\"c,d\ne,f", "line 2: a quote on this line is never closed"},
        {"from,to\nLee, Al,Bo", "line 2: this line has 3 fields, but the header has 2"},
        {"Al Bo\nMary Ann Bo", "line 1: cannot tell where the two names are"},
        {"4 3\n3 2\n2 1", "If that line is itself a link, give --no-header"},
        {"1\t2,80\t3,44\n2\t3,5", "line 1: \"2,80\" is not a name like the others"},
        {"a: b(3), c(4)\nb: c(1)\nc:", "\"b(3)\" seems to be more than the name \"b\""},
        {"a,b,c\nb d\nc,d", "\"b d\" seems to be more than"},
        {"a,0,1,0\nb,1,0,1\nc,0,1,0", "line 1: this looks like an adjacency matrix"},
        {"a,#b\n#b,c", "line 2: \"#b,c\" could be a comment or part"},
        {"Room # 5,Hall\nHall,Den\nHall,Room # 6", "line 3: \"# 6\" could be a comment or part"},
        {"a\tb\t1\nc\t\t2", "line 2: a link needs two names"},
        {"5 4\n1 2\n2 3", "line 1: it says there are 4 links, but the file has 2"},
        {"9 12\n1 2", "give --no-header"},
        {"6 5\n3 2 9\n2 4 9", "line 1: it says there are 5 links"},
        {"# Nodes: 3 Edges: 2\n1 2", "line 1: it says there are 2 links, but the file has 1"},
        {"# Nodes: 3 Edges: 40000001\n1 2", "line 1: too large"},
        {"% sym unweighted\n% 2 3 3\n1 2", "line 2: it says there are 2 links"},
        {"% bip unweighted\n1 2", "line 1: this KONECT file"},
        {"c roads\np sp 2 1\na 1 2 5", "line 2: this looks like a DIMACS file"},
        {"p max 2 1\nn 1 s\nn 2 t\na 1 2 5", "line 1: this looks like a DIMACS file"},
        {";a;b;c\na;;x;\nb;x;;x\nc;;x;", "line 1: this looks like an adjacency matrix"},
        {"0 0 1\n0 0 1\n1 1 0", "line 1: this looks like an adjacency matrix"},
        {"a -> b -> c", "line 1: this could be a route or a row"},
        {"graph G {\na -- b\n}", "line 1: this looks like a Graphviz file"},
        {"[[1, 2], [2, 3]]", "line 1: this looks like JSON"},
        {banner + "3 3 2\n1 2", "line 2: it says there are 2 links, but the file has 1"},
        {banner + "3 3 1\n1 2\n2 3", "line 4: one link too many"},
        {banner + "3 3 1\n0 2", "line 3: \"0\" is not between 1 and 3"},
        {banner + "3 4 1\n1 2", "line 2: a network's matrix has as many rows as columns"},
        {banner + "3 3 99999999999\n1 2", "line 2: too large"},
        {"%%MatrixMarket matrix array real general\n1 1\n1",
         "line 1: only the \"coordinate\" kind"},
    };
    for (const auto& example : cases) {
        EXPECT_PRED2(base::contains, refusal([&] { links_in(example.first); }), example.second)
            << example.first;
    }
}

TEST(WordLists, KeepOnlyPlainWords) {
    for (const char* text :
         {"cold\ncord", "# note\nCord\n\ncold\ncord\ncan't", "Four letter words\ncold 12\ncord 7",
          "[\"cold\", \"cord\"]", "cold cord"}) {
        EXPECT_EQ(readers::read_words(text).words, (base::Strings{"cold", "cord"})) << text;
    }
    EXPECT_PRED2(base::contains, readers::read_words("cold\ncan't").notes.at(0),
                 "\"can't\" on line 2");
    EXPECT_PRED2(base::contains, refusal([] { readers::read_words("1\n2"); }),
                 "there are no words");
}

}  // namespace
