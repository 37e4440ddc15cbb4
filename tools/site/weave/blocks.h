// Refills the fenced blocks of a Markdown page from compiled code and real runs.
//
// A comment on the line above a block says where its contents come from:
//
//   <!-- snippet: FILE -->              all of FILE, a path from the page's own folder
//   <!-- snippet: FILE "a" -->          the statement that starts on the first line containing a,
//                                       with its whole body if it opens one
//   <!-- snippet: FILE "a" "b" -->      from there to the end of the next statement containing b
//   <!-- output: example -->            what the lesson's worked example prints
//   <!-- output: NAME "a" "b" -->       what docs/programs/NAME.cpp prints, given those arguments
//   <!-- case: NAME -->                 the drawn case of an exercise, and its right result
//   <!-- trace: NAME "INPUT" -->        ./course trace on the wrong answer docs/slips/NAME.cpp
//
// Snippets lose their common indent.
// `course_site --update` refills every lesson and every page under docs/, and redraws the figures
// listed in figures/figures.h. The course's own tests fail if that would change anything.
#pragma once

#include <string>

#include "base/files.h"
#include "base/text.h"

namespace weave {

// `text` is the page's Markdown. A directive that cannot be followed is a UserError.
std::string refill_blocks(const std::string& text, const base::fs::path& page);

// The part of `source` that a snippet with 0, 1 or 2 quoted `marks` shows.
base::Strings snippet(const std::string& source, const base::Strings& marks);

}  // namespace weave
