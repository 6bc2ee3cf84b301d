#pragma once

namespace scenes {

/// The value between `yes` and `no` at which `holds` stops being true.
template <class Test> float limit(float yes, float no, const Test& holds) {
    for (int i = 0; i < 20; ++i) {
        const float middle = (yes + no) / 2;
        (holds(middle) ? yes : no) = middle;
    }
    return yes;
}

} // namespace scenes
