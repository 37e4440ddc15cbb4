#pragma once

#include "site/pages.h"

namespace site {

// "Common mistakes", written from the checker's catalogue. Verdicts link to it by a mistake's id.
Page mistakes_page();

}  // namespace site
