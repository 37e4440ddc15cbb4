// One small drawn case per exercise, answered by its reference.
#pragma once

#include <string>

#include "base/text.h"
#include "draw/svg.h"

namespace figures {

struct Case {
    base::Strings lines;  // the input and the answer, as text
    draw::Svg figure;
};

// An exercise with no case is a UserError.
const Case& find_case(const std::string& exercise);

}  // namespace figures
