// Lists of a struct's fields, and a count of them, so that a field which no list names stops the build.
#pragma once

#include <watermove/detail/inlining.hpp>

#include <cstddef>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

template <auto... members> struct Fields {
    static constexpr std::size_t count = sizeof...(members);

    /// Calls `visit(pointer to member)` for each.
    template <class Visit> static constexpr void for_each(const Visit& visit) { (visit(members), ...); }
};

struct AnyField {
    template <class Field> operator Field() const;
};

/// The most values that the aggregate can be initialised with.
template <class Aggregate, class... Found> consteval std::size_t field_count() {
    if constexpr (requires { Aggregate{Found{}..., AnyField{}}; }) return field_count<Aggregate, Found..., AnyField>();
    else return sizeof...(Found);
}

} // namespace watermove::detail
WATERMOVE_HOT_END
