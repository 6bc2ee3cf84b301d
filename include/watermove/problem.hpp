// Describes the fields of `Rules` and `immersion::Settings`, and reports one that cannot work.
#pragma once

#include <watermove/detail/magnitude.hpp>

#include <array>
#include <cstddef>
#include <string_view>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// A rule or setting that cannot work, and why. False when there is none.
struct Problem {
    std::string_view name{};
    std::string_view cause{};

    constexpr explicit operator bool() const { return !name.empty(); }
};

/// A rule or a setting, described for files, command lines and editors.
template <class Numbers, class Value = float> struct Field {
    std::string_view name;
    Value Numbers::* value;
    std::string_view description;
    std::string_view unit{}; ///< empty for a plain number
    float low = 0;           ///< the useful range, for a slider; values outside it may still be valid
    float high = 1;
};

namespace detail {

/// The first field that is not a number from 0 to 1000000. The fields are all of `Numbers` but its last word.
template <class Numbers, std::size_t count>
Problem check_ranges(const Numbers& numbers, const std::array<Field<Numbers>, count>& fields) {
    static_assert(sizeof(Numbers) == (count + 1) * sizeof(float), "a field is missing from the list");
    if (all_small_and_positive<count>(&numbers)) return {};
    for (const Field<Numbers>& field : fields)
        if (!is_up_to(numbers.*field.value, 1e6F)) return {field.name, "must be a number from 0 to 1000000"};
    return {};
}

} // namespace detail
} // namespace watermove
WATERMOVE_EXACT_END
