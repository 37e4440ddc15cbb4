#pragma once

#include <atomic>
#include <climits>
#include <optional>
#include <thread>

#include "checker/subject.h"

namespace checker {

// Every family at sizes that grow fourfold, so that a runaway meets a small budget.
class LargeInputs {
public:
    explicit LargeInputs(const Subject& subject, long long up_to_scale = LLONG_MAX);
    ~LargeInputs() { stop_helper(); }

    // Work for a second core. The first makes inputs and their right answers while the answer
    // compiles, and the second tries them while the small inputs are tried.
    void prepare_meanwhile();
    void run_meanwhile();

    std::optional<Trial> first_failure();

private:
    struct Size {
        int scale;
        Ints families;  // as indexes into the kind's
    };

    Trial make(const Size& size, int place) const;
    void start_helper(void (LargeInputs::*task)());
    void stop_helper();
    void prepare();
    void run_sizes();
    Lists share_out(const Size& size) const;
    Trials run(const Size& size) const;

    const Subject& subject_;
    std::vector<Size> sizes_;
    Numbers cost_;  // of each family on the size below
    std::size_t sizes_passed_ = 0;
    long long work_per_unit_ = 0;  // the most that the next size allows
    std::optional<Trial> failure_;
    std::atomic<bool> must_stop_{false};
    std::thread helper_;
};

inline std::optional<Trial> first_large_failure(const Subject& subject,
                                                long long up_to_scale = LLONG_MAX) {
    return LargeInputs(subject, up_to_scale).first_failure();
}

}  // namespace checker
