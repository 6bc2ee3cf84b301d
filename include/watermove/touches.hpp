// What the player ran into or stood on, for a game's buttons, doors and damage.
#pragma once

#include <watermove/world.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace watermove {

struct Touch {
    Id id;              ///< as the trace gave it
    glm::vec3 normal;   ///< of the surface
    glm::vec3 velocity; ///< the player's, at that moment

    bool operator==(const Touch&) const = default;
};

/// A range of `Touch`: each id once, in the order met. What has no id is not listed.
class Touches {
public:
    /// More than one tick can meet. A long command or a frame keeps the first so many.
    static constexpr std::size_t capacity = 12;

    // NOLINTNEXTLINE(*-use-equals-default,*-member-init): clearing the unused entries would cost every tick
    Touches() {}

    [[nodiscard]] const Touch* begin() const { return touches_.data(); }
    [[nodiscard]] const Touch* end() const { return begin() + size_; }
    [[nodiscard]] Touch* begin() { return touches_.data(); }
    [[nodiscard]] Touch* end() { return begin() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    const Touch& operator[](std::size_t index) const { return touches_[index]; }

    void add(const Touch& touch) {
        if (touch.id == no_id || size_ == capacity) return;
        for (const Touch& known : *this)
            if (known.id == touch.id) return;
        touches_[size_++] = touch;
    }

    bool operator==(const Touches& other) const {
        bool same = size_ == other.size_;
        for (std::size_t i = 0; same && i < size_; ++i) same = touches_[i] == other[i];
        return same;
    }

private:
    std::uint32_t size_ = 0;
    std::array<Touch, capacity> touches_;
};

} // namespace watermove
