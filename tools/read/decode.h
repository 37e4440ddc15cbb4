// From a file as someone saved it to the one kind of text that the readers see.
#pragma once

#include <string>

namespace readers {

// Turns UTF-8, UTF-16 or Windows-1252 into UTF-8 with LF line ends, no byte-order marks
// and no non-breaking spaces. Bytes that are not text are a UserError.
std::string decode(std::string bytes);

// The bytes of a file, or of standard input if `file` is "-". A failure names the file.
std::string load(const std::string& file);

}  // namespace readers
