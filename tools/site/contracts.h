// The pages that Doxygen makes from each step's exercises.h.
#pragma once

#include <string>
#include <vector>

#include "site/pages.h"

namespace site {

struct Contract {
    std::string name;  // empty for the comment that opens the header
    std::string comment;
    std::string declaration;
};

std::vector<Contract> contracts_in(const std::string& header);

// The header as Doxygen is to read it: its functions in a group, which makes them one page.
std::string staged_header(const Page& page);

// Gives each function an anchor of its own name, where Doxygen's is a hash, and shows its
// declaration as the header spells it, where Doxygen spreads it over a table.
std::string finish_contracts(std::string html, const Page& page);

}  // namespace site
