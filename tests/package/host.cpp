// An ordinary file of a game. .ci/host.sh builds it with and without our headers, and both must print the same.
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace watermove {}
using namespace watermove;

namespace {

float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

template <class A, class B> constexpr bool can_add = requires(A a, B b) { a + b; };
template <class A, class B> constexpr bool can_multiply = requires(A a, B b) { a* b; };

/// So that the compiler cannot work out the results.
float unknown(float value) {
    const volatile float hidden = value;
    return hidden;
}

template <class Number> void show(const char* what, Number value) {
    std::printf("%s: %a, in %zu bytes\n", what, static_cast<double>(value), sizeof value);
}

} // namespace

int main() {
    show("lerp", lerp(unknown(0.1F), unknown(0.7F), unknown(0.3F)));
    // NOLINTBEGIN(performance-type-promotion-in-math-fn,*-narrowing-conversions): as careless code calls them
    show("pow", pow(unknown(10), unknown(42)));
    show("sin", sin(unknown(1)));
    show("abs", abs(unknown(-1.5F)));
    // NOLINTEND(performance-type-promotion-in-math-fn,*-narrowing-conversions)
    show("fused or not", unknown(1 + 0x1p-12F) * unknown(1 + 0x1p-12F) + unknown(-1));
    const float large = unknown(1e8F);
    show("reordered or not", (unknown(1) + large) - large);
    show("dvec3 + vec3 compiles", can_add<glm::dvec3, glm::vec3>);
    show("vec4 * int compiles", can_multiply<glm::vec4, int>);
    show("vec3 * int compiles", can_multiply<glm::vec3, int>);
    show("a sum of dvec3", (glm::dvec3{100'000'000.25} + glm::dvec3{unknown(1)}).x);
}
