#include "judge/verdict.h"

#include <cstdlib>

namespace judge {
namespace {

template <class AnyVerdict, class Visit>
void for_each_field(AnyVerdict& verdict, Visit visit) {
    visit("state", verdict.state);
    visit("explanation", verdict.explanation);
    visit("warning", verdict.warning);

    visit("call", verdict.call);
    visit("earlier_calls", verdict.earlier_calls);
    visit("needs_earlier_calls", verdict.needs_earlier_calls);
    visit("fill", verdict.fill);
    visit("needs_fill", verdict.needs_fill);
    visit("work_per_unit", verdict.work_per_unit);
    visit("call_is_code", verdict.call_is_code);
    visit("noun", verdict.noun);
    visit("measure", verdict.measure);
    visit("family", verdict.family);
    visit("picture", verdict.picture);
    visit("solution_picture", verdict.solution_picture);
    visit("ending", verdict.ending);
    visit("crash", verdict.crash);
    visit("before_first_call", verdict.before_first_call);
    visit("got", verdict.got);
    visit("whole_result", verdict.whole_result);
    visit("expected", verdict.expected);
    visit("expected_lead", verdict.expected_lead);
    visit("remark", verdict.remark);
    visit("line", verdict.line);
    visit("code", verdict.code);
    visit("output", verdict.output);
    visit("output_is_cut", verdict.output_is_cut);
    visit("is_tiny", verdict.is_tiny);
    visit("mistake", verdict.mistake);
    visit("fits_exactly", verdict.fits_exactly);
    visit("found_line", verdict.finding.line);
    visit("found_code", verdict.finding.code);
    visit("found_story", verdict.finding.story);
    visit("found_step", verdict.finding.step);
    visit("found_mistake", verdict.finding.mistake);
    visit("found_subject", verdict.finding.subject);
    visit("found_edit", verdict.finding.edit);
    visit("found_changes", verdict.finding.changes);
    visit("guards_off", verdict.guards_off);
    visit("included", verdict.included);
    visit("may_be_luck", verdict.may_be_luck);
}

struct Writer {
    base::Record& record;

    void operator()(const char* key, const std::string& text) const {
        if (!text.empty()) record.add(key, text);
    }
    void operator()(const char* key, const Strings& texts) const {
        for (const std::string& text : texts) record.add(key, text);
    }
    template <class Number>
    void operator()(const char* key, Number number) const {
        if (number != Number{}) record.add(key, std::to_string(static_cast<long long>(number)));
    }
};

struct Reader {
    const base::Record& record;

    void operator()(const char* key, std::string& text) const { text = record.first(key); }
    void operator()(const char* key, Strings& texts) const { texts = record.all(key); }
    template <class Number>
    void operator()(const char* key, Number& number) const {
        number = static_cast<Number>(std::atoll(record.first(key).c_str()));
    }
};

}  // namespace

std::string name_of(State state) {
    const char* names[] = {"not started", "not yet", "does not compile", "solved"};
    return names[static_cast<int>(state)];
}

std::string Verdict::failing_calls() const {
    std::string lines;
    for (const std::string& earlier : earlier_calls) lines += earlier + '\n';
    return call.empty() ? "" : lines + call + '\n';
}

Verdict explained(State state, Strings explanation) {
    Verdict verdict;
    verdict.state = state;
    verdict.explanation = std::move(explanation);
    verdict.may_be_luck = true;
    return verdict;
}

base::Record to_record(const Verdict& verdict) {
    base::Record record;
    for_each_field(verdict, Writer{record});
    return record;
}

Verdict from_record(const base::Record& record) {
    Verdict verdict;
    for_each_field(verdict, Reader{record});
    return verdict;
}

}  // namespace judge
