#include "tutor/tracks.h"

#include <algorithm>
#include <iterator>

namespace tutor {
namespace {

void add_version(std::vector<Track>& tracks, const Track& owner, std::size_t step,
                 const Value& value) {
    const bool holds_queues = value.kind == Value::Kind::list && !value.items.empty() &&
                              value.items.size() <= 4 && value.items[0].kind == Value::Kind::queue;
    if (value.kind == Value::Kind::record || holds_queues) {
        for (std::size_t i = 0; i < value.items.size(); ++i) {
            const Value& part = value.items[i];
            const std::string suffix =
                holds_queues ? "[" + std::to_string(i) + "]" : "." + part.field;
            add_version(tracks, {owner.name + suffix, owner.variable, false, {}}, step, part);
        }
    } else if (value.is_container()) {
        auto track = std::find_if(tracks.begin(), tracks.end(), [&](const Track& other) {
            return other.variable == owner.variable && other.name == owner.name;
        });
        if (track == tracks.end()) track = tracks.insert(track, owner);
        if (track->versions.empty() || *track->versions.rbegin()->second != value) {
            track->versions[step] = &value;
        }
    }
}

}  // namespace

const Value* Track::at(std::size_t step) const {
    const auto later = versions.upper_bound(step);
    return later == versions.begin() ? nullptr : std::prev(later)->second;
}

std::vector<Track> container_tracks(const Code& code, const Recording& recording) {
    std::vector<Track> tracks;
    if (recording.steps.empty()) return tracks;
    const std::size_t first_function = code.statements[recording.steps[0].statement].function;
    for (std::size_t step = 0; step < recording.steps.size(); ++step) {
        for (const Change& change : recording.steps[step].changes) {
            const Variable& variable = code.variables[change.variable];
            // Any other reference is another name for part of a track.
            const bool is_input =
                variable.kind == Variable::Kind::parameter && variable.function == first_function;
            if (variable.is_reference && !is_input) continue;
            add_version(tracks, {variable.name, change.variable, true, {}}, step, *change.after);
        }
    }
    return tracks;
}

}  // namespace tutor
