#pragma once

#include <string>
#include <vector>

#include "site/pages.h"

namespace site {

// Fills the places that header.html and footer.html leave in one of Doxygen's finished pages: the
// sidebar, and the links to the previous and next pages.
std::string add_navigation(std::string html, const std::vector<Page>& pages, const Page& page);

}  // namespace site
