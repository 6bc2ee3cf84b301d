// Makes a user's text, such as a file name, safe to print.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace cli {

/// Control characters, which a terminal would obey, and bytes that are not UTF-8 become escapes such as `\x1b`.
inline std::string printable(std::string_view text) {
    const std::string quoted = fmt::format("{:?}", text);
    std::string shown;
    for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
        if (quoted[i] == '\\' && (quoted[i + 1] == '\\' || quoted[i + 1] == '"')) ++i;
        shown += quoted[i];
    }
    return shown;
}

} // namespace cli
