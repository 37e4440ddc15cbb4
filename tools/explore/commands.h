// Each takes the words after the command's name, prints a report, and throws a UserError for a
// wrong call or a bad file.
#pragma once

#include "base/arguments.h"

namespace explore {

void maze(base::Arguments arguments);
void network(base::Arguments arguments);
void ladder(base::Arguments arguments);
// FILE ROWS: for run and trace, writes a maze in any known format as plain rows of # . S E.
void rows(base::Arguments arguments);

}  // namespace explore
