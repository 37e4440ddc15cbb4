#include "grade/reports.h"

namespace grade {
namespace {

const std::string junit_opening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"bfs\" ";

std::string whole_verdict(const Mark& mark) {
    return judge::name_of(mark.state) + '\n' + mark.explanation;
}

std::string kind_of(const project::Exercise& optional) {
    return optional.challenge ? "challenge" : "practice";
}

}  // namespace

std::string student_table(const Sheet& sheet) {
    const auto out_of = [](const auto& marked) {
        return std::to_string(marked.points_earned()) + " / " +
               std::to_string(marked.points_possible());
    };
    std::string table;
    for (const Mark& mark : sheet.marks) {
        table += base::pad(mark.exercise->test_name(), 30) + base::pad(mark.word(), 18) +
                 (mark.points_possible() == 0 ? kind_of(*mark.exercise) : out_of(mark)) + '\n';
    }
    return table + base::pad("total", 48) + out_of(sheet) + '\n';
}

std::string feedback_text(const Sheet& sheet) {
    std::string text = "Marks for " + one_line(sheet.student) + "\n\n" + student_table(sheet);
    for (const std::string& note : sheet.notes) text += "\nNote: " + one_line(note) + '\n';
    for (const Mark& mark : sheet.marks) {
        if (!mark.solved() && !mark.skipped())
            text += "\n== " + mark.exercise->test_name() + ": " + whole_verdict(mark) + '\n';
    }
    return text;
}

std::string junit_xml(const Sheet& sheet) {
    std::string cases;
    int failures = 0;
    int skipped = 0;
    for (const Mark& mark : sheet.marks) {
        cases += "    <testcase classname=\"" + mark.exercise->group + "\" name=\"" +
                 mark.exercise->name + "\" time=\"0\">";
        const std::string state = judge::name_of(mark.state);
        if (mark.skipped()) {
            ++skipped;
            cases += "<skipped message=\"optional " + kind_of(*mark.exercise) + ", not started\"/>";
        } else if (!mark.solved()) {
            ++failures;
            cases += "<failure type=\"" + state + "\" message=\"" + state + "\">" +
                     base::xml_escaped(whole_verdict(mark)) + "</failure>";
        }
        cases += "</testcase>\n";
    }
    return junit_opening + "tests=\"" + std::to_string(sheet.marks.size()) + "\" failures=\"" +
           std::to_string(failures) + "\" errors=\"0\" skipped=\"" + std::to_string(skipped) +
           "\" time=\"0\">\n" + cases + "  </testsuite>\n</testsuites>\n";
}

std::string gradescope_json(const Sheet& sheet) {
    base::Strings tests;
    for (const Mark& mark : sheet.marks) {
        if (mark.skipped()) continue;
        tests.push_back("    {\"name\": " + base::json_quoted(mark.exercise->test_name()) +
                        ", \"score\": " + std::to_string(mark.points_earned()) +
                        ", \"max_score\": " + std::to_string(mark.points_possible()) +
                        ", \"status\": " + (mark.solved() ? "\"passed\"" : "\"failed\"") +
                        ", \"visibility\": \"visible\", \"output_format\": \"text\", \"output\": " +
                        base::json_quoted(whole_verdict(mark)) + '}');
    }
    const std::string notes = sheet.notes.empty()
                                  ? ""
                                  : ",\n  \"output_format\": \"text\",\n  \"output\": " +
                                        base::json_quoted(base::join(sheet.notes, "\n"));
    return "{\n  \"score\": " + std::to_string(sheet.points_earned()) + ",\n  \"tests\": [\n" +
           base::join(tests, ",\n") + "\n  ]" + notes + "\n}\n";
}

bool is_junit_report(const std::string& start) {
    return base::starts_with(start, junit_opening);
}

bool is_gradescope_report(const std::string& start) {
    return base::starts_with(start, "{\n  \"score\": ") &&
           base::contains(start, ",\n  \"tests\": [\n");
}

}  // namespace grade
