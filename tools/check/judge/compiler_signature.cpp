#include "judge/compiler_signature.h"

#include "judge/skeleton.h"

namespace judge {
namespace {

Function declared_for(const project::Exercise& exercise) {
    return Source(signature(exercise) + " {").functions.at(0);
}

struct Type {
    std::string core;  // without const, & and std::
    bool is_const = false;
    bool is_reference = false;
};

void add_to_type(Type& type, const base::Strings& words, const Source& source, int depth) {
    for (const std::string& word : words) {
        const Alias* alias = nullptr;
        for (const Alias& each : source.aliases) {
            if (each.name == word && depth < 4) alias = &each;
        }
        if (alias != nullptr) {
            add_to_type(type, alias->meaning, source, depth + 1);
        } else if (word == "const" || word == "&") {
            (word == "&" ? type.is_reference : type.is_const) = true;
        } else if (!is_one_of(word, "std :: static inline")) {
            const char last = type.core.empty() ? '<' : type.core.back();
            if (last == ',' || (is_name(word) && is_name({last}))) type.core += ' ';
            type.core += word;
        }
    }
}

Type type_from(const base::Strings& words, const Source& source) {
    Type type;
    add_to_type(type, words, source, 0);
    return type;
}

// Takes the name off a parameter, which need not have one.
std::string take_name(base::Strings& words) {
    const std::size_t size = words.size();
    if (size < 2 || !is_name(words.back()) || is_one_of(words.back(), "int long const") ||
        words[size - 2] == "::")
        return "";
    std::string name = words.back();
    words.pop_back();
    return name;
}

std::string parameter_difference(base::Strings theirs, base::Strings ours, const Source& source) {
    const std::string their_name = take_name(theirs);
    const std::string our_name = take_name(ours);
    const std::string name = "The parameter " + (their_name.empty() ? our_name : their_name);
    const Type got = type_from(theirs, source);
    const Type wanted = type_from(ours, Source(""));
    if (got.core != wanted.core)
        return name + " has the type " + got.core + ", and must have " + wanted.core + '.';
    if (!wanted.is_reference) return got.is_reference ? name + " must not have an &." : "";
    if (got.is_const && got.is_reference) return "";
    if (got.is_const) return name + " has lost its &.";
    return name + " has lost its const" + (got.is_reference ? "" : " and its &") +
           ". To change it, make a copy inside the function.";
}

}  // namespace

const Function* meant_for(const project::Exercise& exercise, const Source& source) {
    base::Strings names;
    for (const Function& function : source.functions) {
        if (function.name != "main") names.push_back(function.name);
    }
    const std::string name = base::nearest(exercise.name, names);
    // Of several with one name, the helpers come first.
    const Function* meant = nullptr;
    for (const Function& function : source.functions) {
        if (function.name == name) meant = &function;
    }
    return meant;
}

base::Strings signature_differences(const project::Exercise& exercise, const Source& source) {
    const Function* theirs = meant_for(exercise, source);
    if (theirs == nullptr) return {};
    const Function ours = declared_for(exercise);
    base::Strings found;
    if (!theirs->scope.empty()) {
        found.push_back("Yours is inside " + theirs->scope +
                        ". Move it out, so that it stands on its own.");
    }
    if (theirs->name != ours.name)
        found.push_back("It is called " + theirs->name + ", and must be called " + ours.name + '.');
    const std::string before = base::join(theirs->before, " ");
    for (const char* word : {"static", "inline", "template"}) {
        if (is_one_of(word, before))
            found.push_back("It is marked " + std::string(word) + ": take that away.");
    }
    const Type result = type_from(theirs->before, source);
    const std::string wanted = type_from(ours.before, Source("")).core;
    if (!is_one_of("template", before) && (result.core != wanted || result.is_reference)) {
        found.push_back("It returns " + result.core + (result.is_reference ? "&" : "") +
                        ", and must return " + wanted + '.');
    }
    const auto count = static_cast<long long>(theirs->parameters.size());
    if (theirs->parameters.size() != ours.parameters.size()) {
        found.push_back("It has " + base::count_of(count, "parameter") + ", and must have " +
                        std::to_string(ours.parameters.size()) + '.');
        return found;
    }
    for (long long i = 0; i < count; ++i) {
        const std::string difference =
            parameter_difference(theirs->parameters[i], ours.parameters[i], source);
        if (!difference.empty()) found.push_back(difference);
    }
    return found;
}

Advice advise_on_macros(const project::Exercise& exercise, const Source& source) {
    if (exercise.name.empty()) return {};
    const Function* theirs = source.function(exercise.name);
    if (theirs == nullptr) return {};
    std::string head = base::join(theirs->before, " ");
    for (const base::Strings& words : theirs->parameters) head += ' ' + base::join(words, " ");
    for (const Alias& alias : source.aliases) {
        if (alias.name != "int" || alias.line > theirs->line || !is_one_of("int", head)) continue;
        const std::string meaning = base::join(alias.meaning, " ");
        return {alias.line, "This turns every int below it into " + meaning +
                                ", those in the signature of " + exercise.name +
                                " too, so that it no longer matches exercises.h. Delete this line, "
                                "and write " +
                                meaning + " where you need it."};
    }
    return {};
}

}  // namespace judge
