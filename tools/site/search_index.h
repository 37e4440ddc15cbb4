#pragma once

#include <string>
#include <vector>

#include "site/pages.h"

namespace site {

// A script that hands docs/site/search.js the prose of every section. Code and hints are left out,
// so that an excerpt does not give an answer away.
std::string search_index(const std::vector<Page>& pages);

}  // namespace site
