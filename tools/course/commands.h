// Each command takes the words that follow its name and gives the exit status.
#pragma once

#include "base/text.h"

namespace course {

using base::Strings;

int start(const Strings& words);
int status(const Strings& words);
int check(const Strings& words);
int ctest(const Strings& words);
int watch(const Strings& words);
int hint(const Strings& words);
int reset(const Strings& words);
int example(const Strings& words);
int docs(const Strings& words);
int run(const Strings& words);
int trace(const Strings& words);
int debug(const Strings& words);
int new_exercise(const Strings& words);
// `course where NAME FILE FOLDER`: the tutor's own process. See diagnosis.cpp.
int where(const Strings& words);

}  // namespace course
