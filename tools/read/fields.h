// Splits the lines of a table into fields, as CSV does.
#pragma once

#include "read/lines.h"

namespace readers {

struct Record {
    long long line = 0;
    Strings fields;         // trimmed and unquoted, with no empty ones at the end
    std::string_view mark;  // the colon, arrow or dash after the first field, if there is one

    // Empty past the last field.
    const std::string& operator[](std::size_t col) const;
    std::string cited() const { return line_name(line) + ", " + cite(base::join(fields, ", ")); }
};

bool is_comment(std::string_view line);

// Reads records, passing over comments and empty rows. A copy is a bookmark.
class Records {
public:
    // Takes the separator that most of the first lines have.
    explicit Records(Lines lines);

    // False at the end. Reuses the memory of `record`.
    bool next(Record& record);

    bool splits_at_spaces() const {
        return separator_ == ' ' && second_column_ == 0 && !has_marks_;
    }
    Views comments;  // those before the first record
    // The first comment that could be part of a link, as in "#cats,#dogs"; else line 0.
    Line doubtful_comment;

private:
    void split(std::string_view rest, char separator, long long line, Strings& fields);
    bool take_quoted(std::string_view& rest, char separator, long long line, std::string& field);

    Lines lines_;
    char separator_ = ' ';           // ' ' stands for any run of spaces or tabs
    std::size_t second_column_ = 0;  // where it begins, if names with spaces are aligned
    bool has_marks_ = false;
    bool has_begun_ = false;
};

}  // namespace readers
