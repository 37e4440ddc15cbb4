#include "read/ends.h"

#include "base/error.h"
#include "read/lines.h"

namespace readers {
namespace {

std::optional<Pos> take_position(base::Arguments& arguments, const std::string& option) {
    const auto value = arguments.option(option);
    if (!value) return std::nullopt;
    const Views parts = tokens(*value, ", ()[]");
    const auto number = [&](std::size_t part) {
        const long long found = parts.size() == 2 ? whole_number(parts[part]).value_or(-1) : -1;
        if (found < 0 || found > 999'999'999) {
            throw base::UserError(option + " needs ROW,COLUMN counted from 0, such as 3,14, not " +
                                  cite(*value));
        }
        return static_cast<int>(found);
    };
    return Pos(number(0), number(1));
}

}  // namespace

Ends take_ends(base::Arguments& arguments) {
    const std::optional<std::string> wall = arguments.option("--wall");
    if (wall &&
        (wall->empty() || character_at(*wall, 0) != *wall || is_one_of((*wall)[0], "\n\r\t")))
        throw base::UserError("--wall needs one character, such as --wall '*', not " + cite(*wall));
    return {take_position(arguments, "--from"), take_position(arguments, "--to"),
            wall.value_or("")};
}

}  // namespace readers
