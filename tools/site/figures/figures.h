// Every figure, by the name of its file in docs/figures/.
// To add a family, declare its function here and call it from all().
#pragma once

#include <map>
#include <string>

#include "draw/svg.h"
#include "project/project.h"

namespace figures {

using Figures = std::map<std::string, draw::Svg>;

void add_lesson_figures(Figures& figures);
void add_practice_figures(Figures& figures);
void add_case_figures(Figures& figures);
void add_faster_figures(Figures& figures);

// The drawn case's call and its result, for a lesson.
base::Strings case_text(const project::Exercise& exercise);

inline Figures all() {
    Figures figures;
    add_lesson_figures(figures);
    add_practice_figures(figures);
    add_case_figures(figures);
    add_faster_figures(figures);
    return figures;
}

}  // namespace figures
