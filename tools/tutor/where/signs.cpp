#include "tutor/where/signs.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace tutor::where {
namespace {

bool has_word(const SearchCode& r, std::string_view words) {
    return r.search({0, r.code.tokens.size()}, words) != none;
}

bool is_given(const SearchCode& r, std::size_t i) {
    return r.variable(i) && r.variable(i)->kind == Variable::Kind::parameter;
}

// The statement that begins at this token, if it is of this kind.
const Statement* begun_at(const SearchCode& r, std::size_t i, Kind kind) {
    const Statement* each = r.statement_at(i);
    return each && each->tokens.begin == i && each->kind == kind ? each : nullptr;
}

bool is_tested(const SearchCode& r, std::size_t i) {
    const Statement* each = r.statement_at(i);
    return each && each->kind == Kind::branch && each->condition.holds(i);
}

bool is_recursion(const SearchCode& r, std::size_t i) {
    return r.is_recursion(i);
}

bool is_big_number(const SearchCode& r, std::size_t i) {
    return r.code.tokens[i].kind == Token::Kind::number &&
           (std::atof(base::replace_all(r.word(i), "'", "").c_str()) >= 20 || r.is(i - 1, "<<"));
}

const Variable* declared_at(const SearchCode& r, std::size_t i) {
    return r.variable(i) && r.variable(i)->token == i ? r.variable(i) : nullptr;
}

bool has_fixed_size(const SearchCode& r, std::size_t i) {
    const Variable* table = declared_at(r, i);
    if (!table || !is_container(r.type_of(*table))) return false;
    const Span size = r.is(i + 1, "(") ? r.split(r.inside(i + 1), ",").at(0)
                                       : Span{table->type_tokens.begin, r.terms_from(i).back().end};
    for (std::size_t k = size.begin; k < size.end; ++k) {
        const Variable* named = r.variable(k);
        const bool is_macro = r.is_name(k) && !named && r.word(k)[0] <= 'Z' && r.is(k - 1, "[ (");
        if (is_macro ||
            is_big_number(
                r, named && named != table && !named->initial.empty() ? named->initial.begin : k))
            return true;
    }
    return false;
}

bool outlives_the_call(const SearchCode& r, std::size_t i) {
    const Variable* each = declared_at(r, i);
    return each && (each->is_static || each->kind == Variable::Kind::global) &&
           r.search(each->declaration, "const constexpr") == none &&
           (each->initial.empty() || r.is_changed(*each));
}

bool is_never_reset(const SearchCode& r, std::size_t i) {
    if (!outlives_the_call(r, i)) return false;
    const std::vector<std::size_t> uses = r.uses(*r.variable(i));
    return std::none_of(uses.begin(), uses.end(), [&](std::size_t use) {
        return r.is(use + 1, "=") || r.is(use + 2, "assign clear") || r.is(use - 2, "memset fill");
    });
}

// An array with no values, or a variable whose first use is not to give it one.
bool is_left_unset(const SearchCode& r, std::size_t i) {
    const Variable* each = declared_at(r, i);
    if (!each || each->kind != Variable::Kind::local || each->is_static) return false;
    if (r.is(each->initial.begin, "new")) return r.is(each->initial.end - 1, "]");
    const std::vector<std::size_t> uses = r.uses(*each);
    return each->initial.empty() && r.statement(each->statement).kind == Kind::declaration &&
           (each->dimensions > 0 ||
            (is_one_of(r.type_of(*each), "int bool") && !uses.empty() && !r.is(uses[0] + 1, "=")));
}

bool takes_the_newest(const SearchCode& r, std::size_t i) {
    return r.is_recursion(i) || r.is(i, "pop_back push_front") ||
           (r.is(i, "stack priority_queue set") && r.is(i + 1, "<") &&
            (!r.is(i, "set") || r.search({0, r.code.tokens.size()}, "queue deque stack") == none));
}

bool adds_to_the_result(const SearchCode& r, std::size_t i) {
    if (!r.variable(i) || !r.is(i + 2, "push_back") || !r.statement_at(i) ||
        !r.loop_around(*r.statement_at(i)))
        return false;
    const std::vector<std::size_t> uses = r.uses(*r.variable(i));
    return std::any_of(uses.begin(), uses.end(),
                       [&](std::size_t use) { return r.is(use - 1, "return"); });
}

// An outermost counting loop around another, in code that has no queue.
bool goes_by_number(const SearchCode& r, std::size_t i) {
    const Statement* loop = r.statement_at(i);
    return r.is(i, "for") && loop && loop->kind == Kind::loop && !r.loop_around(*loop) &&
           r.search({i + 1, loop->tokens.end}, "for") != none &&
           r.search(loop->tokens, "while") == none;
}

// A search, or a call of the learner's function that holds one.
bool begins_a_search(const SearchCode& r, std::size_t i) {
    const Statement* loop = r.search_around(i);
    if (loop) return loop->tokens.begin == i;
    return r.statement_at(i) && r.is(i + 1, "(") &&
           std::any_of(r.code.functions.begin(), r.code.functions.end(), [&](const Function& each) {
               return each.name == r.word(i) &&
                      r.search(r.statement(each.body).tokens, "while " + each.name) != none;
           });
}

bool searches_in_a_loop(const SearchCode& r, std::size_t i) {
    return begins_a_search(r, i) && r.loop_around(*r.statement_at(i));
}

bool takes_the_first_source(const SearchCode& r, std::size_t i) {
    return is_given(r, i) && r.type_of(*r.variable(i)) == "vector<int>" && r.is(i + 2, "0 front");
}

// What the scan of a grid does on finding a source.
bool keeps_a_source(const SearchCode& r, std::size_t i) {
    const Statement* step = begun_at(r, i, Kind::expression);
    if (!step || r.search_around(i) || !r.loop_around(*step)) return false;
    const Statement* branch = r.in_block(*step) ? r.parent(*r.parent(*step)) : r.parent(*step);
    return branch && branch->kind == Kind::branch && r.search(branch->condition, "'F' 0") != none;
}

bool begins_at_zero(const SearchCode& r, std::size_t i) {
    return (r.is(i, "push push_back") && r.is(i + 2, "0") && r.is(i + 3, ")")) ||
           (begins_a_search(r, i) && !r.is(i, "while for do") &&
            r.search(r.inside(i + 1), "0") != none);
}

// A test, inside the search, of a table that the search fills in.
bool tests_a_mark(const SearchCode& r, std::size_t i) {
    const Variable* table = r.variable(i);
    const Statement* loop = r.search_around(i);
    if (!table || !loop || !is_tested(r, i) || !is_container(r.type_of(*table)) ||
        r.is_queue(*table))
        return false;
    const std::vector<std::size_t> uses = r.uses(*table);
    return std::any_of(uses.begin(), uses.end(), [&](std::size_t use) {
        return loop->tokens.holds(use) && r.is_written(use);
    });
}

// In rounds with no list of who is next, so that a mark is read in the round that made it.
bool spreads_in_place(const SearchCode& r, std::size_t i) {
    return tests_a_mark(r, i) && r.search(r.search_around(i)->tokens, pushes) == none &&
           r.search(r.search_around(i)->tokens, "insert ++") != none &&
           !has_word(r, "queue deque swap") && r.type_of(r.terms_from(i).back()) != "int";
}

// A count that goes up in the same loop that takes one vertex, and that ends up in the result.
bool counts_each_vertex(const SearchCode& r, std::size_t i) {
    const Variable* count = r.variable(i);
    if (!count || r.type_of(*count) != "int" || !r.search_around(i) || r.is(i + 1, "=") ||
        !r.is_written(i) || r.statement_at(i)->is_loop())
        return false;
    bool for_each_vertex = false;
    for (const Statement* loop = r.loop_around(*r.statement_at(i)); loop;
         loop = r.loop_around(*loop)) {
        for (const Statement* each : r.contents(loop->children[0]))
            for_each_vertex = for_each_vertex ||
                              (each->children.empty() && r.search(each->tokens, "front") != none);
    }
    const std::vector<std::size_t> uses = r.uses(*count);
    return for_each_vertex && std::any_of(uses.begin(), uses.end(), [&](std::size_t use) {
               return r.is(use - 1, "return = ? :") && r.is(use + 1, "; : -");
           });
}

bool is_last_return(const SearchCode& r, std::size_t i) {
    return r.is(i, "return") && r.statement_at(i) && r.parent(*r.statement_at(i))->parent == none;
}

// The last return, unless a walk back comes between the search and it.
bool ends_the_search(const SearchCode& r, std::size_t i) {
    return is_last_return(r, i) && !has_word(r, "reverse rbegin");
}

bool stores_a_link(const SearchCode& r, std::size_t i) {
    return r.is(i, "push_back insert") && r.is(i - 2, "]") && !r.search_around(i) &&
           has_word(r, "while");
}

bool picks_up_a_key(const SearchCode& r, std::size_t i) {
    if (!r.variable(i) || !r.is_written(i) || !r.statement_at(i)) return false;
    const Statement* outer = r.parent(*r.statement_at(i));
    if (outer && outer->kind == Kind::block) outer = r.parent(*outer);
    return outer && r.search(outer->condition, "'a' islower") != none;
}

bool compares_heights(const SearchCode& r, std::size_t i) {
    if (!is_given(r, i) || !is_tested(r, i) || !r.search_around(i)) return false;
    const Span term = r.terms_from(i).back();
    return r.is(term.end - 1, "]") && !r.is(term.end + 1, "0");
}

// A loop from one less to one more.
bool goes_round(const SearchCode& r, const Statement& loop) {
    return loop.kind == Kind::loop && r.is(loop.init.end - 2, "-") && r.is(loop.init.end - 1, "1");
}

// The test that leaves out only the middle of a square of nine; or else the loops that make it.
bool skips_the_middle(const SearchCode& r, std::size_t i) {
    const Statement* branch = begun_at(r, i, Kind::branch);
    return branch && r.loop_around(*branch) && goes_round(r, *r.loop_around(*branch)) &&
           r.tests_in(branch->condition).size() == 2 &&
           r.search(branch->condition, "< > [") == none;
}

bool makes_a_square(const SearchCode& r, std::size_t i) {
    const Statement* loop = begun_at(r, i, Kind::loop);
    return loop && goes_round(r, *loop);
}

bool is_table_of_steps(const SearchCode& r, std::size_t i) {
    const Variable* table = declared_at(r, i);
    return table && r.is(table->initial.begin, "{") && is_container(r.type_of(*table)) &&
           r.search(table->initial, "1") != none && r.search(table->initial, "0") != none;
}

// One of several statements that each make one move.
bool makes_one_move(const SearchCode& r, std::size_t i) {
    return r.is(i, "+ -") && r.is(i + 1, "1") && r.is(i + 2, ",") && r.statement_at(i) &&
           r.statement_at(i)->kind == Kind::expression;
}

bool names_a_corner(const SearchCode& r, std::size_t i) {
    if (!r.statement_at(i)) return false;
    if (!has_word(r, "'S'"))
        return r.is(i, "0") && r.is(i - 1, "{ ( [") && r.is(i + (r.is(i - 1, "[") ? 3 : 2), "0") &&
               !r.is(i + 4, "1 -");
    return !has_word(r, "'E'") && r.is(i, "-") && r.is(i + 1, "1") && r.is(i + 2, "] && ,") &&
           r.is_name(i - 1);
}

// The last parameter steers the search, where it should only end it.
bool steers_by_the_target(const SearchCode& r, std::size_t i) {
    if (!is_given(r, i) || !r.search_around(i) || r.variable(i)->function == none) return false;
    return r.variable(i) ==
               &r.code.variables[r.code.functions[r.variable(i)->function].parameters.back()] &&
           r.type_of(*r.variable(i)) == "string" && r.is(i + 1, "[");
}

// A formula that is returned, or else a statement that builds what is returned.
bool makes_the_result(const SearchCode& r, std::size_t i) {
    if (is_last_return(r, i)) return !r.is(i + 2, ";");
    if (!r.variable(i) || r.variable(i)->token == i || !r.is_written(i)) return false;
    const std::vector<std::size_t> uses = r.uses(*r.variable(i));
    return r.is(uses.back() - 1, "return");
}

// Whether anything in the code could follow links for as far as they lead.
bool can_search(const SearchCode& r) {
    for (std::size_t i = 0; i < r.code.tokens.size(); ++i) {
        const Statement* each = r.statement_at(i);
        if (!each || !r.matters(*each)) continue;
        int depth = 0;
        for (const Statement* outer = r.loop_around(*each); outer; outer = r.loop_around(*outer))
            ++depth;
        if (r.is_recursion(i) || r.is(i, "goto") || depth > 2 ||
            (r.search_around(i) && r.is(i, "[ .")))
            return true;
    }
    return false;
}

struct Sign {
    // Which place to name, if the sign shows on several lines.
    enum Pick { no_line, first, last };

    const char* causes;
    bool (*shows_at)(const SearchCode&, std::size_t token);
    Pick pick = no_line;
    bool is_needed = false;
};

// Of several rows for one cause, the first that shows is used.
constexpr Sign signs[] = {
    {"stack_for_queue", takes_the_newest, Sign::first, true},
    {"depth_first_order", takes_the_newest, Sign::first},
    {"greedy", takes_the_newest},
    {"deep_recursion", is_recursion, Sign::first, true},
    {"tries_every_route wrong_end", is_recursion, Sign::first},
    {"uninitialised", is_left_unset},
    {"visits_as_route indexed_by_visit", adds_to_the_result},
    {"one_search_only assumes_vertex_zero", begins_at_zero, Sign::first},
    {"assumes_numbering", goes_by_number},
    {"assumes_no_cycles joins_the_wrong_ends",
     [](const SearchCode& r, std::size_t i) { return makes_the_result(r, i) && !can_search(r); },
     Sign::last},
    {"free_moves_wait",
     [](const SearchCode& r, std::size_t i) {
         return r.is(i, "queue priority_queue") && r.is(i + 1, "<");
     }},
    {"forgets_loners",
     [](const SearchCode& r, std::size_t i) {
         return r.is(i - 1, ":") && r.variable(i) && is_keyed(r.type_of(*r.variable(i)));
     }},
    {"keeps_state", is_never_reset, Sign::first},
    {"fixed_capacity", has_fixed_size, Sign::first},
    {"huge_local_array", has_fixed_size},
    {"small_infinity gives_up", is_big_number},
    {"sources_in_turn search_per_source", searches_in_a_loop, Sign::first},
    {"sources_in_turn", takes_the_first_source, Sign::first},
    {"sources_in_turn", keeps_a_source, Sign::first},
    {"narrow_integer",
     [](const SearchCode& r, std::size_t i) {
         return r.is(i, "short char float double int8_t uint8_t int16_t uint16_t % %=");
     },
     Sign::no_line, true},
    {"colliding_keys",
     [](const SearchCode& r, std::size_t i) {
         return r.is(i, "* << ^ to_string") && r.statement_at(i) && r.matters(*r.statement_at(i));
     },
     Sign::no_line, true},
    {"weak_hash", [](const SearchCode& r, std::size_t i) { return r.is(i, "^"); }},
    {"break_for_continue", [](const SearchCode& r, std::size_t i) { return r.is(i, "break"); },
     Sign::no_line, true},
    {"counts_pops", counts_each_vertex},
    {"too_few_moves", spreads_in_place, Sign::first},
    {"marks_the_place first_arrival_wins states_collide first_edge_in marks_on_pop", tests_a_mark,
     Sign::first},
    {"counts_keys drops_keys takes_a_key_twice routes_share_a_bag", picks_up_a_key, Sign::first},
    {"unreachable_value ignores_the_cycle nothing_to_do", ends_the_search, Sign::last},
    {"order_backwards", stores_a_link},
    {"one_ended",
     [](const SearchCode& r, std::size_t i) { return r.is(i, pushes) && !r.search_around(i); }},
    {"first_contact", [](const SearchCode& r, std::size_t i) { return r.is(i, "front"); },
     Sign::first},
    {"repeated_pair",
     [](const SearchCode& r, std::size_t i) {
         return r.variable(i) && r.is(i + 1, "[") && r.is_written(i) &&
                r.search(r.terms_from(i).back(), "push_back") == none && !r.search_around(i);
     },
     Sign::last},
    {"letters_mixed_up",
     [](const SearchCode& r, std::size_t i) {
         return !r.is_name(i) && base::contains(r.word(i), "U");
     }},
    {"wrong_slopes climbs_the_wrong_way", compares_heights},
    {"diagonal_moves", skips_the_middle},
    {"diagonal_moves", makes_a_square, Sign::first},
    {"diagonal_moves missing_direction", is_table_of_steps, Sign::first},
    {"missing_direction", makes_one_move, Sign::last},
    {"rows_wrap_round",
     [](const SearchCode& r, std::size_t i) {
         return r.is(i, "< >=") && r.is(i + 1, "0") && is_tested(r, i);
     },
     Sign::first},
    {"assumes_corners", names_a_corner, Sign::first},
    {"never_turns_back", steers_by_the_target},
    {"children_reordered",
     [](const SearchCode& r, std::size_t i) {
         return r.is(i, "sort reverse rbegin set priority_queue");
     }},
    {"reads_input",
     [](const SearchCode& r, std::size_t i) { return r.is(i, "cin scanf getchar"); }},
    {"waits",
     [](const SearchCode& r, std::size_t i) { return r.is(i, "sleep usleep sleep_for wait"); }},
    {"ends_the_program", [](const SearchCode& r, std::size_t i) { return r.is(i, "exit _Exit"); }},
};

std::vector<std::size_t> places_of(const SearchCode& r, const Sign& sign) {
    std::vector<std::size_t> tokens;
    for (std::size_t i = 0; i < r.code.tokens.size(); ++i) {
        const Statement* statement = r.statement_at(i);
        if ((!statement || r.matters(*statement)) && sign.shows_at(r, i)) tokens.push_back(i);
    }
    return tokens;
}

}  // namespace

bool rules_out(const SearchCode& code, const std::string& cause) {
    return std::any_of(std::begin(signs), std::end(signs), [&](const Sign& sign) {
        return sign.is_needed && is_one_of(cause, sign.causes) && places_of(code, sign).empty();
    });
}

std::size_t sign_of(const SearchCode& code, const std::string& cause) {
    for (const Sign& sign : signs) {
        if (!is_one_of(cause, sign.causes)) continue;
        const std::vector<std::size_t> places = places_of(code, sign);
        if (places.empty()) continue;
        const auto& tokens = code.code.tokens;
        if (sign.pick == Sign::no_line && tokens[places.front()].line != tokens[places.back()].line)
            return none;
        return sign.pick == Sign::last ? places.back() : places.front();
    }
    return none;
}

Lead follow_signs(const SearchCode& code, const Strings& guesses, bool search_is_wrong) {
    const auto shows = [&](const std::string& cause) { return sign_of(code, cause) != none; };
    Strings shown;
    std::copy_if(guesses.begin(), guesses.end(), std::back_inserter(shown), shows);
    Strings others;
    // What an earlier call left in a global can pass for memory that was never set.
    if (guesses == Strings{"uninitialised"}) others = {"keeps_state"};
    if (search_is_wrong)
        others.insert(others.end(), {"assumes_no_cycles", "counts_pops", "too_few_moves"});
    if (guesses.empty()) others.emplace_back("wrong_end");
    const auto other = std::find_if(others.begin(), others.end(), shows);
    if (shown.empty() && other != others.end()) shown = {*other};
    return shown.size() == 1 ? Lead{shown, sign_of(code, shown[0])} : Lead{guesses};
}

}  // namespace tutor::where
