// So that a policy which throws leaves the state as it was.
#pragma once

namespace watermove::detail {

/// Restores the state unless `commit` is called. Where nothing can throw, the compiler leaves out the copy.
template <class State> class Rollback {
public:
    explicit Rollback(State& state) : state_(&state), saved_(state) {}
    ~Rollback() {
        if (state_) *state_ = saved_;
    }

    [[nodiscard]] const State& saved() const { return saved_; }
    void commit() { state_ = nullptr; }

private:
    State* state_;
    State saved_;
};

} // namespace watermove::detail
