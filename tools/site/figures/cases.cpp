// Each exercise's drawn case, from the case.txt beside its checks. docs/contributing.md has the
// keys.
#include "base/record.h"
#include "judge/attempt.h"
#include "site/figures/figures.h"
#include "site/figures/mazes.h"

namespace figures {
namespace {

using runner::read_as;

// Where several results are right, the lesson shows the reference's own.
checker::Value result_of(const project::Exercise& exercise, const checker::Input& input) {
    if (!checker::checks_of(exercise.name).fault)
        return judge::subject_for(exercise).prepare({input})[0].right;
    return judge::GuardedAnswer({exercise, exercise.reference()}, judge::Build::bare)
        .subject()
        .run({input})[0]
        .got;
}

// One paragraph of the file: a call, and a picture of it.
struct Case {
    Case(const project::Exercise& exercise, const std::string& paragraph)
        : keys(paragraph),
          input(has("call") ? checker::checks_of(exercise.name).kind->parse(keys.first("call"))
                            : judge::drawn_case(exercise)),
          result(result_of(exercise, input)),
          places(input.search()),
          found(search(places.graph, places.sources)) {}

    bool has(const char* key) const { return !keys.all(key).empty(); }
    double number(const char* key, double usual) const {
        return has(key) ? read_as<double>(keys.first(key)) : usual;
    }
    Ints list(const char* key) const {
        const std::string text = keys.first(key);
        if (text == "distances") return found.dist;
        if (text == "result") return result.as<Ints>();
        if (text == "shortest") return path_to(found.parent, places.target);
        return has(key) ? read_as<Ints>(text) : Ints{};
    }

    base::Record keys;
    checker::Input input;
    checker::Value result;
    checker::Search places;
    Search found;
};

std::vector<Case> cases_of(const project::Exercise& exercise) {
    const std::string text =
        base::join(base::lines_of(base::read_file(exercise.checks_file("case.txt"))), "\n");
    std::vector<Case> cases;
    for (const std::string& paragraph : base::split(base::replace_all(text, "\n\n", "\f"), '\f'))
        cases.emplace_back(exercise, paragraph);
    return cases;
}

GraphPicture graph_picture_of(const Case& drawn) {
    std::vector<Point> points;
    for (const auto& [x, y] : read_as<runner::Pairs>(drawn.keys.first("places")))
        points.push_back({1.0 * x, 1.0 * y});
    GraphPicture picture =
        graph_picture(drawn.places.graph, points, drawn.input.kind->labels(drawn.input));
    picture.radius = drawn.number("radius", picture.radius);
    picture.one_way = drawn.places.is_one_way;
    picture.route = drawn.list("route");
    if (drawn.has("badges")) picture.show_distances(drawn.list("badges"));
    for (Node& node : picture.nodes) node.look = drawn.has("untinted") ? "plain" : node.look;
    if (drawn.has("arrows")) {
        picture.edges.clear();
        picture.parent = drawn.found.parent;
        picture.arrows_from_parents = drawn.keys.first("arrows") == "moves";
    }
    return picture;
}

GridPicture grid_picture_of(const Case& drawn) {
    Strings rows;
    const std::string cells = base::join(drawn.input.kind->labels(drawn.input), "");
    for (std::size_t at = 0; !drawn.has("grid") && at < cells.size(); at += drawn.places.cols)
        rows.push_back(cells.substr(at, drawn.places.cols));
    GridPicture picture(drawn.has("grid") ? read_as<Strings>(drawn.keys.first("grid")) : rows,
                        drawn.number("cell", 44));
    picture.numbers = drawn.list("numbers");
    picture.numbers_per_tint = static_cast<int>(drawn.number("numbers_per_tint", 1));
    picture.tints = drawn.list("tints");
    picture.route = drawn.list("route");
    picture.letters_aside = drawn.has("letters_aside");
    return picture;
}

Svg figure_of(const std::vector<Case>& cases) {
    const Case& first = cases[0];
    const std::string caption = first.keys.first("caption");
    if (first.has("places")) {
        Svg svg = graph_picture_of(cases.back()).figure(caption);
        for (std::size_t i = 0; i + 1 < cases.size(); ++i) graph_picture_of(cases[i]).draw(svg);
        return svg;
    }
    std::vector<GridPicture> pictures;
    Strings labels;
    for (const Case& each : cases) {
        pictures.push_back(grid_picture_of(each));
        labels.push_back(each.keys.first("label"));
    }
    if (cases.size() > 1) return side_by_side(pictures, labels, caption);
    const GridPicture& picture = pictures[0];
    Svg svg = picture.figure(caption);
    const std::string letters = first.has("letters") ? first.result.as<std::string>() : "";
    for (std::size_t i = 0; i < letters.size(); ++i)
        svg.text(picture.centre(picture.route[i]), letters.substr(i, 1), "small bold");
    if (!first.has("arrows")) return svg;
    const int start = first.places.sources[0];
    for (const int next : first.places.graph[start])
        svg.arrow(picture.centre(start), picture.centre(next), 14, "route");
    svg.circle(picture.centre(start), 8, "hot");
    return svg;
}

}  // namespace

Strings case_text(const project::Exercise& exercise) {
    Strings lines;
    for (const Case& each : cases_of(exercise)) {
        if (!each.has("call")) continue;
        // The first list is given a name, so that the call fits on a line.
        std::string name = each.keys.first("given") + each.keys.first("named");
        Strings arguments;
        for (const checker::Value& argument : each.input.arguments) {
            const bool is_named = !name.empty() && argument.length() >= 0;
            if (is_named && each.has("given")) lines.push_back(name + " = " + argument.text());
            arguments.push_back(is_named ? std::exchange(name, "") : argument.text());
        }
        if (each.has("shown")) arguments = {each.keys.first("shown")};
        const std::string call = exercise.name + '(' + base::join(arguments, ", ") + ')';
        const std::string result = "returns " + each.result.text();
        lines.push_back(call + (call.size() + result.size() > 64 ? "\n    " : " ") + result);
    }
    return lines;
}

void add_case_figures(Figures& figures) {
    for (const project::Exercise& exercise : project::exercises()) {
        if (!base::fs::exists(exercise.checks_file("case.txt"))) continue;
        const std::vector<Case> cases = cases_of(exercise);
        if (cases[0].has("caption")) figures.emplace(exercise.name, figure_of(cases));
    }
}

}  // namespace figures
