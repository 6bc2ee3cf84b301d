#pragma once

#include <scene.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <limits>
#include <ostream>
#include <sstream>
#include <string>

using namespace scenes;

inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// Equal within an absolute tolerance: `CHECK(speed == Near{200, 0.01})`.
struct Near {
    double value;
    double tolerance = 0.001;

    friend bool operator==(double actual, const Near& near) { return std::abs(actual - near.value) <= near.tolerance; }
    friend std::ostream& operator<<(std::ostream& out, const Near& near) {
        return out << near.value << " +- " << near.tolerance;
    }
};

template <> struct doctest::StringMaker<glm::vec3> {
    static String convert(const glm::vec3& v) {
        std::ostringstream out;
        out.precision(9);
        out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
        return out.str().c_str();
    }
};

inline float distance(const glm::vec3& a, const glm::vec3& b) {
    return detail::length(a - b);
}

/// Checks that `action` throws, with each of the parts in its message.
template <class Action> void check_refused(const Action& action, std::initializer_list<std::string> parts) {
    std::string message = "nothing was thrown";
    try {
        action();
    } catch (const std::exception& error) {
        message = error.what();
    }
    for (const std::string& part : parts)
        CHECK_MESSAGE(message.find(part) != std::string::npos, message, " lacks ", part);
}

/// A dry floor at z = 0, and whatever else is given.
inline std::vector<Brush> land(std::vector<Brush> others = {}) {
    others.push_back(solid({-4000, -4000, -64}, {4000, 4000, 0}));
    return others;
}

/// Water of this depth, for `land`.
inline Brush flood(float depth, glm::vec3 flow = glm::vec3{0}) {
    return {.contents = Contents::water, .box = {{-4000, -4000, 0}, {4000, 4000, depth}}, .flow = flow};
}
