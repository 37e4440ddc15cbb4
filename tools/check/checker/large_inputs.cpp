#include "checker/large_inputs.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "base/parallel.h"

namespace checker {
namespace {

// When the input grows fourfold, work per unit stays level in a linear answer, rises by a seventh
// in an O(n log n) one, doubles in an O(n^1.5) one and is four times as much in a quadratic one.
// Low rates are uneven and nobody's problem, so they have more room.
long long rate_allowed_after(long long worst) {
    return std::max({300LL, std::min(3 * worst, 1000LL), worst * 8 / 5});
}

// If the size below cost less than this, starting a second runner costs more than it saves.
constexpr long long least_cost_to_share = 2'000'000;

// Passing one unit of an input to the runner takes about as long as this much work.
constexpr long long work_to_pass_a_unit = 30;

}  // namespace

LargeInputs::LargeInputs(const Subject& subject, long long up_to_scale)
    : subject_(subject), cost_(subject.kind.families.size(), 1) {
    const Kind& kind = subject.kind;
    for (int scale = kind.largest_scale; scale >= 30; scale /= 4) {
        if (scale > up_to_scale) continue;
        Size& size = *sizes_.insert(sizes_.begin(), {scale, {}});
        for (int i = 0; i < length(kind.families); ++i) {
            if (scale <= kind.largest_scale / kind.families[i].divisor) size.families.push_back(i);
        }
    }
}

// Those of one exercise are kept, for a program that judges one answer after another.
Trial LargeInputs::make(const Size& size, int place) const {
    static std::mutex mutex;
    static const Checks* owner = nullptr;
    static auto& kept = *new std::map<Pair, Trial>;  // Freeing it at exit would only take time.
    const Pair key(size.families[place], size.scale);
    std::unique_lock<std::mutex> lock(mutex);
    if (std::exchange(owner, &subject_.checks) != &subject_.checks) kept.clear();
    if (const auto found = kept.find(key); found != kept.end()) return found->second;
    lock.unlock();
    const Trials made = subject_.prepare({subject_.kind.families[key.first].at(size.scale)});
    lock.lock();
    return owner == &subject_.checks ? kept[key] = made[0] : made[0];
}

void LargeInputs::prepare_meanwhile() {
    start_helper(&LargeInputs::prepare);
}

void LargeInputs::run_meanwhile() {
    start_helper(&LargeInputs::run_sizes);
}

void LargeInputs::start_helper(void (LargeInputs::*task)()) {
    stop_helper();
    helper_ = std::thread([this, task] {
        try {
            (this->*task)();
        } catch (const std::exception&) {
            return;  // first_failure() does whatever is left, and can report what goes wrong.
        }
    });
}

void LargeInputs::stop_helper() {
    must_stop_ = true;
    if (helper_.joinable()) helper_.join();
    must_stop_ = false;
}

void LargeInputs::prepare() {
    for (const Size& size : sizes_) {
        for (int place = 0; place < length(size.families) && !must_stop_; ++place)
            make(size, place);
    }
}

// The places of the size that each runner gets, dealt by their cost, the dearest first. An answer
// may keep state between calls, so this must not depend on the cores or on the clock.
Lists LargeInputs::share_out(const Size& size) const {
    Numbers cost;
    for (const int family : size.families) cost.push_back(cost_[family]);
    const bool is_shared = std::accumulate(cost.begin(), cost.end(), 0LL) >= least_cost_to_share;
    Ints share_of(cost.size());
    long long load[2] = {};
    for (int dealt = 0; is_shared && dealt < length(cost); ++dealt) {
        const auto dearest = std::max_element(cost.begin(), cost.end());
        const int share = load[1] < load[0] ? 1 : 0;
        share_of[dearest - cost.begin()] = share;
        load[share] += std::exchange(*dearest, -1);
    }
    Lists shares(is_shared ? 2 : 1);
    for (int place = 0; place < length(cost); ++place) shares[share_of[place]].push_back(place);
    return shares;
}

// A call that ends its runner leaves the rest of that share empty, and those come after it.
Trials LargeInputs::run(const Size& size) const {
    const Lists shares = share_out(size);

    Trials done(size.families.size());
    const auto run_share = [&](int share) {
        Trials trials;
        for (const int place : shares[share]) {
            trials.push_back(make(size, place));
            trials.back().input.work_per_unit = work_per_unit_;
        }
        trials = subject_.run_prepared(std::move(trials));
        for (int i = 0; i < length(trials); ++i) done[shares[share][i]] = std::move(trials[i]);
    };
    if (subject_.jobs > 1) {
        base::in_parallel(length(shares), run_share);
    } else {
        for (int share = 0; share < length(shares); ++share) run_share(share);
    }
    return done;
}

void LargeInputs::run_sizes() {
    for (; sizes_passed_ < sizes_.size() && !failure_ && !must_stop_; ++sizes_passed_) {
        const Size& size = sizes_[sizes_passed_];
        long long worst = 0;
        Trials trials = run(size);
        for (int place = 0; place < length(trials); ++place) {
            if (!trials[place].passed) {
                failure_ = std::move(trials[place]);
                return;
            }
            const long long work = trials[place].outcome.usage.work;
            const long long units = trials[place].size;
            cost_[size.families[place]] = work + work_to_pass_a_unit * units;
            worst = std::max(worst, work / units);
        }
        work_per_unit_ = rate_allowed_after(worst);
    }
}

std::optional<Trial> LargeInputs::first_failure() {
    stop_helper();
    run_sizes();
    return failure_;
}

}  // namespace checker
