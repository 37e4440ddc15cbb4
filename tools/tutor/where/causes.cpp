#include "tutor/where/causes.h"

namespace tutor::where {
namespace {

struct Slip {
    const char* causes;
    const char* question;  // {} stands for the code in question
    const char* special_cases = "";
};

constexpr Slip slips[] = {
    {"wrong_name",
     "What does `{}` stand for at that moment? Say in words what this line is meant to use. Are "
     "they the same thing?",
     "rows_for_columns column_first assumes_vertex_zero index_for_vertex broken_parents "
     "adds_one_route own_neighbour sides_added_wrongly diagonal_moves assumes_corners "
     "order_backwards letters_mixed_up climbs_the_wrong_way"},
    {"index_for_vertex",
     "Which values does `{}` run through? Are those the vertices that you mean?"},
    {"wrong_test",
     "Say in words when this test should hold. Then work it out by hand, as it is written, on the "
     "failing input. Do the two agree?",
     "edge_left_out steps_off_the_grid range_off_by_one alphabet_cut_short zero_for_none "
     "never_spreads too_few_moves parents_loop counts_longer_routes unbounded_states "
     "missing_direction ignores_walls skips_loners ignores_clashes never_turns_back gives_up "
     "diagonal_moves assumes_vertex_zero miscounts_hammers same_minute wrong_slopes "
     "climbs_the_wrong_way fire_falls_short cannot_enter_end"},
    {"assigns_in_test",
     "Read `{}` one character at a time. Does it ask a question, or change something?"},
    {"wrong_value letters_mixed_up",
     "Work out by hand what this line should give on the failing input. What does `{}` make it "
     "give?",
     "one_too_many one_too_few unreachable_value missing_direction diagonal_moves start_not_marked "
     "wrong_team_numbers wrong_number_of_lists ignores_walls edge_left_out alphabet_cut_short "
     "parents_loop counts_moves own_neighbour zero_for_none range_off_by_one sides_added_wrongly "
     "steps_off_the_grid bad_index unbounded_states one_search_only counts_pops "
     "not_the_last_to_hear miscounts_hammers same_minute nothing_to_do adds_one_route "
     "takes_a_key_twice states_collide"},
    {"wrong_end",
     "Of all that is waiting, which one has its turn next in your code? Which one should?",
     "stack_for_queue depth_first_order free_moves_wait"},
    {"misplaced_line break_for_continue", "When does this line run, and how often? When should it?",
     "counts_pops marks_on_pop overwrites_distance overwrites_parent listed_twice "
     "letter_not_restored steps_off_the_grid empty_queue counts_every_vertex misses_an_end "
     "target_is_a_wall root_left_out skips_loners last_layer_lost first_route_only "
     "children_reordered start_is_target sources_in_turn routes_share_a_bag"},
    {"missing_step never_pops route_backwards one_way_edges letter_not_restored missing_return "
     "missing_direction",
     "List all that has to be true once this line is done. Which of those things does no line see "
     "to?",
     "start_not_marked start_has_no_distance root_left_out route_lacks_an_end never_spreads "
     "listed_twice never_marks marks_on_pop overwrites_distance overwrites_parent last_layer_lost "
     "empty_last_layer"},
    {"missing_test marks_on_pop start_is_target empty_last_layer unreachable_value",
     "Is there a case that gets as far as this line, and should not? What would have stopped it?",
     "steps_off_the_grid unbounded_states ignores_walls ignores_clashes route_to_nowhere "
     "unreachable_value target_is_a_wall counts_longer_routes counts_every_vertex "
     "overwrites_distance overwrites_parent listed_twice one_too_many bad_index ignores_the_cycle "
     "never_is_not_early nothing_to_do"},
    {"never_marks",
     "Can the same vertex get as far as this line twice? What would stop it the second time?",
     "marks_on_pop overwrites_distance overwrites_parent listed_twice"},
    {"parents_loop", "When is this loop meant to stop? Does the failing input ever get there?"},
    {"overwrites_result",
     "This line runs more than once. What becomes of what it stored the time before?",
     "friends_go_missing not_the_last_to_hear drops_keys"},
    {"routes_share_a_bag",
     "What does this line change? Which value does the next turn of the loop start from?"},
    {"changes_a_copy copies_at_every_step dangling_reference",
     "Is `{}` the thing itself, or a copy of it? How long does it last?"},
    {"uninitialised", "What does `{}` hold just after this line?"},
    {"bad_index", "Which indexes does your code use with `{}`, and which are there to use?",
     "steps_off_the_grid"},
    {"narrow_integer small_infinity",
     "How large can the numbers get on the largest input? Does `{}` allow for that?",
     "integer_overflow gives_up fixed_capacity"},
    {"moving_round_size", "What is `{}` on each turn of this loop? Is it the same each time?"},
};

const Slip* slip_for(const std::string& cause) {
    for (const Slip& slip : slips) {
        if (is_one_of(cause, slip.causes)) return &slip;
    }
    return nullptr;
}

}  // namespace

bool explains(const Edit& edit, const std::string& guess) {
    const Slip* slip = slip_for(edit.cause);
    return guess == edit.cause || (slip && base::starts_with(slip->causes, edit.cause) &&
                                   is_one_of(guess, slip->special_cases));
}

std::string question_about(const Analysis& analysis, const Edit& edit) {
    const Slip* slip = slip_for(edit.cause);
    return base::replace_all((slip ? slip : slip_for("misplaced_line"))->question, "{}",
                             base::shorten(analysis.text(edit.blamed), 40));
}

}  // namespace tutor::where
