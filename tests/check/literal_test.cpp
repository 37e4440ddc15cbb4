// Every type that a signature may have goes through one path.
#include <gtest/gtest.h>

#include "checker/value.h"
#include "runner/entry.h"

namespace {

using namespace runner;

struct Node {
    int val;
    Node* left;
    Node* right;
};

template <class T>
std::string again(const char* text) {
    return literals(read_as<T>(text));
}

TEST(Literals, AreReadInEitherStyleAndWrittenAsCpp) {
    EXPECT_EQ(again<Lists>("grid = [[0,1],[]]"), "{{0, 1}, {}}");
    EXPECT_EQ(again<std::vector<bool>>("[true, false]"), "{true, false}");
    EXPECT_EQ(again<std::vector<char>>(R"(["1", '0'])"), "{'1', '0'}");
    EXPECT_EQ(again<std::string>(R"("a=\"b\\")"), R"("a=\x22b\x5C")");
    EXPECT_EQ((again<std::pair<std::string, long long>>(R"({"a", -5000000000})")),
              R"({"a", -5000000000})");
    EXPECT_EQ(again<const Node*>("root = [3,9,20,null,null,15,7,null]"),
              "{3, 9, 20, null, null, 15, 7}");
    EXPECT_EQ(again<Node*>("[]"), "{}");
    EXPECT_EQ(read_as<Node*>("[1,null,2]")->right->val, 2);
}

TEST(Literals, AMalformedOneIsRefused) {
    EXPECT_THROW(read_as<Ints>("[1}"), BadLiteral);
    EXPECT_THROW(read_as<char>(R"("ab")"), BadLiteral);
    EXPECT_THROW(read_as<short>("70000"), BadLiteral);
    EXPECT_THROW(read_as<std::string>(R"("a\)"), BadLiteral);
    EXPECT_THROW(read_as<Node*>("[1,null,null,2]"), BadLiteral);
}

bool is_root(const Node* root, char digit) {
    return root->val == digit - '0';
}

TEST(Literals, ASignatureIsAllThatACallNeeds) {
    EXPECT_EQ(call_with_literals(is_root, "[7], '7'", [](Invocation& call) { call(); }), "true");
    const checker::Signature signature = checker::signature_of(is_root);
    EXPECT_TRUE(signature.parameters.at(0).is<LevelOrder>());
    EXPECT_TRUE(signature.result.is<bool>());
    EXPECT_EQ(checker::Value(Ints{4, 5}).simpler().at(0).text(), "{4}");
}

}  // namespace
